//! How hard an Escort level is for a person. A long walk is not hard, so this counts what can go
//! wrong along the best solution, and what leads a player astray there.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::{GameState, Move, MoveResult, Puzzle, StateGraph};
use crate::words;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
    Fiendish,
}

impl Grade {
    /// The fewest points of a level of this grade.
    pub(crate) const fn least_points(self) -> u32 {
        [0, 20, 32, 50][self as usize]
    }

    pub(crate) fn from_points(points: u32) -> Self {
        Self::VARIANTS
            .iter()
            .copied()
            .rfind(|grade| grade.least_points() <= points)
            .unwrap_or(Self::Easy)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Difficulty {
    /// The turns on which one move still wins and another does not.
    pub choices: u32,
    /// The moves on those turns that look good, and after which there is no win.
    pub temptations: u32,
    /// The moves of the solution that look bad: they spoil a safe route, or a safe one is passed over.
    pub surprises: u32,
    /// The steps of the solution.
    pub steps: u32,
}

impl Difficulty {
    /// `graph` must be complete, and `solution` must win.
    pub(super) fn measure(puzzle: &Puzzle, graph: &mut StateGraph, solution: &[Move]) -> Self {
        let turns_to_win = graph.turns_to_win();
        let still_wins = |result| match result {
            MoveResult::State(number) => turns_to_win[number as usize].is_some(),
            other => other == MoveResult::Won,
        };
        let (mut difficulty, mut number) = (Self::default(), 0);
        let last_step = solution.iter().rposition(|&mv| mv != Move::Wait).map_or(0, |it| it + 1);
        // Once only waits are left, the game plays them itself.
        for &best in &solution[..last_step] {
            let state = graph.state(number);
            let (was_safe, crates) = (has_safe_route(puzzle, &state), puzzle.crates(&state));
            let (mut has_fatal, mut has_safe, mut is_best_safe) = (false, false, true);
            for (mv, result) in graph.moves(number) {
                has_fatal |= !still_wins(result);
                let MoveResult::State(next) = result else { continue };
                let after = graph.state(next);
                let is_safe = has_safe_route(puzzle, &after);
                let looks_good = is_safe && !was_safe || crates.contains(&after.player());
                difficulty.temptations += u32::from(looks_good && !still_wins(result));
                has_safe |= is_safe;
                if mv == best {
                    (number, is_best_safe) = (next, is_safe);
                }
            }
            difficulty.choices += u32::from(has_fatal);
            difficulty.surprises += u32::from(has_safe && !is_best_safe);
            difficulty.steps += u32::from(best != Move::Wait);
        }
        difficulty
    }

    pub(crate) const fn points(self) -> u32 {
        2 * self.choices + 3 * self.temptations + 2 * self.surprises + self.steps
    }

    pub(crate) fn grade(self) -> Grade {
        Grade::from_points(self.points())
    }
}

/// What a player sees at a glance: the rescuer has a route, and it crosses no trap.
fn has_safe_route(puzzle: &Puzzle, state: &GameState) -> bool {
    puzzle.route(state).is_some_and(|route| puzzle.first_trap(state, &route).is_none())
}
