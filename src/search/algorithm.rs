//! What the rest of the program knows of a search, and what a search tells whoever watches it.

use std::ops::RangeInclusive;

use strum::Display;

use super::{Answer, Ground, Problem, Route, terrain::CellIndex};
use crate::maze::{Cell, Grid};

/// What holds a search's frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Frontier {
    Queue,
    Stack,
    Heap,
}

/// Something that a search does once its start is marked. All but `Join` begin a step.
#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    /// A cell leaves the queue or the heap.
    Take(CellIndex),
    /// A neighbour of the cell last taken joins, or joins again with that cell as its new parent.
    /// A heap gives up the lowest rank first.
    Join { index: CellIndex, rank: Rank },
    /// A cell goes on top of the stack.
    Enter(CellIndex),
    /// The top of the stack comes off.
    Leave,
}

/// A place in a heap: by priority, and then by the estimate of the way that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub priority: u32,
    pub estimate: u32,
}

/// The lines of the pseudocode that each kind of step lights. Besides these, the first line is
/// for the start, and the last for a search that has nothing left to try.
#[derive(Debug)]
pub(super) struct Lines {
    /// A step that marks a cell, but no hostage.
    pub marking: RangeInclusive<usize>,
    /// A step that marks a hostage.
    pub arriving: RangeInclusive<usize>,
    /// A step that marks nothing.
    pub dead_end: RangeInclusive<usize>,
}

#[derive(Debug)]
pub(crate) struct Algorithm {
    /// As the command line and decks spell it.
    pub name: &'static str,
    /// As a heading.
    pub title: &'static str,
    /// As the subject of a sentence.
    pub subject: &'static str,
    pub frontier: Frontier,
    /// Whether it unmarks the cells that it leaves and goes on past a hostage, to try every path.
    pub exhaustive: bool,
    /// At most 8 lines of at most 34 characters.
    pub pseudocode: &'static [&'static str],
    pub(super) lines: Lines,
    /// The search with a watcher that does nothing, which the compiler removes.
    pub(super) quiet: fn(&Problem) -> Answer,
    pub(super) watched: fn(&Problem, &mut dyn FnMut(Event)) -> Answer,
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Algorithm {}

impl Algorithm {
    /// Runs the search and records nothing.
    pub(crate) fn solve(&self, problem: &Problem) -> Answer {
        self.answer_at_the_start(problem).unwrap_or_else(|| (self.quiet)(problem))
    }

    /// Runs the search, and hands each cell to `visit` when it is first marked.
    pub(crate) fn solve_visiting(&self, problem: &Problem, mut visit: impl FnMut(Cell)) -> Answer {
        let terrain = problem.terrain;
        let mut seen = Grid::filled(terrain.size(), false);
        let mut mark = |cell| {
            if !std::mem::replace(&mut seen[cell], true) {
                visit(cell);
            }
        };
        if terrain.get(problem.start) != Ground::Blocked {
            mark(problem.start);
        }
        self.watch(problem, &mut |event| match event {
            Event::Join { index, .. } | Event::Enter(index) => mark(terrain.cell(index)),
            Event::Take(_) | Event::Leave => {}
        })
    }

    pub(super) fn watch(&self, problem: &Problem, see: &mut dyn FnMut(Event)) -> Answer {
        self.answer_at_the_start(problem).unwrap_or_else(|| (self.watched)(problem, see))
    }

    /// The answer when the start is a wall or a hostage, so that no search need think of either.
    pub(super) fn answer_at_the_start(&self, problem: &Problem) -> Option<Answer> {
        let answer = match problem.terrain.get(problem.start) {
            Ground::Open => return None,
            Ground::Blocked => Answer::new(None, 0),
            Ground::Goal => Answer::new(Some(Route::new(vec![problem.start])), 1),
        };
        let paths = self.exhaustive.then_some(u64::from(answer.route.is_some()));
        Some(Answer { paths, ..answer })
    }
}
