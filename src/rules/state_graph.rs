//! Every state of a level that play can reach, and where each move leads. The solver stops at its
//! first win; the design tools need the whole graph, to tell good moves from fatal ones.

use std::collections::VecDeque;

use super::planner::{MAX_WORK, RoutePlanner};
use super::state_store::StateStore;
use super::{GameOutcome, GameState, Move, Puzzle};

const MOVES: usize = Move::WITHOUT_BREACHES.len();

/// Where a move leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveResult {
    Illegal,
    Won,
    Lost,
    State(u32),
}

/// States are numbered in order of their turn, with the start as 0.
#[derive(Debug)]
pub(crate) struct StateGraph {
    states: StateStore,
    /// For each state that was expanded, in the order of [`Move::WITHOUT_BREACHES`].
    results: Vec<[MoveResult; MOVES]>,
}

impl StateGraph {
    /// Stops once it has met `max_states`. The level must not be over at its start.
    pub(crate) fn explore(puzzle: &Puzzle, max_states: usize) -> Self {
        let (mut states, mut results) = (StateStore::default(), Vec::new());
        let mut planner = RoutePlanner::default();
        states.find_or_add(&puzzle.start());
        while results.len() < states.len()
            && states.len() <= max_states
            && planner.work_done() < MAX_WORK
        {
            if !states.make_ready() {
                continue;
            }
            let state = states.get(results.len());
            results.push(std::array::from_fn(|index| {
                let mut next = state.clone();
                if !puzzle.take_turn(&mut next, Move::WITHOUT_BREACHES[index], &mut planner) {
                    return MoveResult::Illegal;
                }
                match next.outcome {
                    GameOutcome::Won => MoveResult::Won,
                    GameOutcome::Lost => MoveResult::Lost,
                    GameOutcome::Playing => {
                        let new = states.len();
                        MoveResult::State(states.find_or_add(&next).unwrap_or(new) as u32)
                    }
                }
            }));
        }
        Self { states, results }
    }

    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    /// False if it stopped at a limit.
    pub(crate) fn is_complete(&self) -> bool {
        self.results.len() == self.states.len()
    }

    pub(crate) fn state(&mut self, number: u32) -> GameState {
        self.states.get(number as usize)
    }

    /// The legal moves of a state.
    pub(crate) fn moves(&self, number: u32) -> impl Iterator<Item = (Move, MoveResult)> + use<> {
        let results = self.results.get(number as usize).copied().into_iter().flatten();
        Move::WITHOUT_BREACHES.iter().copied().zip(results).filter(|it| it.1 != MoveResult::Illegal)
    }

    /// A shortest way from the start to a state.
    pub(crate) fn way_to(&self, mut number: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        // The state that first leads to another is the one that it was found from.
        while let Some((parent, mv)) = (0..number).find_map(|parent| {
            let found = self.moves(parent).find(|it| it.1 == MoveResult::State(number));
            found.map(|(mv, _)| (parent, mv))
        }) {
            moves.push(mv);
            number = parent;
        }
        moves.reverse();
        moves
    }

    /// For each state, the fewest turns that win from it.
    pub(crate) fn turns_to_win(&self) -> Vec<Option<u32>> {
        // The moves into each state, as linked lists in one vector.
        let (mut first, mut links) = (vec![None; self.len()], Vec::new());
        let (mut turns, mut queue) = (vec![None; self.len()], VecDeque::new());
        for from in 0..self.results.len() as u32 {
            for (_, result) in self.moves(from) {
                if let MoveResult::State(to) = result {
                    links.push((from, first[to as usize].replace(links.len() as u32)));
                } else if result == MoveResult::Won && turns[from as usize].replace(1).is_none() {
                    queue.push_back((from, 1));
                }
            }
        }
        while let Some((to, left)) = queue.pop_front() {
            let mut link = first[to as usize];
            while let Some((from, next)) = link.map(|it| links[it as usize]) {
                if turns[from as usize].is_none() {
                    turns[from as usize] = Some(left + 1);
                    queue.push_back((from, left + 1));
                }
                link = next;
            }
        }
        turns
    }
}
