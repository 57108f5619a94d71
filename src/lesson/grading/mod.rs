//! Judges the trace of someone else's search, and says what they most likely did instead.

mod advice;
mod mazes;
mod program_input;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use mazes::built_in_mazes;

use crate::format::TraceText;
use crate::graph::MazeOrGraph;
use crate::search::{
    Algorithm, ListedNode, Referee, SearchRules, SearchSpace, TieRule, Trace, WrongStep,
};

/// A maze or a graph, and the search that is asked for on it.
pub(crate) struct GradingCase {
    pub algorithm: &'static Algorithm,
    pub space: Arc<SearchSpace>,
}

/// What someone says that their search took, to be shown beside ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SubmittedSearch {
    /// One of [`Algorithm::REFEREED`].
    pub algorithm: &'static Algorithm,
    pub text: TraceText,
}

impl SubmittedSearch {
    /// Its trace, up to the first node that is wrong.
    pub(crate) fn trace(&self, space: &Arc<SearchSpace>) -> Trace {
        Trace::from_listed(self.algorithm, space, &self.text.scan(space).nodes)
    }
}

/// What is wrong with a trace.
#[derive(Debug)]
pub(crate) struct TraceMistake {
    pub fault: WrongStep,
    /// The first other search that the whole trace fits.
    pub looks_like: Option<&'static Algorithm>,
    /// The likely cause, in a sentence or two.
    pub advice: Option<String>,
}

impl GradingCase {
    /// `algorithm` must be one of [`Algorithm::REFEREED`].
    pub(crate) fn new(subject: &MazeOrGraph, algorithm: &'static Algorithm) -> Self {
        Self { algorithm, space: Arc::new(SearchSpace::new(subject, SearchRules::default())) }
    }

    /// Accepts the nodes if any order of neighbours and any way of breaking ties gives them.
    pub(crate) fn grade(&self, nodes: &[ListedNode]) -> Result<(), Box<TraceMistake>> {
        self.follow(self.algorithm, nodes).map_err(|fault| {
            let mut others = Algorithm::REFEREED.into_iter().filter(|&it| it != self.algorithm);
            let looks_like = others.find(|it| self.follow(it, nodes).is_ok());
            let advice = advice::wrong_algorithm(self, nodes, looks_like)
                .or_else(|| advice::coding_mistake(self, nodes, &fault));
            Box::new(TraceMistake { fault, looks_like, advice })
        })
    }

    /// The same case with every step at a cost of 1.
    fn without_costs(&self) -> Self {
        Self { space: Arc::new(self.space.without_costs()), ..*self }
    }

    fn follow(&self, algorithm: &'static Algorithm, nodes: &[ListedNode]) -> Result<(), WrongStep> {
        let mut referee = Referee::new(algorithm, self.space.clone(), TieRule::Loose);
        referee.follow(nodes.iter().copied())
    }
}
