//! Follows a search that someone else makes, and says of each cell whether it may come next.
//!
//! Every search that it knows takes a cell of least key from those beside a taken one. They differ
//! only in that key, so one loop serves them all.

mod fault;
mod replay;

use std::{collections::BTreeSet, num::NonZeroU32, sync::Arc};

pub(crate) use fault::{WrongStep, WrongStepReason};
pub(crate) use replay::SubmittedSearch;

use super::estimates::Heuristic;
use super::frontier::HeapRank;
use super::{Algorithm, FrontierKind, PathCost, Route, Terrain, TerrainCell};
use crate::maze::{Cell, Grid, NeighbourOrder, edit::SignedCell};

/// How strictly a referee judges the choice between cells that tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TieRule {
    /// As `Any`, and BFS may take a ring in any order, as a program that keeps a set for it does.
    Loose,
    /// Whatever some order of neighbours gives. It may differ from cell to cell.
    Any,
    /// Only the one that our own search takes.
    Fixed(NeighbourOrder),
}

/// A cell that is or was in the frontier. A long trace has millions, so this is kept small.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ReachedCell {
    pub cell: Cell,
    pub parent: Option<Cell>,
    /// Its place among the taken cells, from 1.
    pub taken: Option<NonZeroU32>,
    pub cost: PathCost,
    steps: u32,
    /// How many cells had been taken when it first joined.
    joined: u32,
    place: QueueKey,
}

// This size lets a trace of ten million cells be graded in 2 GB.
const _: () = assert!(size_of::<ReachedCell>() <= 48);

impl ReachedCell {
    /// The cell's priority, if the frontier is a heap.
    pub(crate) fn priority(&self) -> PathCost {
        self.place.key.max(0) as PathCost
    }

    /// The cell's rank, if the frontier is a heap.
    fn rank(&self) -> HeapRank {
        HeapRank { priority: self.priority(), estimate: self.place.estimate }
    }

    /// Whether some order of neighbours lets either come first.
    pub(crate) fn ties_with(&self, other: &Self) -> bool {
        self.place.key == other.place.key
    }
}

/// A waiting cell's sort key. The least comes next. Ties in `key` break as in our own search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct QueueKey {
    key: i64,
    estimate: u32,
    /// A cell is offered at most four times, so these fit in the largest maze.
    ticket: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Referee {
    algorithm: &'static Algorithm,
    terrain: Arc<Terrain>,
    ties: TieRule,
    estimates: Heuristic,
    reached: Vec<ReachedCell>,
    /// Each cell's place in `reached`, from 1, or else 0.
    numbers: Grid<u32>,
    waiting_cells: BTreeSet<(QueueKey, Cell)>,
    taken: Vec<Cell>,
    /// The cells that the last step added to the frontier, or gave a new parent.
    last_added: Vec<Cell>,
    tickets: i32,
}

impl Referee {
    /// The algorithm must be one of [`Algorithm::REFEREED`]. The start waits first, unless it is a wall.
    pub(crate) fn new(
        algorithm: &'static Algorithm,
        terrain: Arc<Terrain>,
        start: Cell,
        ties: TieRule,
    ) -> Self {
        let mut referee = Self {
            algorithm,
            numbers: Grid::filled(terrain.size(), 0),
            estimates: Heuristic::new(&terrain, algorithm.frontier.weights()),
            terrain,
            ties,
            reached: Vec::new(),
            waiting_cells: BTreeSet::new(),
            taken: Vec::new(),
            last_added: Vec::new(),
            tickets: 0,
        };
        referee.offer(start, None);
        referee
    }

    pub(crate) fn taken(&self) -> &[Cell] {
        &self.taken
    }

    pub(crate) fn reached(&self, cell: Cell) -> Option<&ReachedCell> {
        self.reached.get(self.numbers.get(cell)?.checked_sub(1)? as usize)
    }

    /// The cells that the last one let join, or gave a new parent.
    pub(crate) fn last_added(&self) -> &[Cell] {
        &self.last_added
    }

    /// The cells beside a taken one, the next to be taken first.
    pub(crate) fn waiting_cells(&self) -> impl Iterator<Item = &ReachedCell> {
        self.waiting_cells.iter().filter_map(|&(_, cell)| self.reached(cell))
    }

    /// The cells whose turn it is. A hostage [in sight](Self::may_take_on_sight) may come sooner.
    pub(crate) fn legal_cells(&self) -> Vec<Cell> {
        let legal = self.waiting_cells().take_while(|it| self.may_come_next(it));
        legal.map(|it| it.cell).collect()
    }

    /// Whether a hostage may be taken as soon as it is in the frontier. A search that uses cost
    /// must wait, since a cheaper way may yet turn up. Our own DFS sees a cell only as it enters
    /// it.
    pub(crate) fn may_take_on_sight(&self) -> bool {
        let frontier = self.algorithm.frontier;
        !frontier.uses_cost() && (self.ties == TieRule::Loose || frontier != FrontierKind::Path)
    }

    /// The first hostage that waits.
    pub(crate) fn hostage_in_sight(&self) -> Option<Cell> {
        self.waiting_cells().map(|it| it.cell).find(|&cell| self.is_hostage(cell))
    }

    /// Whether a hostage is taken, or no cell is left.
    pub(crate) fn is_over(&self) -> bool {
        self.waiting_cells.is_empty()
            || self.taken.last().is_some_and(|&last| self.is_hostage(last))
    }

    /// The route to the hostage, once the hostage is taken.
    pub(crate) fn route(&self) -> Option<Route> {
        let hostage = self.taken.last().filter(|&&last| self.is_hostage(last))?;
        Some(Route::new(self.way_to(*hostage)))
    }

    /// The path from the start to a cell that has been reached, through its parents.
    pub(crate) fn way_to(&self, cell: Cell) -> Vec<Cell> {
        let parents = std::iter::successors(Some(cell), |&cell| self.reached(cell)?.parent);
        let mut cells: Vec<_> = parents.collect();
        cells.reverse();
        cells
    }

    /// Takes a cell, and lets its neighbours join. If it may not come next, nothing changes.
    pub(crate) fn take(&mut self, coords: SignedCell) -> Result<(), WrongStep> {
        let mut taken = self.admit(coords).map_err(|reason| self.fault(Some(coords), reason))?;
        self.waiting_cells.remove(&(taken.place, taken.cell));
        self.taken.push(taken.cell);
        taken.taken = NonZeroU32::new(self.taken.len() as u32);
        self.store(taken);
        self.last_added.clear();
        if !self.is_hostage(taken.cell) {
            let order = if let TieRule::Fixed(order) = self.ties {
                order
            } else {
                NeighbourOrder::default()
            };
            let neighbours =
                order.directions().map(|way| self.terrain.size().step(taken.cell, way));
            for cell in neighbours.into_iter().flatten() {
                self.offer(cell, Some(&taken));
            }
        }
        Ok(())
    }

    /// Follows a whole list of cells. Cells that come after the end of the search are ignored.
    /// It fails at the first wrong cell, or if the list ends while cells wait and none is a hostage.
    pub(crate) fn follow(
        &mut self,
        cells: impl IntoIterator<Item = SignedCell>,
    ) -> Result<(), WrongStep> {
        self.follow_watching(cells, |_| ())
    }

    fn follow_watching(
        &mut self,
        cells: impl IntoIterator<Item = SignedCell>,
        mut after_each: impl FnMut(&Self),
    ) -> Result<(), WrongStep> {
        let mut cells = cells.into_iter();
        while !self.is_over() {
            match cells.next() {
                Some(coords) => self.take(coords)?,
                None if self.hostage_in_sight().is_some() => break,
                None => return Err(self.fault(None, WrongStepReason::EndsEarly)),
            }
            after_each(self);
        }
        Ok(())
    }

    fn admit(&self, coords: SignedCell) -> Result<ReachedCell, WrongStepReason> {
        let cell = coords.to_cell(self.terrain.size()).ok_or(WrongStepReason::Outside)?;
        if self.terrain.get(cell) == TerrainCell::Blocked {
            return Err(WrongStepReason::Wall);
        }
        let reached = *self.reached(cell).ok_or(WrongStepReason::Unreached)?;
        match reached.taken {
            Some(step) => Err(WrongStepReason::AlreadyTaken { step: step.get() as usize }),
            None if self.is_hostage(cell) && self.may_take_on_sight() => Ok(reached),
            None if self.may_come_next(&reached) => Ok(reached),
            None => Err(WrongStepReason::OutOfTurn),
        }
    }

    fn may_come_next(&self, reached: &ReachedCell) -> bool {
        self.waiting_cells.first().is_some_and(|&(first, _)| match self.ties {
            TieRule::Fixed(_) => reached.place == first,
            TieRule::Loose | TieRule::Any => reached.place.key == first.key,
        })
    }

    fn is_hostage(&self, cell: Cell) -> bool {
        self.terrain.get(cell) == TerrainCell::Goal
    }

    fn offer(&mut self, cell: Cell, parent: Option<&ReachedCell>) {
        if self.terrain.get(cell) == TerrainCell::Blocked {
            return;
        }
        let (frontier, turn) = (self.algorithm.frontier, self.taken.len() as u32);
        let (steps, cost) =
            parent.map_or((0, 0), |it| (it.steps + 1, it.cost + self.terrain.cost(cell)));
        let rank = frontier.weights().rank(cost, self.estimates.at(self.terrain.index(cell)));
        self.tickets += 1;
        let (key, ticket) = match frontier {
            FrontierKind::Queue if self.ties == TieRule::Loose => (steps.into(), self.tickets),
            FrontierKind::Queue => (turn.into(), self.tickets),
            FrontierKind::Stack => (-i64::from(turn), -self.tickets),
            // The deepest cell with a way on is the latest that has one.
            FrontierKind::Path => (-i64::from(turn), self.tickets),
            FrontierKind::Heap(_) => (rank.priority as i64, self.tickets),
        };
        let place = QueueKey { key, estimate: rank.estimate, ticket };
        let earlier = self.reached(cell).copied();
        if let Some(earlier) = earlier {
            // A stack marks a cell for good as it pushes it, which is all that sets it apart from DFS.
            if earlier.taken.is_some()
                || frontier == FrontierKind::Stack
                || key >= earlier.place.key
            {
                return;
            }
            self.waiting_cells.remove(&(earlier.place, cell));
        }
        let (joined, parent) = (earlier.map_or(turn, |it| it.joined), parent.map(|it| it.cell));
        self.store(ReachedCell { cell, parent, taken: None, cost, steps, joined, place });
        self.waiting_cells.insert((place, cell));
        self.last_added.push(cell);
    }

    fn store(&mut self, reached: ReachedCell) {
        match self.numbers[reached.cell] as usize {
            0 => {
                self.reached.push(reached);
                self.numbers[reached.cell] = self.reached.len() as u32;
            }
            number => self.reached[number - 1] = reached,
        }
    }
}
