//! The learner is the search, and picks each cell that it takes.

use std::{fmt, str::FromStr, sync::Arc};

use crate::{
    maze::{Cell, Level, Order},
    search::{Algorithm, Frontier, Reason, Referee, Terrain, Ties},
    words::{self, count, list},
};

/// The search that a learner plays, and how much help they get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub algorithm: &'static Algorithm,
    /// The frontier is to be kept in the head.
    pub is_hidden: bool,
    /// With none, any tie may come first.
    pub order: Option<Order>,
}

/// What is pointed out, until the next cell is picked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub words: String,
    pub wrong: Option<Cell>,
    pub legal: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub part: Part,
    pub referee: Referee,
    pub remark: Option<Remark>,
    /// How many turns needed a correction or a hint.
    pub slips: u32,
    /// With the start taken, which needs no thought.
    first: Referee,
    terrain: Arc<Terrain>,
}

impl Drill {
    pub(crate) fn new(level: &Level, part: Part) -> Self {
        let (terrain, start) = (Arc::new(Terrain::first_seen(level)), level.maze.rescuer);
        let ties = part.order.map_or(Ties::Any, Ties::Fixed);
        let mut referee = Referee::new(part.algorithm, terrain.clone(), start, ties);
        _ = referee.take(start.into());
        Self { part, first: referee.clone(), referee, remark: None, slips: 0, terrain }
    }

    /// Says whether the cell was taken.
    pub(crate) fn pick(&mut self, cell: Cell) -> bool {
        if self.referee.is_over() {
            return false;
        }
        let Err(fault) = self.referee.take(cell.into()) else {
            self.remark = None;
            return true;
        };
        // A second tap on the same cell, a tap on a wall, and tracing the way back are no errors of thought.
        match fault.reason {
            Reason::Again { .. }
                if self.is_on_the_way_back(cell) || self.referee.taken().last() == Some(&cell) => {}
            Reason::Wall | Reason::Outside => {}
            _ => {
                self.point_out(Remark {
                    words: fault.words,
                    wrong: Some(cell),
                    legal: fault.legal,
                });
            }
        }
        false
    }

    pub(crate) fn hint(&mut self) {
        if !self.referee.is_over() {
            let (words, legal) = (self.referee.whose_turn() + ".", self.referee.legal());
            self.point_out(Remark { words, wrong: None, legal });
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.referee.taken().len() > 1
    }

    /// Slips stay counted.
    pub(crate) fn undo(&mut self) {
        if let [_, kept @ .., _] = &*self.referee.taken().to_vec() {
            (self.referee, self.remark) = (self.first.clone(), None);
            _ = self.referee.follow(kept.iter().map(|&cell| cell.into()));
        }
    }

    pub(crate) fn restart(&mut self) {
        (self.referee, self.remark, self.slips) = (self.first.clone(), None, 0);
    }

    /// The stack of a depth-first search, from the start.
    pub(crate) fn path(&self) -> Vec<Cell> {
        let last =
            self.referee.taken().last().filter(|_| self.part.algorithm.frontier == Frontier::Path);
        last.map(|&last| self.referee.way_to(last)).unwrap_or_default()
    }

    /// What to do now, or how it ended.
    pub(crate) fn prompt(&self) -> String {
        let (referee, frontier) = (&self.referee, self.part.algorithm.frontier);
        let name = frontier.name();
        if referee.is_over() {
            return self.outcome();
        }
        if referee.may_take_on_sight() && referee.in_sight().is_some() {
            return format!(
                "The hostage has joined the {name}, so the search may stop. Pick the hostage."
            );
        }
        match (frontier, referee.taken().last()) {
            (Frontier::Path, Some(last)) => {
                format!("DFS is at {last}. Pick the next new cell that it enters.")
            }
            (_, Some(last)) if !self.part.is_hidden => {
                let joined = match referee.joined() {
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
            format!(" that costs {}", self.terrain.cost_of(&route))
        } else {
            String::new()
        };
        format!("Found, after {cells}. The parents lead back along a route of {steps}{cost}.")
    }

    fn point_out(&mut self, remark: Remark) {
        self.slips += u32::from(self.remark.replace(remark).is_none());
    }

    fn is_on_the_way_back(&self, cell: Cell) -> bool {
        let fork = self.referee.waiting().next().and_then(|next| next.parent);
        self.path().into_iter().skip_while(|&it| Some(it) != fork).any(|it| it == cell)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.algorithm.name, if self.is_hidden { " hidden" } else { "" })?;
        self.order.map_or(Ok(()), |order| write!(f, " {order}"))
    }
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let algorithm =
            words::choose(&Algorithm::REFEREED, |it| it.name, words.next().unwrap_or_default())
                .map_err(|why| format!("{why}, or a claim such as `dfs.visited < bfs.visited`"))?;
        let mut part = Self { algorithm, is_hidden: false, order: None };
        for word in words {
            if word.eq_ignore_ascii_case("hidden") {
                part.is_hidden = true;
            } else {
                let why = "expected `hidden`, or an order such as `rdlu`, after the search";
                part.order = Some(word.parse().map_err(|_| why)?);
            }
        }
        Ok(part)
    }
}
