//! Asks whether a level can be won without its idea: a search in which some motifs may not happen.

use rustc_hash::FxHashSet;

use super::motif::{PlayedTurn, SolutionMotif};
use crate::rules::{GameOutcome, Move, Puzzle, SolverVerdict};

/// A state here takes far more time and memory than one in the solver.
pub(super) const MAX_STATES: usize = 500_000;

/// A shortest win in which none of the motifs happens.
pub(super) fn solve_without(
    puzzle: &Puzzle,
    banned: &[SolutionMotif],
    max_states: usize,
) -> SolverVerdict {
    let start = puzzle.start();
    let mut seen = FxHashSet::from_iter([start.clone()]);
    // Each state, with the place of the one before it and the move between them.
    let mut reached = vec![(start, None::<(usize, Move)>)];
    // Waits are tried first, so that the win has no steps that change nothing.
    let mut choices = puzzle.moves().to_vec();
    choices.sort_by_key(|&mv| mv != Move::Wait);
    let mut place = 0;
    while let Some((before, link)) = reached.get(place).cloned() {
        if before.outcome() == GameOutcome::Won {
            let way = std::iter::successors(link, |&(parent, _)| reached[parent].1);
            let mut moves: Vec<_> = way.map(|(_, mv)| mv).collect();
            moves.reverse();
            return SolverVerdict::Winnable(moves);
        } else if reached.len() > max_states {
            return SolverVerdict::Unknown;
        }
        for &mv in &choices {
            let Some(turn) = puzzle.turn(&before, mv) else { continue };
            let played = PlayedTurn { puzzle, before: &before, mv, turn: &turn };
            if turn.after.outcome() != GameOutcome::Lost
                && !seen.contains(&turn.after)
                && !banned.iter().any(|&motif| played.has(motif))
            {
                seen.insert(turn.after.clone());
                reached.push((turn.after, Some((place, mv))));
            }
        }
        place += 1;
    }
    SolverVerdict::Unwinnable
}

/// Whether every win has this motif. If that cannot be shown within `max_states`, the answer is no.
pub(super) fn is_needed(puzzle: &Puzzle, motif: SolutionMotif, max_states: usize) -> bool {
    solve_without(puzzle, &[motif], max_states) == SolverVerdict::Unwinnable
}
