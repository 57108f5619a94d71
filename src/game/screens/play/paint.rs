//! The board of a level in play.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Play, PlayHint};
use crate::{
    drawing::{Base, Character, Drawing, Figure, Line, Look, Tint},
    game::kit::{
        board::{BoardId, Canvas, Glide, Mood},
        clock::Clock,
        stack::Top,
        storage::AsResource,
        ui::Icon,
    },
    library::SaveFile,
    maze::Cell,
    rules::{Move, Outcome, State},
    theme::{Palette, Sprite},
};

/// How far the player sees through fog, in cells.
const FOG_RADIUS: i32 = 3;

pub(super) fn paint(play: Top<&Play>, mut canvas: Canvas, save: Res<AsResource<SaveFile>>) {
    let (state, summary, maze) = (play.state(), &play.summary, &play.level().maze);
    let seen =
        (play.mode().is_contest() && save.settings().fog && !play.is_over()).then(|| seen(&play));
    let sliding = play.pushed.filter(|(_, glide)| glide.progress(&canvas.clock) < 1.0);
    let look = |cell| {
        let mut look = Look::in_play(&play.puzzle, state, cell);
        if sliding.is_some_and(|(to, _)| to == cell) {
            look.standing = None;
        }
        if seen.as_ref().is_some_and(|seen| !seen.contains(&cell)) {
            look.base = Base::Fog;
        }
        if summary.deadly.contains(&cell) {
            (look.tint, look.ringed) = (Some(Tint::Warning), true);
        }
        look
    };
    let mut drawing = Drawing::new(maze.size(), look);
    let line = Line::planned_by(play.puzzle.rescuer(), summary.trap_in.is_some());
    drawing.lines.extend(summary.route.as_ref().map(|route| (line, route.cells())));
    drawing.lines.extend(summary.tied_route.as_ref().map(|tie| (Line::Ghost, &*tie.cells)));
    let given_up = summary.rerouted.as_ref().filter(|it| it.block.is_some());
    drawing.lines.extend(given_up.and_then(|it| Some((Line::Ghost, it.before.as_ref()?.cells()))));
    drawing.add_hostages(summary.hostages.iter().copied());
    drawing.figures.extend(sliding.map(|(_, glide)| glide.figure(Sprite::Crate, &canvas.clock)));

    let [player, rescuer] = fox_and_rescuer(&play, &canvas.clock);
    match guard(&play, &canvas.clock) {
        Some(guard) if state.is_caught() => {
            drawing.figures.push(rescuer);
            drawing.add_pair(player, guard);
        }
        guard => {
            drawing.figures.extend(guard);
            drawing.add_pair(player, rescuer);
        }
    }
    let freed = maze.hostages.iter().filter(|cell| summary.hostages.binary_search(cell).is_err());
    // The board has room for only so many figures.
    drawing.figures.extend(freed.take(8).map(|&cell| canvas.effects().freed(cell, &canvas.clock)));
    drawing.figures.extend(signs(&play, &canvas.palette()));
    canvas.draw(BoardId::Pane(0), &drawing, &play.dirty);
}

/// The fox and the rescuer.
fn fox_and_rescuer(play: &Play, clock: &Clock) -> [Figure; 2] {
    let (glad, is_contest) = (Mood::Glad(play.last_turn), play.mode().is_contest());
    let [fox, rescuer] = match play.state().outcome() {
        Outcome::Playing => [Mood::Calm; 2],
        Outcome::Won => [glad, if is_contest { Mood::Sad } else { glad }],
        Outcome::Lost => [Mood::Sad, if is_contest { glad } else { Mood::Sad }],
    };
    let mut rescuer =
        play.rescuer.character(Character::rescuer(&play.level().header), rescuer, clock);
    if play.state().outcome() == Outcome::Lost && !is_contest && !play.state().is_caught() {
        rescuer = sunk(rescuer, 0.3 * clock.progress(play.last_turn, 0.45));
    }
    [play.player.character(Character::Fox, fox, clock), rescuer]
}

/// The guard's figure. `None` if there is no guard, or once it has sunk into a trap.
fn guard(play: &Play, clock: &Clock) -> Option<Figure> {
    let state = play.state();
    let mood = match state.outcome() {
        _ if state.is_caught() => Mood::Glad(play.last_turn),
        Outcome::Playing if state.guard().is_some() => Mood::Calm,
        _ => Mood::Sad,
    };
    let figure = || play.guard.character(Character::Guard, mood, clock);
    if state.guard().is_some() {
        return Some(figure());
    }
    play.summary.guard_steps.first()?;
    let fallen = clock.progress(play.last_turn, 6.0 * Glide::QUICK);
    (fallen < 1.0).then(|| sunk(figure(), fallen * fallen))
}

fn sunk(figure: Figure, share: f32) -> Figure {
    Figure { angle: 1.5 * share, ..figure.scaled(1.0 - share) }
}

/// What the guard will do, what the rescuer thinks, where its route goes wrong, and the hint.
fn signs(play: &Play, palette: &Palette) -> Vec<Figure> {
    let (state, summary) = (play.state(), &play.summary);
    let guard_way: Vec<Cell> =
        state.guard().into_iter().chain(summary.guard_plan.clone()).collect();
    let strides = guard_way.windows(2).filter_map(|it| Some((it[0], it[0].direction_to(it[1])?)));
    let mut signs: Vec<_> = strides.map(|(cell, way)| Figure::pointer(cell, way)).collect();

    let thought = match (&summary.route, &summary.rerouted) {
        _ if play.is_over() => None,
        (None, _) => Some(Icon::Wait),
        (Some(_), rerouted) => rerouted.as_ref().map(|_| Icon::Question),
    };
    let trap =
        summary.route.as_ref().zip(summary.trap_in).map(|(route, steps)| route.cells()[steps]);
    let block = summary.block_ahead.or_else(|| summary.rerouted.as_ref()?.block);
    let hint = play.best_move().filter(|_| play.hint == PlayHint::Move);
    let bubbles = [
        trap.map(|cell| (Icon::Warning, cell)),
        block.map(|block| (Icon::Close, block.cell)),
        thought.map(|icon| (icon, state.rescuer())),
        (hint == Some(Move::Wait)).then_some((Icon::Wait, state.player())),
    ];
    signs.extend(bubbles.into_iter().flatten().flat_map(|(icon, cell)| Figure::sign(icon, cell)));
    if let Some(Move::Step(way) | Move::Breach(way)) = hint {
        signs.push(Figure::pointer(state.player(), way).scaled(1.3).coloured(palette.good));
    }
    signs
}

fn seen(play: &Play) -> HashSet<Cell> {
    let size = play.level().maze.size();
    let range = || -FOG_RADIUS..=FOG_RADIUS;
    let square = range().flat_map(|down| range().map(move |right| (down, right)));
    let disc = square.filter(|(down, right)| down * down + right * right <= FOG_RADIUS.pow(2) + 1);
    let near = |at: Cell| {
        let (row, col) = (i32::from(at.row), i32::from(at.col));
        disc.clone().filter_map(move |(down, right)| size.cell(row + down, col + right))
    };
    play.history.states().iter().map(State::player).flat_map(near).collect()
}
