//! The exact solver: a breadth-first search over game states.

use std::{collections::VecDeque, sync::Arc};

use rustc_hash::FxHashMap;

use super::planner::{MAX_WORK, RoutePlanner};
use super::state_store::StateStore;
use super::{GameOutcome, GameState, Move, Puzzle, SolverVerdict, hash_index};
use crate::maze::{Cell, Level};

/// The most memory for the states' boards. With the limit on states, it bounds the solver's memory.
const MAX_BOARD_BYTES: usize = 16 * TurnSolver::MAX_STATES;
/// This much work takes about as long as one state of a small level.
const WORK_PER_STATE: u64 = 512;

/// The best way to a state: the state before it, and the move. The start's link is never used.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed)]
struct ParentLink {
    parent: u32,
    mv: Move,
}

/// Breaks ties between equally quick solutions, so that a hint has few steps and takes them early.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct MoveEffort {
    /// A breach counts twice.
    steps: u32,
    /// The sum of the turns on which they are taken.
    lateness: u32,
}

impl MoveEffort {
    fn and(self, mv: Move, turn: u32) -> Self {
        let steps = match mv {
            Move::Wait => 0,
            Move::Step(_) => 1,
            Move::Breach(_) => 2,
        };
        Self { steps: self.steps + steps, lateness: self.lateness.saturating_add(steps * turn) }
    }
}

#[derive(Clone, Copy, Debug)]
struct FoundWin {
    link: ParentLink,
    turns: u32,
    effort: MoveEffort,
}

/// A shortcut for races, where the rescuer only sets a deadline. A breach cannot delay the rescuer.
/// Nor can it let the rescuer overtake a player on a quickest way, who can go on from the breach
/// just as fast. So the search moves only the player, and enters a cell again only with more
/// breaches left.
#[derive(Debug)]
struct RaceShortcut {
    deadline: u32,
    breaches_left: FxHashMap<Cell, u32>,
}

impl RaceShortcut {
    /// `None` if the shortcut does not hold for this puzzle.
    fn new(puzzle: &Puzzle, from: &GameState) -> Option<Self> {
        (puzzle.mode().is_contest() && !puzzle.breach_can_free_rescuer(from)).then(|| Self {
            deadline: puzzle.route(from).map_or(u32::MAX, |route| route.steps() as u32),
            breaches_left: [(from.player, puzzle.breaches_left(from))].into_iter().collect(),
        })
    }

    /// Moves the player, and says whether that ends the race or gains anything.
    #[inline(never)]
    fn run(&mut self, puzzle: &Puzzle, state: &mut GameState, mv: Move) -> bool {
        if !puzzle.move_player(state, mv) {
            return false;
        }
        let left = puzzle.breaches_left(state);
        let is_better = self.breaches_left.get(&state.player).is_none_or(|&most| left > most);
        if is_better {
            self.breaches_left.insert(state.player, left);
        }
        is_better || state.outcome != GameOutcome::Playing
    }
}

// The last state to be expanded may pass the limit by its moves.
const _: () = assert!(TurnSolver::MAX_STATES + Move::ALL.len() < hash_index::CAPACITY);

/// A search that can be paused, so that a frame can lend it a few milliseconds.
#[derive(Debug)]
pub(crate) struct TurnSolver {
    puzzle: Arc<Puzzle>,
    planner: RoutePlanner,
    race: Option<RaceShortcut>,
    /// The states met so far, in order of their turn. The last `queue.len()` are not yet expanded.
    states: StateStore,
    links: Vec<ParentLink>,
    /// The effort that reaches each state that has yet to be expanded.
    queue: VecDeque<MoveEffort>,
    /// The turns that the first in the queue took, and the first state that took one more.
    turns: u32,
    first_later: usize,
    win: Option<FoundWin>,
    max_states: usize,
    max_work: u64,
    max_turns: u32,
}

impl TurnSolver {
    /// Past this many states the verdict is [`SolverVerdict::Unknown`]. A phone's browser has less memory.
    pub(crate) const MAX_STATES: usize =
        if cfg!(target_family = "wasm") { 4_000_000 } else { 16_000_000 };

    pub(crate) fn new(puzzle: Arc<Puzzle>, from: GameState) -> Self {
        let race = RaceShortcut::new(&puzzle, &from);
        let mut solver = Self {
            puzzle,
            planner: RoutePlanner::default(),
            race,
            states: StateStore::default(),
            links: Vec::new(),
            queue: VecDeque::new(),
            turns: 0,
            first_later: 1,
            win: None,
            max_states: Self::MAX_STATES,
            max_work: MAX_WORK,
            max_turns: u32::MAX,
        };
        solver.reach(&from, ParentLink { parent: 0, mv: Move::Wait }, 0, MoveEffort::default());
        solver
    }

    /// A solver at the start of `puzzle`.
    pub(crate) fn from_start(puzzle: Puzzle) -> Self {
        let start = puzzle.start();
        Self::new(Arc::new(puzzle), start)
    }

    /// Gives up sooner than at [`Self::MAX_STATES`].
    #[must_use]
    pub(crate) fn limited_to(mut self, states: usize) -> Self {
        self.max_states = states.min(Self::MAX_STATES);
        self
    }

    /// Gives up sooner than at [`MAX_WORK`].
    #[cfg(test)]
    pub(super) fn working_at_most(self, work: u64) -> Self {
        Self { max_work: work, ..self }
    }

    /// Gives up on wins of more than `turns` turns.
    pub(super) fn with_turn_limit(self, turns: u32) -> Self {
        Self { max_turns: turns, ..self }
    }

    /// How many states the search has met.
    pub(crate) fn states(&self) -> usize {
        self.states.len()
    }

    /// Tries the moves of up to `states` states, and of fewer where a large maze makes each slow.
    /// Once there is a verdict, every call returns it.
    pub(crate) fn advance(&mut self, states: usize) -> Option<SolverVerdict> {
        let allowance = (states as u64).saturating_mul(WORK_PER_STATE);
        let pause_at = self.planner.work_done().saturating_add(allowance);
        for _ in 0..states {
            if self.is_over() || self.planner.work_done() > pause_at {
                break;
            } else if self.states.make_ready() {
                self.expand();
            }
        }
        self.is_over().then(|| self.verdict())
    }

    pub(crate) fn finish(mut self) -> SolverVerdict {
        self.advance(usize::MAX).unwrap_or(SolverVerdict::Unknown)
    }

    /// After its first win the search finishes that turn, which may hold a win with less effort.
    fn is_over(&self) -> bool {
        self.queue.is_empty()
            || self.win.map_or(self.max_turns, |win| win.turns) <= self.turns
            || self.states.len() > self.max_states
            || self.planner.work_done() > self.max_work
            || self.states.board_bytes() > MAX_BOARD_BYTES
    }

    fn verdict(&self) -> SolverVerdict {
        match self.win {
            Some(FoundWin { link, turns, .. }) => {
                let before = |link: &ParentLink| Some(self.links[link.parent as usize]);
                let way = std::iter::successors(Some(link), before);
                let mut moves: Vec<_> = way.take(turns as usize).map(|link| link.mv).collect();
                moves.reverse();
                SolverVerdict::Winnable(moves)
            }
            None if self.queue.is_empty() => SolverVerdict::Unwinnable,
            None => SolverVerdict::Unknown,
        }
    }

    /// The number of the first state in the queue.
    fn first_waiting(&self) -> usize {
        self.states.len() - self.queue.len()
    }

    fn expand(&mut self) {
        let number = self.first_waiting();
        let Some(effort) = self.queue.pop_front() else { return };
        let state = self.states.get(number);
        for &mv in self.puzzle.moves() {
            let mut next = state.clone();
            let is_worth_it = match &mut self.race {
                None => self.puzzle.take_turn(&mut next, mv, &mut self.planner),
                Some(race) => {
                    self.planner.count_turn(&next);
                    self.turns < race.deadline && race.run(&self.puzzle, &mut next, mv)
                }
            };
            if is_worth_it {
                let link = ParentLink { parent: number as u32, mv };
                self.reach(&next, link, self.turns + 1, effort.and(mv, self.turns));
            }
        }
        if number + 1 == self.first_later {
            (self.turns, self.first_later) = (self.turns + 1, self.states.len());
        }
    }

    #[inline]
    fn reach(&mut self, state: &GameState, link: ParentLink, turns: u32, effort: MoveEffort) {
        match state.outcome {
            GameOutcome::Playing => self.admit(state, link, effort),
            GameOutcome::Won if self.win.is_none_or(|win| effort < win.effort) => {
                self.win = Some(FoundWin { link, turns, effort });
            }
            _ => {}
        }
    }

    /// Queues a new state. For a known state of the same turn, it keeps the way with less effort.
    #[inline]
    fn admit(&mut self, state: &GameState, link: ParentLink, effort: MoveEffort) {
        match self.states.find_or_add(state) {
            None => {
                self.links.push(link);
                self.queue.push_back(effort);
            }
            Some(number) if number >= self.first_later => {
                let place = number - self.first_waiting();
                if effort < self.queue[place] {
                    (self.links[number], self.queue[place]) = (link, effort);
                }
            }
            Some(_) => {}
        }
    }
}

/// How many states the solver meets in a level, up to about `most`. For benchmarks.
pub fn count_states(level: &Level, most: usize) -> usize {
    let mut solver = TurnSolver::from_start(Puzzle::new(level)).limited_to(most);
    solver.advance(usize::MAX);
    solver.states()
}
