//! The results of one program on every case, as marks.

use super::advice;
use super::case::{CaseResult, GradingCase};
use super::output::{ProgramOutput, RunTrouble};
use super::suite::TestSuite;
use crate::lesson::{MarkedPart, Marks};

pub(crate) struct ProgramGrade<'a> {
    /// One for each case of the suite.
    pub results: Vec<CaseResult<'a>>,
}

impl<'a> ProgramGrade<'a> {
    /// A program that had to be ended twice in a row is not run again, or it would hold up a class.
    pub(crate) fn new(
        suite: &'a TestSuite,
        mut run: impl FnMut(&GradingCase) -> ProgramOutput,
    ) -> Self {
        let mut results: Vec<CaseResult> = Vec::new();
        for case in &suite.cases {
            let is_hopeless = results
                .last_chunk::<2>()
                .is_some_and(|last| last.iter().all(|it| it.output.was_ended()));
            let output = if is_hopeless {
                ProgramOutput::from_trouble(RunTrouble::NotRun)
            } else {
                run(case)
            };
            results.push(case.judge(output));
        }
        Self { results }
    }

    /// With its place among the cases.
    pub(crate) fn first_failure(&self) -> Option<(usize, &CaseResult<'a>)> {
        self.results.iter().enumerate().find(|(_, it)| !it.is_pass())
    }

    /// A mark for each case. Only the first fault has advice and a figure.
    pub(crate) fn marks(&self) -> Marks {
        let first = self.first_failure().map(|it| it.0);
        let part = |(index, result): (usize, &CaseResult)| {
            let mut fault = result.fault();
            if let Some(fault) = fault.as_mut().filter(|_| first == Some(index)) {
                advice::add(fault, result, &self.results);
                fault.figure = result.figure();
            }
            let untitled = || t!("grading-case-untitled", subject = result.subject_kind());
            let name = result.case.subject.title().map_or_else(untitled, String::from);
            MarkedPart { name, score: fault.is_none().into(), max: 1, fault }
        };
        Marks { parts: self.results.iter().enumerate().map(part).collect() }
    }
}
