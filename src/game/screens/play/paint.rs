//! The board of a level in play.

use std::collections::HashSet;

use bevy::prelude::*;

use super::Play;
use crate::{
    drawing::{Base, Drawing, Figure, Line, Look},
    game::kit::{
        board::{BoardId, Canvas, centre, towards},
        stack::Top,
        storage::SaveFile,
        ui::Icon,
    },
    maze::Cell,
    rules::{Move, Outcome, State},
    theme::{Palette, Sprite},
};

/// How far the player sees through fog, in cells.
const FOG_RADIUS: i32 = 3;

pub(super) fn paint(play: Top<&Play>, mut canvas: Canvas, save: Res<SaveFile>) {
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
        look
    };
    let mut drawing = Drawing::new(maze.size(), look);
    let line = if summary.trap_in.is_some() { Line::Doomed } else { Line::Route };
    drawing.lines.extend(summary.route.as_ref().map(|route| (line, route.cells())));
    drawing.lines.extend(summary.tie.as_ref().map(|tie| (Line::Ghost, tie.cells.as_slice())));
    drawing.add_hostages(summary.hostages.iter().copied());
    drawing.figures.extend(sliding.map(|(_, glide)| glide.figure(Sprite::Crate, &canvas.clock)));

    let mut rescuer = play.rescuer.figure(Sprite::Rescuer, &canvas.clock);
    if state.outcome() == Outcome::Lost && !play.mode().is_contest() {
        let fallen = canvas.clock.progress(play.last_turn, 0.45);
        rescuer = Figure { angle: 1.1 * fallen, ..rescuer.scaled(1.0 - 0.3 * fallen) };
    }
    let player = play.player.figure(Sprite::Player, &canvas.clock);
    drawing.add_pair(player, rescuer);
    let freed = maze.hostages.iter().filter(|cell| summary.hostages.binary_search(cell).is_err());
    // The board has room for only so many figures.
    drawing.figures.extend(freed.take(8).map(|&cell| canvas.effects().freed(cell, &canvas.clock)));
    drawing.figures.extend(signs(&play, canvas.palette()));
    canvas.draw(BoardId::Pane(0), &drawing, &play.dirty);
}

/// The warning over a trap on the route, a waiting rescuer's hourglass, and the hint.
fn signs(play: &Play, palette: &Palette) -> Vec<Figure> {
    let (state, summary) = (play.state(), &play.summary);
    let warning = match (&summary.route, summary.trap_in) {
        (Some(route), Some(steps)) => Some((Icon::Warning, route.cells()[steps])),
        (None, _) if !play.is_over() => Some((Icon::Wait, state.rescuer())),
        _ => None,
    };
    let player = state.player();
    let hint = play.best_move().filter(|_| play.wants_hint).map(|best| match best {
        Move::Wait => Figure::sign(Icon::Wait, player, palette.good),
        Move::Step(way) | Move::Breach(way) => {
            let arrow = Figure::sign(Icon::Arrow, player, palette.good).scaled(1.4);
            let at = (centre(player) + towards(way) * 0.8).into();
            Figure { at, angle: towards(way).to_angle(), ..arrow }
        }
    });
    warning
        .map(|(icon, cell)| Figure::sign(icon, cell, palette.text))
        .into_iter()
        .chain(hint)
        .collect()
}

fn seen(play: &Play) -> HashSet<Cell> {
    let size = play.level().maze.size();
    let around = (-FOG_RADIUS..=FOG_RADIUS)
        .flat_map(|down| (-FOG_RADIUS..=FOG_RADIUS).map(move |right| (down, right)));
    let disc =
        around.filter(|(down, right)| down * down + right * right <= FOG_RADIUS * FOG_RADIUS + 1);
    let near = |at: Cell| {
        let shift =
            move |(down, right)| size.cell(i32::from(at.row) + down, i32::from(at.col) + right);
        disc.clone().filter_map(shift)
    };
    play.history.states().iter().map(State::player).flat_map(near).collect()
}
