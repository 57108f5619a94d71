//! What happens if the player does nothing more.

use super::{
    Move, Outcome, Puzzle, State,
    planner::{MAX_CELLS_SEARCHED, Planner},
};

/// Whether waiting wins from a state. None if that takes searches of more than so many cells to tell.
pub fn waiting_wins(puzzle: &Puzzle, from: &State, most_cells: u64) -> Option<bool> {
    let mut planner = Planner::default();
    let (mut state, mut landmark) = (from.clone(), from.clone());
    for waits in 1_u64.. {
        if state.outcome != Outcome::Playing || puzzle.mode().is_contest() {
            break;
        } else if planner.cells_searched + puzzle.level().maze.size().area() as u64 > most_cells {
            return None;
        }
        state = puzzle.play_with(&state, Move::Wait, &mut planner)?;
        // A rescuer can pace for ever, on and off a plate. Any such loop comes to hold a landmark
        // that is moved ever more seldom.
        if state == landmark {
            break;
        } else if waits.is_power_of_two() {
            landmark = state.clone();
        }
    }
    Some(state.outcome == Outcome::Won)
}

/// Whether a player who never moves wins. Past the solver's limits, the answer is no.
pub fn won_by_waiting(puzzle: &Puzzle) -> bool {
    waiting_wins(puzzle, &puzzle.start(), MAX_CELLS_SEARCHED) == Some(true)
}
