//! A search as the table that students fill in by hand.

use std::{fmt, sync::Arc};

use super::error::TableTooLongError;
use super::{Algorithm, FrontierKind, Playhead, SearchProblem, StopRule, Trace};
use crate::maze::Cell;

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
        problem: &SearchProblem,
        most: usize,
    ) -> Result<Self, TableTooLongError> {
        let too_long = TableTooLongError { algorithm: algorithm.name, most };
        // A step marks four cells at most, and counting them records nothing.
        let counted = algorithm.solve(&SearchProblem { limit: Trace::MAX_MARKS, ..*problem });
        let trace = (counted.visited <= 4 * most + 1).then(|| Trace::record(algorithm, problem));
        let trace = trace.filter(|trace| trace.last_step() <= most).ok_or(too_long)?;

        let (taken, added) = match algorithm.frontier {
            FrontierKind::Path => ("Popped", "Pushed"),
            _ => ("Taken", "Added"),
        };
        let steps = 0..=trace.last_step();
        let mut playhead = Playhead::new(Arc::new(trace));
        let row = |step: usize| {
            playhead.seek(step);
            let name = |&cell: &Cell| match playhead.mark(cell).and_then(|mark| mark.priority) {
                Some(priority) => format!("{cell} ({priority})"),
                None => cell.to_string(),
            };
            let names = |cells: Vec<Cell>| match &*cells {
                [] => "-".into(),
                cells => cells.iter().map(name).collect::<Vec<_>>().join(Self::GAP),
            };
            let [taken, added, frontier] =
                [playhead.removed_cells(), playhead.added_cells(), playhead.frontier(usize::MAX)]
                    .map(names);
            [step.to_string(), taken, added, frontier]
        };
        let headings = ["Step".into(), taken.into(), added.into(), algorithm.frontier.heading()];
        Ok(Self { title: algorithm.title, headings, rows: steps.map(row).collect() })
    }

    /// The table with only step 0 filled in. It has spare rows, so that their number gives no hint.
    pub(crate) fn blanked(mut self) -> Self {
        let rows = self.rows.len().next_multiple_of(10) + 1;
        self.rows.truncate(1);
        let blank = |step: usize| [step.to_string(), String::new(), String::new(), String::new()];
        self.rows.extend((1..rows).map(blank));
        self
    }
}

impl Algorithm {
    /// The instructions that a student needs to fill in this algorithm's table exactly as we do.
    pub(crate) fn table_instructions(&self, stop: StopRule) -> String {
        let step = match self.frontier {
            FrontierKind::Queue => "take the cell at the front, and mark and add its unmarked neighbours".into(),
            FrontierKind::Stack => "take the cell on top, and mark and push its unmarked neighbours".into(),
            FrontierKind::Path => "mark and push the first unmarked neighbour of the top cell or, if it has none, pop it".into(),
            FrontierKind::Heap(priority) => {
                let again = if priority.cost > 0 { ", and those now cheaper to reach" } else { "" };
                let estimate = match priority.estimate {
                    0 => "",
                    _ => "The estimate is the Manhattan distance to the hostage, and a tie goes to the lower one. ",
                };
                format!(
                    "take the cell of least {}, and mark and add its unmarked neighbours{again}. {estimate}Of equals, the one added first leaves first",
                    priority.name()
                )
            }
        };
        let stop = self.stop.unwrap_or(stop);
        format!("In each step, {step}. Stop as soon as the hostage is {stop}.")
    }
}

impl fmt::Display for StepTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = || [&self.headings].into_iter().chain(&self.rows);
        let [a, b, c] =
            [0, 1, 2].map(|column| lines().map(|line| line[column].len()).max().unwrap_or(0));
        lines().try_for_each(|[step, taken, added, frontier]| {
            writeln!(f, "{step:>a$} | {taken:<b$} | {added:<c$} | {frontier}")
        })
    }
}
