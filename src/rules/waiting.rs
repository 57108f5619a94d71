//! What happens if the player does nothing more.

use super::{Move, Outcome, Puzzle, State, planner::Planner};

/// How many waits win from a state, if waiting does. Past the solver's limits it does not.
pub fn waits_to_win(puzzle: &Puzzle, from: &State) -> Option<usize> {
    let mut planner = Planner::default();
    let (mut state, mut landmark, mut waits) = (from.clone(), from.clone(), 0_usize);
    while state.outcome == Outcome::Playing && !puzzle.mode().is_contest() && !planner.is_spent() {
        state = puzzle.play_with(&state, Move::Wait, &mut planner)?;
        waits += 1;
        // A rescuer can pace for ever, on and off a plate. Any such loop comes to hold a landmark
        // that is moved ever more seldom.
        if state == landmark {
            return None;
        } else if waits.is_power_of_two() {
            landmark = state.clone();
        }
    }
    (state.outcome == Outcome::Won).then_some(waits)
}

/// Whether a player who never moves wins.
pub fn won_by_waiting(puzzle: &Puzzle) -> bool {
    waits_to_win(puzzle, &puzzle.start()).is_some()
}
