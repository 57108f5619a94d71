//! A search as the table that students fill in by hand.

use std::{fmt, sync::Arc};

use super::error::TableTooLongError;
use super::{Algorithm, FrontierKind, Playhead, SearchProblem, SearchSpace, Trace};
use crate::graph::NodeId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StepTable {
    pub title: &'static str,
    pub headings: [String; 4],
    /// For each step: its number, the cell taken, the cells added, and the frontier after it.
    pub rows: Vec<[String; 4]>,
}

impl StepTable {
    /// The separator between two cells in one column of a row.
    pub(crate) const GAP: &str = "  ";

    /// Fails if the search takes more than `most` steps.
    pub(crate) fn new(
        algorithm: &'static Algorithm,
        space: &Arc<SearchSpace>,
        most: usize,
    ) -> Result<Self, TableTooLongError> {
        let trace = Self::record(algorithm, space, most)?;
        let (taken, added) = match algorithm.frontier {
            FrontierKind::Path => ("Popped", "Pushed"),
            _ => ("Taken", "Added"),
        };
        let steps = 0..=trace.last_step();
        let mut playhead = Playhead::new(Arc::new(trace));
        let row = |step: usize| {
            playhead.seek(step);
            let name = |&node: &NodeId| {
                // Two spaces would part a name.
                let name = space.name(node).split_whitespace().collect::<Vec<_>>().join(" ");
                match playhead.mark(node).and_then(|mark| mark.priority) {
                    Some(priority) => format!("{name} ({})", priority.short()),
                    None => name,
                }
            };
            let names = |nodes: Vec<NodeId>| match &*nodes {
                [] => "-".into(),
                nodes => nodes.iter().map(name).collect::<Vec<_>>().join(Self::GAP),
            };
            let [taken, added, frontier] =
                [playhead.removed_nodes(), playhead.added_nodes(), playhead.frontier(usize::MAX)]
                    .map(names);
            [step.to_string(), taken, added, frontier]
        };
        let headings = ["Step".into(), taken.into(), added.into(), algorithm.frontier.heading()];
        Ok(Self { title: algorithm.title, headings, rows: steps.map(row).collect() })
    }

    /// The search that a table shows. Fails if it takes more than `most` steps.
    pub(crate) fn record(
        algorithm: &'static Algorithm,
        space: &Arc<SearchSpace>,
        most: usize,
    ) -> Result<Trace, TableTooLongError> {
        // A step marks four cells at most, and counting them records nothing.
        let marks_too_many = SearchProblem::from_space(space).is_some_and(|problem| {
            let problem = super::SearchProblem { limit: Trace::MAX_MARKS, ..problem };
            algorithm.solve(&problem).visited > 4 * most + 1
        });
        let trace = (!marks_too_many).then(|| Trace::record(algorithm, space));
        trace
            .filter(|trace| trace.last_step() <= most)
            .ok_or(TableTooLongError { algorithm: algorithm.name, most })
    }

    /// The table with only step 0 filled in, and room for `steps`. By default it has spare rows, so
    /// that their number gives no hint.
    pub(crate) fn blanked(mut self, steps: Option<usize>) -> Self {
        let rows = steps.unwrap_or(self.rows.len().next_multiple_of(10)) + 1;
        self.rows.truncate(1);
        let blank = |step: usize| [step.to_string(), String::new(), String::new(), String::new()];
        self.rows.extend((1..rows).map(blank));
        self
    }
}

impl Algorithm {
    /// The instructions that a student needs to fill in this algorithm's table exactly as we do.
    pub(crate) fn table_instructions(&self, space: &SearchSpace) -> String {
        let nouns @ Nouns { node, goal } = space.nouns();
        let step = match self.frontier {
            FrontierKind::Queue => nouns.reword("take the cell at the front, and mark and add its unmarked neighbours"),
            FrontierKind::Stack => nouns.reword("take the cell on top, and mark and push its unmarked neighbours"),
            FrontierKind::Path => nouns.reword("mark and push the first unmarked neighbour of the top cell or, if it has none, pop it"),
            FrontierKind::Heap(priority) => {
                let again = if priority.has_cost() { ", and those now cheaper to reach" } else { "" };
                let estimate = match space.graph() {
                    _ if !priority.has_estimate() => "",
                    Some(_) => "The estimate is the node's h, and a tie goes to the lower one. ",
                    None => "The estimate is the Manhattan distance to the hostage, and a tie goes to the lower one. ",
                };
                format!(
                    "take the {node} of least {}, and mark and add its unmarked neighbours{again}. {estimate}Of equals, the one added first leaves first",
                    priority.name()
                )
            }
        };
        let stop = self.stop_rule(space);
        format!("In each step, {step}. Stop as soon as the {goal} is {stop}.")
    }
}

impl fmt::Display for StepTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = || [&self.headings].into_iter().chain(&self.rows);
        let [a, b, c] = [0, 1, 2]
            .map(|column| lines().map(|line| line[column].chars().count()).max().unwrap_or(0));
        lines().try_for_each(|[step, taken, added, frontier]| {
            writeln!(f, "{step:>a$} | {taken:<b$} | {added:<c$} | {frontier}")
        })
    }
}
