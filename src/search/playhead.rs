//! A position in a trace. It answers what the search knew at that step, and can move both ways.

use std::{ops::RangeInclusive, sync::Arc};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::trace::{NEVER, TraceEntry};
use super::{FrontierKind, MarkLifetime, SearchCounters, Trace};
use crate::maze::{Cell, Direction, Grid};
use crate::words;

/// What a search knows of a marked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MarkedCell {
    pub in_frontier: bool,
    /// The cell's place in the order of first marking, from 1.
    pub order: u32,
    /// The steps from the start, through the parents.
    pub distance: u32,
    /// The cost of those steps.
    pub cost: u32,
    /// Its priority, if the frontier is a heap.
    pub priority: Option<u32>,
    /// The direction to the parent. The start has none.
    pub parent: Option<Direction>,
}

/// Which number a marked cell shows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub(crate) enum CellNumbers {
    #[default]
    None,
    Order,
    Distance,
    Cost,
}

/// How a sentence names a cell. It must never use a number that differs from the one on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellNaming {
    /// Its place in the order of marking.
    Order,
    /// Its row and column.
    Position,
}

impl CellNumbers {
    pub(crate) const fn naming(self) -> CellNaming {
        if matches!(self, Self::Order) { CellNaming::Order } else { CellNaming::Position }
    }

    pub(crate) const fn number_for(self, mark: MarkedCell) -> Option<u32> {
        match self {
            Self::None => None,
            Self::Order => Some(mark.order),
            Self::Distance => Some(mark.distance),
            Self::Cost => Some(mark.cost),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Playhead {
    trace: Arc<Trace>,
    step: usize,
    /// How many of the trace's entries have been applied to `latest`.
    applied: u32,
    /// Each cell's latest entry.
    latest: Grid<u32>,
}

impl Playhead {
    /// A playhead at step 0.
    pub(crate) fn new(trace: Arc<Trace>) -> Self {
        let latest = Grid::filled(trace.size, NEVER);
        let mut playhead = Self { trace, step: 0, applied: 0, latest };
        playhead.seek(0);
        playhead
    }

    pub(crate) fn trace(&self) -> &Arc<Trace> {
        &self.trace
    }

    pub(crate) fn step(&self) -> usize {
        self.step
    }

    /// Moves to a step, or to the last if there are fewer. The time grows with the distance moved.
    pub(crate) fn seek(&mut self, step: usize) {
        self.step = step.min(self.trace.last_step());
        let wanted = self.trace.steps[self.step].entries;
        for index in self.applied..wanted {
            self.latest[self.trace.entry(index).cell] = index;
        }
        for index in (wanted..self.applied).rev() {
            let entry = self.trace.entry(index);
            self.latest[entry.cell] = entry.earlier;
        }
        self.applied = wanted;
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.step == self.trace.last_step()
    }

    pub(crate) fn counters(&self) -> SearchCounters {
        self.trace.counters(self.step)
    }

    /// `None` for a cell that is not marked, or no longer.
    pub(crate) fn mark(&self, cell: Cell) -> Option<MarkedCell> {
        let index = *self.latest.get(cell)?;
        let entry = self.trace.entries.get(index as usize)?;
        let in_frontier = self.is_waiting(entry);
        let parent = self.trace.entries.get(entry.parent as usize);
        let lasts = match self.trace.algorithm.marking {
            MarkLifetime::WholeSearch => true,
            MarkLifetime::PerPath => false,
            MarkLifetime::PerRound => {
                self.trace.rounds_by(entry.until as usize) == self.trace.rounds_by(self.step)
            }
        };
        (in_frontier || lasts).then(|| MarkedCell {
            in_frontier,
            order: entry.order,
            distance: entry.distance,
            cost: entry.cost,
            priority: self.trace.ranks.get(index as usize).map(|rank| rank.priority as u32),
            parent: parent.and_then(|parent| cell.direction_to(parent.cell)),
        })
    }

    /// The [`MarkedCell::order`] of any cell that has been marked, though it may be unmarked by now.
    pub(super) fn order_of(&self, cell: Cell) -> Option<u32> {
        self.trace.entries.get(*self.latest.get(cell)? as usize).map(|entry| entry.order)
    }

    pub(crate) fn name(&self, cell: Cell, naming: CellNaming) -> String {
        let order = self.order_of(cell).filter(|_| naming == CellNaming::Order);
        order.map_or_else(|| cell.to_string(), |order| order.to_string())
    }

    /// The cell that this step takes from the frontier, or the end of a depth-first path.
    pub(crate) fn current(&self) -> Option<Cell> {
        self.trace.ancestors(self.current_entry()).next().map(|entry| entry.cell)
    }

    /// The first `most` cells of the frontier, in the order in which they would leave it.
    pub(crate) fn frontier(&self, most: usize) -> Vec<Cell> {
        let trace = &*self.trace;
        let size = trace.steps[self.step].frontier as usize;
        let newest_first = (0..self.applied).rev().filter(|&it| self.is_waiting(trace.entry(it)));
        let cell = |index| trace.entry(index).cell;
        match trace.algorithm.frontier {
            FrontierKind::Path => {
                trace.ancestors(self.current_entry()).take(most).map(|entry| entry.cell).collect()
            }
            FrontierKind::Stack => newest_first.take(most.min(size)).map(cell).collect(),
            FrontierKind::Queue | FrontierKind::Heap(_) => {
                let mut waiting: Vec<_> = newest_first.take(size).collect();
                waiting.sort_unstable_by_key(|&index| (trace.ranks.get(index as usize), index));
                waiting.into_iter().take(most).map(cell).collect()
            }
        }
    }

    /// The cells that join the frontier in this step, or move up in it with a new parent.
    pub(crate) fn added_cells(&self) -> Vec<Cell> {
        self.trace.added_in(self.step).iter().map(|entry| entry.cell).collect()
    }

    /// The cells that leave the frontier in this step.
    pub(crate) fn removed_cells(&self) -> Vec<Cell> {
        self.removed_entry().map(|entry| entry.cell).into_iter().collect()
    }

    /// The path from the start to the current cell, through the parents. For DFS, it is the stack.
    pub(crate) fn path(&self) -> Vec<Cell> {
        self.path_to(self.current_entry())
    }

    /// The route, once one is found; for an exhaustive search, the shortest so far.
    pub(crate) fn best_route(&self) -> Option<Vec<Cell>> {
        self.trace.best_by(self.step).map(|arrival| {
            let mut cells = self.path_to(arrival.best);
            cells.extend(self.trace.ancestors(arrival.beyond).map(|entry| entry.cell));
            cells
        })
    }

    /// The indices of the lines of the pseudocode that this step runs.
    pub(crate) fn pseudocode_lines(&self) -> RangeInclusive<usize> {
        let listing = self.trace.listing();
        let last = listing.lines.len() - 1;
        if self.reaches_hostage() {
            listing.arriving
        } else if self.runs_out() {
            last..=last
        } else if self.step == 0 || self.raises_depth_limit() {
            0..=0
        } else if self.trace.added_in(self.step).is_empty() {
            listing.dead_end
        } else {
            listing.marking
        }
    }

    /// Whether this step completes a route.
    pub(super) fn reaches_hostage(&self) -> bool {
        self.trace.arrivals_by(self.step).last().is_some_and(|last| last.step as usize == self.step)
    }

    pub(super) fn removed_entry(&self) -> Option<&TraceEntry> {
        let subject = self.trace.entries.get(self.trace.steps[self.step].subject as usize);
        subject.filter(|entry| !self.is_waiting(entry))
    }

    /// Whether this is the end of a search that has nothing left to try.
    pub(super) fn runs_out(&self) -> bool {
        self.is_finished() && self.trace.is_complete() && !self.reaches_hostage()
    }

    pub(super) fn raises_depth_limit(&self) -> bool {
        self.trace.rounds.binary_search(&(self.step as u32)).is_ok()
    }

    fn current_entry(&self) -> u32 {
        let subject = self.trace.steps[self.step].subject;
        match (self.trace.algorithm.frontier, self.removed_entry()) {
            (FrontierKind::Path, Some(left)) => left.parent,
            (FrontierKind::Path, None) | (_, Some(_)) => subject,
            (_, None) => NEVER,
        }
    }

    pub(super) fn is_waiting(&self, entry: &TraceEntry) -> bool {
        self.step < entry.until as usize
    }

    fn path_to(&self, index: u32) -> Vec<Cell> {
        let mut cells: Vec<_> = self.trace.ancestors(index).map(|entry| entry.cell).collect();
        cells.reverse();
        cells
    }
}
