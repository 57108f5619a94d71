//! Why a cell may not come next, in words that teach the rule.

use super::{ReachedCell, Referee, TieRule};
use crate::maze::{Cell, Direction, edit::SignedCell};
use crate::search::{FrontierKind, frontier::PriorityWeights};
use crate::words::{count, list};

/// More cells than this are not named one by one.
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongStepReason {
    Outside,
    Wall,
    /// The cell was already taken, at this step.
    AlreadyTaken {
        step: usize,
    },
    /// The cell is not next to any taken cell.
    Unreached,
    /// The cell is in the frontier, but another must come first.
    OutOfTurn,
    /// No cell was given, and the search is not over.
    EndsEarly,
}

/// The first wrong step in a search that someone else wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongStep {
    /// Counted from 1, which is the start.
    pub step: usize,
    pub given: Option<SignedCell>,
    pub reason: WrongStepReason,
    /// The cells whose turn it was.
    pub legal: Vec<Cell>,
    /// What is wrong, what is right and why, in a sentence or two.
    pub message: String,
}

impl Referee {
    pub(super) fn fault(&self, given: Option<SignedCell>, reason: WrongStepReason) -> WrongStep {
        let (size, legal) = (self.terrain.size(), self.legal_cells());
        let name = given.map(|it| format!("{},{}", it.row, it.col)).unwrap_or_default();
        let reached = given.and_then(|it| self.reached(it.to_cell(size)?));
        let wrong = match (reason, reached) {
            (WrongStepReason::OutOfTurn, Some(reached)) => self.out_of_turn(reached),
            (WrongStepReason::Outside, _) => {
                let (rows, cols) = (count(size.rows, "row"), count(size.cols, "column"));
                format!("{name} is outside the maze, which has {rows} and {cols}")
            }
            (WrongStepReason::Wall, _) => format!("{name} is a wall"),
            (WrongStepReason::AlreadyTaken { step }, _) => {
                format!("{name} was taken already, at step {step}")
            }
            (WrongStepReason::EndsEarly, _) => {
                "It ends with no hostage in sight and cells waiting".into()
            }
            _ if self.taken.is_empty() => format!("{name} is not the start"),
            _ => format!("{name} is beside no cell that has been taken"),
        };
        let words = format!("{wrong}. {}.", self.explain_next_step());
        WrongStep { step: self.taken.len() + 1, given, reason, legal, message: words }
    }

    fn out_of_turn(&self, given: &ReachedCell) -> String {
        let (cell, frontier) = (given.cell, self.algorithm.frontier);
        let is_least =
            |key: fn(&ReachedCell) -> i64| self.waiting_cells().all(|it| key(given) <= key(it));
        let is_oldest = is_least(|it| it.joined.into());
        let Some(first) = self.waiting_cells().next() else { return format!("{cell} is not next") };
        if let (TieRule::Fixed(order), true) = (self.ties, given.ties_with(first)) {
            let ways = order.directions().map(Direction::name).join(", ");
            return match frontier {
                FrontierKind::Heap(_) if given.rank() > first.rank() => {
                    format!("{cell} ties, but a tie goes to the lower estimate")
                }
                FrontierKind::Heap(_) => {
                    format!("{cell} ties, but a tie goes to the earlier entry")
                }
                FrontierKind::Stack => {
                    format!("Neighbours are pushed {ways}, so {cell} is not on top")
                }
                _ => format!("Neighbours are tried {ways}, so {cell} comes later"),
            };
        }
        match frontier {
            FrontierKind::Queue if given.steps == first.steps => {
                format!("{cell} is as near the start, but it joined the queue later")
            }
            FrontierKind::Queue if is_least(|it| -i64::from(it.joined)) => {
                format!("{cell} is what a stack would take")
            }
            FrontierKind::Queue => {
                format!("{cell} is {} from the start", count(given.steps, "step"))
            }
            FrontierKind::Stack | FrontierKind::Path if self.is_depth_first(given) => {
                format!("{cell} is what DFS would take, but it was pushed earlier and lies lower")
            }
            FrontierKind::Stack | FrontierKind::Path if is_oldest => {
                format!("{cell} is what a queue would take")
            }
            FrontierKind::Stack => format!("{cell} lies lower in the stack"),
            FrontierKind::Path => format!("{cell} must wait until the search backs up"),
            FrontierKind::Heap(priority) => {
                let like = match (priority.cost, priority.estimate) {
                    _ if self.is_hostage(cell) => ": a cheaper way to the hostage may yet turn up",
                    (1.., 1..) if is_least(|it| it.cost as i64) => ": Dijkstra would take it",
                    (1.., 1..) if is_least(|it| it.place.estimate.into()) => {
                        ": Greedy would take it"
                    }
                    _ if is_least(|it| it.steps.into()) => ": BFS would take it",
                    _ => "",
                };
                format!("{cell} has {}{like}", sum(priority, given))
            }
        }
    }

    /// Whether a cell that waits is beside the last one taken.
    fn is_depth_first(&self, given: &ReachedCell) -> bool {
        self.taken.last().is_some_and(|last| last.manhattan(given.cell) == 1)
    }

    /// Which cells may come next, and why.
    pub(crate) fn explain_next_step(&self) -> String {
        let Some(first) = self.waiting_cells().next() else { return "No cell is left".into() };
        let Some(parent) = first.parent else {
            return format!("A search begins at the start, {}", first.cell);
        };
        let legal = self.legal_cells();
        let more = legal.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
        let cells = list(legal.iter().take(MOST_NAMED).map(Cell::to_string).chain(more), "or");
        match self.algorithm.frontier {
            FrontierKind::Queue if self.ties == TieRule::Loose => {
                let steps = count(first.steps, "step");
                format!("A queue takes the nearest first, at {steps}: {cells}")
            }
            FrontierKind::Queue => format!("The queue's oldest is {cells}"),
            FrontierKind::Stack => format!("The stack's newest is {cells}"),
            FrontierKind::Path if self.taken.last() == Some(&parent) => {
                format!("DFS goes on from where it is, {parent}, to {cells}")
            }
            FrontierKind::Path => {
                format!("DFS backs up to the last cell with a way on, {parent}, and takes {cells}")
            }
            FrontierKind::Heap(kind) => {
                format!("The heap's least {} is {}, at {cells}", kind.name(), first.priority())
            }
        }
    }
}

/// "cost 7", or "cost + estimate 7 + 4 = 11".
fn sum(kind: PriorityWeights, reached: &ReachedCell) -> String {
    let (name, priority) = (kind.name(), reached.priority());
    if kind.cost == 0 || kind.estimate == 0 {
        return format!("{name} {priority}");
    }
    format!("cost {} + estimate {} = {priority}", reached.cost, reached.place.estimate)
}
