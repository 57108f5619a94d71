//! An exercise in which the learner runs a search by hand. The referee judges each cell they pick,
//! so any correct way of breaking ties is accepted.

use std::{fmt, str::FromStr, sync::Arc};

use super::ExerciseError;
use crate::maze::{Cell, Level, NeighbourOrder};
use crate::search::{Algorithm, FrontierKind, Referee, Terrain, TieRule, WrongStepReason};
use crate::words::{self, count, list};

/// The search that a learner plays, and how much help they get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ManualSearchOptions {
    pub algorithm: &'static Algorithm,
    /// Whether the frontier is hidden, so that the learner must remember it.
    pub hides_frontier: bool,
    /// The order of neighbours. With None, ties may be taken in any order.
    pub order: Option<NeighbourOrder>,
}

/// A correction or a hint. It is shown until the learner picks a right cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PickFeedback {
    pub message: String,
    pub wrong: Option<Cell>,
    pub legal: Vec<Cell>,
}

/// How far the learner has got with a search.
#[derive(Clone, Debug)]
pub(crate) struct ManualSearch {
    pub options: ManualSearchOptions,
    pub referee: Referee,
    pub feedback: Option<PickFeedback>,
    /// How many turns needed a correction or a hint.
    pub slips: u32,
    /// The referee with only the start taken. Undo and restart begin again from here.
    first: Referee,
    terrain: Arc<Terrain>,
}

impl ManualSearch {
    pub(crate) fn new(level: &Level, part: ManualSearchOptions) -> Self {
        let (terrain, start) = (Arc::new(Terrain::from_level(level)), level.maze.rescuer);
        let ties = part.order.map_or(TieRule::Any, TieRule::Fixed);
        let mut referee = Referee::new(part.algorithm, terrain.clone(), start, ties);
        _ = referee.take(start.into());
        Self { options: part, first: referee.clone(), referee, feedback: None, slips: 0, terrain }
    }

    /// Says whether the cell was taken.
    pub(crate) fn pick(&mut self, cell: Cell) -> bool {
        if self.referee.is_over() {
            return false;
        }
        let Err(fault) = self.referee.take(cell.into()) else {
            self.feedback = None;
            return true;
        };
        // A second tap on the same cell, a tap on a wall, and tracing the way back are not slips.
        match fault.reason {
            WrongStepReason::AlreadyTaken { .. }
                if self.is_on_the_way_back(cell) || self.referee.taken().last() == Some(&cell) => {}
            WrongStepReason::Wall | WrongStepReason::Outside => {}
            _ => {
                let (words, legal) = (fault.message, fault.legal);
                self.give_feedback(PickFeedback { message: words, wrong: Some(cell), legal });
            }
        }
        false
    }

    pub(crate) fn hint(&mut self) {
        if !self.referee.is_over() {
            let (words, legal) =
                (self.referee.explain_next_step() + ".", self.referee.legal_cells());
            self.give_feedback(PickFeedback { message: words, wrong: None, legal });
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.referee.taken().len() > 1
    }

    /// Takes back the last cell. Slips stay counted.
    pub(crate) fn undo(&mut self) {
        if let [_, kept @ .., _] = &*self.referee.taken().to_vec() {
            (self.referee, self.feedback) = (self.first.clone(), None);
            _ = self.referee.follow(kept.iter().map(|&cell| cell.into()));
        }
    }

    pub(crate) fn restart(&mut self) {
        (self.referee, self.feedback, self.slips) = (self.first.clone(), None, 0);
    }

    /// The stack of a depth-first search, from the start.
    pub(crate) fn dfs_stack(&self) -> Vec<Cell> {
        let last = self
            .referee
            .taken()
            .last()
            .filter(|_| self.options.algorithm.frontier == FrontierKind::Path);
        last.map(|&last| self.referee.way_to(last)).unwrap_or_default()
    }

    /// What to do now, or how it ended.
    pub(crate) fn prompt(&self) -> String {
        let (referee, frontier) = (&self.referee, self.options.algorithm.frontier);
        let name = frontier.name();
        if referee.is_over() {
            return self.outcome();
        }
        if referee.may_take_on_sight() && referee.hostage_in_sight().is_some() {
            return format!(
                "The hostage has joined the {name}, so the search may stop. Pick the hostage."
            );
        }
        match (frontier, referee.taken().last()) {
            (FrontierKind::Path, Some(last)) => {
                format!("DFS is at {last}. Pick the next new cell that it enters.")
            }
            (_, Some(last)) if !self.options.hides_frontier => {
                let joined = match referee.last_added() {
                    [] => "nothing".into(),
                    cells => list(cells, "and"),
                };
                format!("{last} left the {name}, and {joined} joined. Which cell leaves next?")
            }
            _ => format!("Which cell leaves the {name} next?"),
        }
    }

    fn outcome(&self) -> String {
        let cells = count(self.referee.taken().len(), "cell");
        let Some(route) = self.referee.route() else {
            return format!(
                "Nothing is left to take. After {cells}, you know that there is no route."
            );
        };
        let steps = count(route.steps(), "step");
        let cost = if self.terrain.has_mud() {
            format!(" that costs {}", self.terrain.route_cost(&route))
        } else {
            String::new()
        };
        format!("Found, after {cells}. The parents lead back along a route of {steps}{cost}.")
    }

    fn give_feedback(&mut self, remark: PickFeedback) {
        self.slips += u32::from(self.feedback.replace(remark).is_none());
    }

    fn is_on_the_way_back(&self, cell: Cell) -> bool {
        let fork = self.referee.waiting_cells().next().and_then(|next| next.parent);
        self.dfs_stack().into_iter().skip_while(|&it| Some(it) != fork).any(|it| it == cell)
    }
}

impl fmt::Display for ManualSearchOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.algorithm.name, if self.hides_frontier { " hidden" } else { "" })?;
        self.order.map_or(Ok(()), |order| write!(f, " {order}"))
    }
}

impl FromStr for ManualSearchOptions {
    type Err = ExerciseError;

    fn from_str(text: &str) -> Result<Self, ExerciseError> {
        let mut words = text.split_whitespace();
        let algorithm = words::choose_by_name(
            &Algorithm::REFEREED,
            |it| it.name,
            words.next().unwrap_or_default(),
        )
        .map_err(ExerciseError::UnknownSearch)?;
        let mut part = Self { algorithm, hides_frontier: false, order: None };
        for word in words {
            if word.eq_ignore_ascii_case("hidden") {
                part.hides_frontier = true;
            } else {
                part.order = Some(word.parse().map_err(|_| ExerciseError::UnknownOption)?);
            }
        }
        Ok(part)
    }
}
