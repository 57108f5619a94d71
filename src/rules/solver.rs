//! The exact solver: a breadth-first search over game states.

use std::{
    collections::{VecDeque, hash_map::Entry},
    sync::Arc,
};

use rustc_hash::FxHashMap;

use super::{Move, Outcome, Puzzle, State, Verdict, planner::Planner};
use crate::maze::Cell;

/// The most cells, changed or on a trail, that the states may hold. It bounds their memory.
const MAX_CELLS_KEPT: usize = 32_000_000;
/// Searching this many cells takes about as long as one state of a small level.
const CELLS_PER_STATE: u64 = 512;
/// Seen states are spread over this many tables, so that growing one never holds up a frame.
const TABLES: usize = 61;

/// How a state is best reached. The first node is the start, and its `mv` means nothing.
#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    mv: Move,
    turns: u32,
    effort: Effort,
}

/// Breaks ties between equally quick ways, so that a hint neither fidgets nor dawdles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    /// A breach counts twice.
    steps: u32,
    /// The sum of the turns on which they are taken.
    lateness: u32,
}

impl Node {
    fn followed_by(self, mv: Move, index: u32) -> Self {
        let steps = match mv {
            Move::Wait => 0,
            Move::Step(_) => 1,
            Move::Breach(_) => 2,
        };
        let effort = Effort {
            steps: self.effort.steps + steps,
            lateness: self.effort.lateness.saturating_add(steps * self.turns),
        };
        Self { parent: index, mv, turns: self.turns + 1, effort }
    }
}

#[derive(Debug)]
enum Seen {
    /// Each state, with its node.
    States(Vec<FxHashMap<State, u32>>),
    /// In a race the rescuer is only a clock. A breach cannot delay it, and cannot help it past a
    /// player on a quickest way, who could go on from that breach just as it does. So the search
    /// moves the player alone, and enters a cell again only with more breaches in hand.
    Race { deadline: u32, breaches_left: FxHashMap<Cell, u32> },
}

/// A search that can be paused, so that a frame can lend it a few milliseconds.
#[derive(Debug)]
pub(crate) struct Solver {
    puzzle: Arc<Puzzle>,
    planner: Planner,
    nodes: Vec<Node>,
    queue: VecDeque<(State, u32)>,
    seen: Seen,
    win: Option<Node>,
    max_states: usize,
    max_turns: u32,
    cells_kept: usize,
}

impl Solver {
    /// Past this many states the verdict is [`Verdict::Unknown`].
    pub(crate) const MAX_STATES: usize = 2_000_000;

    pub(crate) fn new(puzzle: Arc<Puzzle>, from: State) -> Self {
        let seen = if puzzle.mode().is_contest() && !puzzle.can_be_dug_out(&from) {
            let deadline = puzzle.route(&from).map_or(u32::MAX, |route| route.steps() as u32);
            Seen::Race { deadline, breaches_left: FxHashMap::default() }
        } else {
            Seen::States(vec![FxHashMap::default(); TABLES])
        };
        let mut solver = Self {
            puzzle,
            planner: Planner::default(),
            nodes: Vec::new(),
            queue: VecDeque::new(),
            seen,
            win: None,
            max_states: Self::MAX_STATES,
            max_turns: u32::MAX,
            cells_kept: 0,
        };
        solver.reach(from, Node { parent: 0, mv: Move::Wait, turns: 0, effort: Effort::default() });
        solver
    }

    /// A solver at the start of `puzzle`.
    pub(crate) fn of(puzzle: Puzzle) -> Self {
        let start = puzzle.start();
        Self::new(Arc::new(puzzle), start)
    }

    /// Gives up sooner than at [`Self::MAX_STATES`].
    #[must_use]
    pub(crate) fn limited_to(mut self, states: usize) -> Self {
        self.max_states = states.min(Self::MAX_STATES);
        self
    }

    /// Gives up on wins of more than so many turns.
    pub(super) fn within(self, turns: u32) -> Self {
        Self { max_turns: turns, ..self }
    }

    /// How many states the search has met.
    pub(crate) fn states(&self) -> usize {
        self.nodes.len()
    }

    /// Tries the moves of up to `states` states, and of fewer where a large maze makes each slow.
    /// Once there is a verdict, every call returns it.
    pub(crate) fn advance(&mut self, states: usize) -> Option<Verdict> {
        let allowance = (states as u64).saturating_mul(CELLS_PER_STATE);
        let pause_at = self.planner.cells_searched.saturating_add(allowance);
        for _ in 0..states {
            if self.is_over() || self.planner.cells_searched > pause_at {
                break;
            }
            self.expand();
        }
        self.is_over().then(|| self.verdict())
    }

    pub(crate) fn finish(mut self) -> Verdict {
        while !self.is_over() {
            self.expand();
        }
        self.verdict()
    }

    /// The search outlasts its first win by the rest of that turn, which may hold a calmer one.
    fn is_over(&self) -> bool {
        let Some(&(_, next)) = self.queue.front() else { return true };
        self.win.map_or(self.max_turns, |win| win.turns) <= self.nodes[next as usize].turns
            || self.nodes.len() > self.max_states
            || self.planner.is_spent()
            || self.cells_kept > MAX_CELLS_KEPT
    }

    fn verdict(&self) -> Verdict {
        match self.win {
            Some(win) => {
                let way =
                    std::iter::successors(Some(win), |node| Some(self.nodes[node.parent as usize]));
                let mut moves: Vec<_> = way.take(win.turns as usize).map(|node| node.mv).collect();
                moves.reverse();
                Verdict::Winnable(moves)
            }
            None if self.queue.is_empty() => Verdict::Unwinnable,
            None => Verdict::Unknown,
        }
    }

    fn expand(&mut self) {
        let Some((state, index)) = self.queue.pop_front() else { return };
        let node = self.nodes[index as usize];
        for mv in Move::all() {
            let next = match self.seen {
                Seen::States(_) => self.puzzle.play_with(&state, mv, &mut self.planner),
                Seen::Race { deadline, .. } if node.turns >= deadline => None,
                Seen::Race { .. } => self.puzzle.move_player(&state, mv),
            };
            if let Some(next) = next {
                self.reach(next, node.followed_by(mv, index));
            }
        }
    }

    fn reach(&mut self, state: State, node: Node) {
        match state.outcome {
            Outcome::Won if self.win.is_none_or(|win| node.effort < win.effort) => {
                self.win = Some(node);
            }
            Outcome::Playing if self.admit(&state, node) => {
                self.cells_kept += state.changes.cells().len() + state.trail.cells().len();
                self.queue.push_back((state, self.nodes.len() as u32));
                self.nodes.push(node);
            }
            _ => {}
        }
    }

    /// Whether `state` is new. If it is not, `node` may still be a calmer way to it.
    fn admit(&mut self, state: &State, node: Node) -> bool {
        match &mut self.seen {
            Seen::Race { breaches_left, .. } => {
                let left = self.puzzle.breaches_left(state);
                let is_better = breaches_left.get(&state.player).is_none_or(|&most| left > most);
                if is_better {
                    breaches_left.insert(state.player, left);
                }
                is_better
            }
            Seen::States(tables) => {
                let table = usize::from(state.player.row) * 16 + usize::from(state.player.col);
                match tables[table % TABLES].entry(state.clone()) {
                    Entry::Vacant(entry) => {
                        entry.insert(self.nodes.len() as u32);
                        true
                    }
                    Entry::Occupied(entry) => {
                        let known = &mut self.nodes[*entry.get() as usize];
                        if (node.turns, node.effort) < (known.turns, known.effort) {
                            *known = node;
                        }
                        false
                    }
                }
            }
        }
    }
}
