//! Which searches a comparison runs, and how.

use crate::{
    maze::Order,
    search::{Algorithm, Stop, Submission},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lineup {
    pub algorithms: Vec<&'static Algorithm>,
    pub order: Order,
    pub stop: Stop,
    /// Someone else's search, in the first pane.
    pub submission: Option<Submission>,
}

impl Lineup {
    pub(crate) fn of(algorithms: Vec<&'static Algorithm>) -> Self {
        Self { algorithms, ..Self::default() }
    }

    pub(crate) fn panes(&self) -> usize {
        self.algorithms.len() + usize::from(self.submission.is_some())
    }
}
