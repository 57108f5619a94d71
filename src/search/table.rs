//! A search as the table that students fill in by hand.

use std::{fmt, sync::Arc};

use super::error::TableTooLongError;
use super::{
    Algorithm, FrontierKind, Playhead, Priority, SearchProblem, SearchSpace, StopRule, Trace,
};
use crate::graph::NodeId;
use crate::words::{Message, sentences};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StepTable {
    pub title: Message,
    pub headings: [String; 4],
    frontier: FrontierKind,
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
            FrontierKind::Path => (t!("search-table-popped"), t!("search-table-pushed")),
            _ => (t!("search-table-taken"), t!("search-table-added")),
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
        let frontier = algorithm.frontier;
        let headings = [t!("search-table-step"), taken, added, frontier.heading()];
        Ok(Self { title: algorithm.title, headings, frontier, rows: steps.map(row).collect() })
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
        let (subject, frontier) = (space.subject_kind(), self.frontier);
        let step = match frontier {
            FrontierKind::Queue => t!("search-table-how-queue", subject = subject),
            FrontierKind::Stack => t!("search-table-how-stack", subject = subject),
            FrontierKind::Path => t!("search-table-how-path", subject = subject),
            FrontierKind::Heap(Priority::Cost) => t!("search-table-how-cost", subject = subject),
            FrontierKind::Heap(Priority::Estimate) => {
                t!("search-table-how-estimate", subject = subject)
            }
            FrontierKind::Heap(Priority::Sum) => t!("search-table-how-sum", subject = subject),
        };
        let estimate =
            frontier.uses_estimate().then(|| t!("search-table-estimate", subject = subject));
        let equals = frontier.priority().map(|_| t!("search-table-equals"));
        let stop = match self.stop_rule(space) {
            StopRule::Marked => t!("search-table-stop-marked", subject = subject),
            StopRule::Taken => t!("search-table-stop-taken", subject = subject),
        };
        sentences([Some(step), estimate, equals, Some(stop)].into_iter().flatten())
    }
}

/// The table as `--print table` has it. Programs read that, so it is always in English.
impl fmt::Display for StepTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [taken, added, frontier] = match self.frontier {
            FrontierKind::Queue => ["Taken", "Added", "Queue, front first"],
            FrontierKind::Stack => ["Taken", "Added", "Stack, top first"],
            FrontierKind::Path => ["Popped", "Pushed", "Stack, top first"],
            FrontierKind::Heap(Priority::Cost) => ["Taken", "Added", "Heap, with each cost"],
            FrontierKind::Heap(Priority::Estimate) => {
                ["Taken", "Added", "Heap, with each estimate"]
            }
            FrontierKind::Heap(Priority::Sum) => {
                ["Taken", "Added", "Heap, with each cost + estimate"]
            }
        };
        let headings = ["Step", taken, added, frontier].map(String::from);
        let lines = || [&headings].into_iter().chain(&self.rows);
        let [a, b, c] = [0, 1, 2]
            .map(|column| lines().map(|line| line[column].chars().count()).max().unwrap_or(0));
        lines().try_for_each(|[step, taken, added, frontier]| {
            writeln!(f, "{step:>a$} | {taken:<b$} | {added:<c$} | {frontier}")
        })
    }
}
