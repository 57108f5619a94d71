//! The board of a puzzle.

use std::collections::HashSet;

use bevy::prelude::*;

use super::Play;
use crate::{
    game::{
        board::{BoardId, Canvas, Drawing, Figure, Ground, Line, Look, Tint, centre, towards},
        screen::Top,
        storage::Store,
        ui::{Icon, Ink},
    },
    maze::{Cell, Tile},
    rules::{Move, Outcome, State},
    theme::Sprite,
};

/// How far the player sees through fog, in cells.
const SIGHT: i32 = 3;

pub(super) fn paint(play: Top<&Play>, mut canvas: Canvas, store: Res<Store>) {
    let (state, sight, maze) = (play.state(), &play.sight, &play.level().maze);
    let seen = (play.is_race() && store.settings().fog && !play.is_over()).then(|| seen(&play));
    let sliding = play.pushed.filter(|(_, glide)| glide.progress(&canvas.clock) < 1.0);
    let look = |cell| {
        let mut look = look(&play, cell);
        if sliding.is_some_and(|(to, _)| to == cell) {
            look.standing = None;
        }
        if seen.as_ref().is_some_and(|seen| !seen.contains(&cell)) {
            look.ground = Ground::Fog;
        }
        look
    };
    let mut drawing = Drawing::new(maze.size(), &look);
    let line = if sight.trap_in.is_some() { Line::Doomed } else { Line::Route };
    drawing.lines.extend(sight.route.as_ref().map(|route| (line, route.cells())));
    drawing.lines.extend(sight.tie.as_ref().map(|tie| (Line::Ghost, tie.cells.as_slice())));
    drawing.hostages(sight.hostages.iter().copied());
    drawing.figures.extend(sliding.map(|(_, glide)| glide.figure(Sprite::Crate, &canvas.clock)));

    let mut rescuer = play.rescuer.figure(Sprite::Rescuer, &canvas.clock);
    if state.outcome() == Outcome::Lost && !play.is_race() {
        let fallen = canvas.clock.progress(play.last_turn, 0.45);
        rescuer = Figure { angle: 1.1 * fallen, ..rescuer.scaled(1.0 - 0.3 * fallen) };
    }
    let player = play.player.figure(Sprite::Player, &canvas.clock);
    drawing.figures.extend(Figure::side_by_side(player, rescuer));
    let freed = maze.hostages.iter().filter(|cell| sight.hostages.binary_search(cell).is_err());
    drawing.figures.extend(freed.take(8).map(|&cell| canvas.effects().freed(cell, &canvas.clock)));
    drawing.figures.extend(signs(&play, &canvas));
    canvas.draw(BoardId::Pane(0), &drawing, &play.fresh);
}

fn look(play: &Play, cell: Cell) -> Look {
    let (puzzle, state, sight) = (&play.puzzle, play.state(), &play.sight);
    let tile = puzzle.tile(state, cell);
    let mut look = Look::of(tile);
    let has_crate = sight.crates.binary_search(&cell).is_ok();
    let pressed =
        !play.is_race() && (has_crate || [state.player(), state.rescuer()].contains(&cell));
    match (play.level().maze.tiles[cell], tile) {
        (_, Tile::Gate(channel)) if puzzle.gate_is_open(state, cell) => {
            look.item = Some(Sprite::open_gate(channel));
        }
        (_, Tile::Plate(_)) if pressed => look.tint = Some(Tint::Good),
        (Tile::Wall | Tile::Trap, Tile::Floor) => look.item = Some(Sprite::Rubble),
        _ => {}
    }
    if has_crate {
        look.standing = Some(Sprite::Crate);
    } else if sight.hostages.binary_search(&cell).is_ok() {
        look.standing = Some(Sprite::Hostage);
    }
    look
}

/// The warning over a trap on the route, a waiting rescuer's hourglass, and the hint.
fn signs(play: &Play, canvas: &Canvas) -> Vec<Figure> {
    let (state, sight) = (play.state(), &play.sight);
    let warning = match (&sight.route, sight.trap_in) {
        (Some(route), Some(steps)) => Some((Icon::Warning, route.cells()[steps])),
        (None, _) if !play.is_over() => Some((Icon::Wait, state.rescuer())),
        _ => None,
    };
    let player = centre(state.player());
    let hint = play.best_move().filter(|_| play.wants_hint).map(|best| match best {
        Move::Wait => canvas.sign(Icon::Wait, player, Ink::Good),
        Move::Step(way) | Move::Breach(way) => {
            let arrow = canvas.sign(Icon::Arrow, player, Ink::Good).scaled(1.4);
            Figure { at: player + towards(way) * 0.8, angle: towards(way).to_angle(), ..arrow }
        }
    });
    warning
        .map(|(icon, cell)| canvas.sign(icon, centre(cell), Ink::Text))
        .into_iter()
        .chain(hint)
        .collect()
}

fn seen(play: &Play) -> HashSet<Cell> {
    let size = play.level().maze.size();
    let around = (-SIGHT..=SIGHT).flat_map(|down| (-SIGHT..=SIGHT).map(move |right| (down, right)));
    let disc = around.filter(|(down, right)| down * down + right * right <= SIGHT * SIGHT + 1);
    let near = |at: Cell| {
        let shift =
            move |(down, right)| size.cell(i32::from(at.row) + down, i32::from(at.col) + right);
        disc.clone().filter_map(shift)
    };
    play.history.states().iter().map(State::player).flat_map(near).collect()
}
