//! The attempt that comes closest in a level that cannot be won. It shows what is missing.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::maze::{Cell, Level};
use crate::rules::{GameOutcome, GameState, Move, Puzzle, StateGraph, open_terrain};
use crate::search::Bfs;

/// In a larger level, only the earliest states are compared.
const MAX_STATES: usize = 200_000;
/// The waits that may follow the closest state, to show how it ends.
const MAX_WAITS: usize = 12;

/// The quickest way to the state with the fewest hostages left and the rescuer nearest to one. Waits
/// follow for as long as they change anything. The level must have passed `check_limits`.
pub(crate) fn nearest_miss(level: &Level) -> Vec<Move> {
    let (puzzle, terrain) = (Puzzle::new(level), open_terrain(level));
    let mut graph = StateGraph::explore(&puzzle, MAX_STATES);
    let mut distances = FxHashMap::<Cell, Vec<u32>>::default();
    let mut shortfall = |state: &GameState| {
        let to_each = distances.entry(state.rescuer()).or_insert_with(|| {
            let steps = Bfs::distances(&terrain, state.rescuer());
            level.maze.hostages.iter().map(|&hostage| steps[hostage]).collect()
        });
        let left =
            level.maze.hostages.iter().zip(&*to_each).filter(|it| puzzle.has_hostage(state, *it.0));
        (left.clone().count(), left.map(|(_, &steps)| steps).min())
    };
    let nearest =
        (0..graph.len() as u32).min_by_key(|&number| shortfall(&graph.state(number))).unwrap_or(0);
    let (mut moves, mut state) = (graph.way_to(nearest), graph.state(nearest));
    let mut seen = FxHashSet::from_iter([state.clone()]);
    while seen.len() <= MAX_WAITS
        && state.outcome() == GameOutcome::Playing
        && let Some(next) = puzzle.play(&state, Move::Wait).filter(|next| seen.insert(next.clone()))
    {
        moves.push(Move::Wait);
        state = next;
    }
    moves
}
