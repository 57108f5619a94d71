//! Draws a moment of an attempt for a picture.

use super::{CellAppearance, Character, Drawing, LineStyle, PlacedSprite, Pose, Tint};
use crate::maze::{Cell, Tile};
use crate::rules::{Attempt, GameOutcome, GameState, Puzzle};
use crate::search::Route;
use crate::theme::Sprite;

/// One turn of an attempt, with the lines that its drawing borrows.
pub(crate) struct AttemptBoard<'a> {
    puzzle: &'a Puzzle,
    state: &'a GameState,
    route: Option<Route>,
    /// Where the player has walked.
    footsteps: Vec<Cell>,
    /// The cell that says why the attempt ends as it does.
    culprit: Option<Cell>,
}

impl<'a> AttemptBoard<'a> {
    pub(crate) fn new(attempt: &'a Attempt, turn: usize) -> Self {
        let (puzzle, states) = (attempt.puzzle, &attempt.states()[..=turn]);
        let mut footsteps: Vec<_> = states.iter().map(GameState::player).collect();
        footsteps.dedup();
        let (state, is_last) = (&states[turn], turn + 1 == attempt.states().len());
        let route =
            (state.outcome() == GameOutcome::Playing).then(|| puzzle.route(state)).flatten();
        let culprit = is_last.then(|| attempt.ending().cell()).flatten();
        Self { puzzle, state, route, footsteps, culprit }
    }

    pub(crate) fn drawing(&self) -> Drawing<'_> {
        let (puzzle, state, level) = (self.puzzle, self.state, self.puzzle.level());
        let mut drawing = Drawing::of_level(level, move |cell| {
            let look = CellAppearance::in_play(puzzle, state, cell);
            if self.culprit == Some(cell) {
                CellAppearance { tint: Some(Tint::Warning), has_ring: true, ..look }
            } else {
                look
            }
        });
        drawing.lines.push((LineStyle::Dotted, &self.footsteps));
        if let Some(route) = &self.route {
            let is_trap =
                |&cell: &Cell| puzzle.mode().has_pieces() && puzzle.tile(state, cell) == Tile::Trap;
            let style = if route.cells().iter().any(is_trap) {
                LineStyle::DoomedRoute
            } else {
                LineStyle::Route
            };
            drawing.lines.push((style, route.cells()));
        }
        let (glad, sad) = (Pose::Cheer, Pose::Droop);
        let [fox, rescuer, guard] = match state.outcome() {
            GameOutcome::Playing => [Pose::Front; 3],
            GameOutcome::Won if puzzle.mode().is_contest() => [glad, sad, sad],
            GameOutcome::Won => [glad, glad, sad],
            GameOutcome::Lost if puzzle.mode().is_contest() => [sad, glad, glad],
            GameOutcome::Lost => [sad, sad, glad],
        };
        let freed = level.maze.hostages.iter().filter(|&&cell| !puzzle.has_hostage(state, cell));
        drawing
            .sprites
            .extend(freed.map(|&cell| {
                PlacedSprite::new(Sprite::Freed, cell).shifted(0.3, -0.3).scaled(0.6)
            }));
        let figure = |who: Character, pose, cell| PlacedSprite::new(who.in_pose(pose), cell);
        let guard = state.guard().map(|cell| figure(Character::Guard, guard, cell));
        let rescuer = figure(Character::rescuer(&level.header), rescuer, state.rescuer());
        drawing.add_cast(
            figure(Character::Fox, fox, state.player()),
            rescuer,
            guard,
            state.is_caught(),
        );
        drawing
    }
}
