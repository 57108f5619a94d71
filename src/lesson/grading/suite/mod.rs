//! The cases that a program is graded on: the user's own, or built-in ones and then fresh ones.

mod graphs;
mod mazes;

use super::case::{CaseKind, GradingCase, GradingRules};
use crate::graph::MazeOrGraph;
use crate::maze::generate::SeededRng;
use crate::search::SearchRuleError;

/// The other generators have the streams below this one.
const STREAM: u64 = 4 << 32;

pub(crate) struct TestSuite {
    pub rules: GradingRules,
    /// Never empty.
    pub cases: Vec<GradingCase>,
    /// `None` if no case is fresh.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct SuiteOptions {
    pub seed: u64,
    /// Graphs take the place of mazes. A program reads one or the other, so no suite has both.
    pub has_graphs: bool,
    pub has_large: bool,
}

impl TestSuite {
    pub(crate) fn single(
        subject: MazeOrGraph,
        rules: GradingRules,
    ) -> Result<Self, SearchRuleError> {
        let cases = vec![GradingCase::new(subject, CaseKind::Given, &rules)?];
        Ok(Self { rules, cases, seed: None })
    }

    /// Teachers mark late work with the seed of the class, so what a seed gives must not change.
    pub(crate) fn new(options: SuiteOptions, rules: GradingRules) -> Result<Self, SearchRuleError> {
        let dice = &mut SeededRng::new(options.seed, STREAM);
        let (built_in, fresh, large) = if options.has_graphs {
            (
                graphs::built_in(),
                graphs::fresh(dice),
                options.has_large.then(|| graphs::large(dice)),
            )
        } else {
            (mazes::built_in(), mazes::fresh(dice), options.has_large.then(|| mazes::large(dice)))
        };
        let all = [
            (CaseKind::BuiltIn, built_in),
            (CaseKind::Fresh, fresh),
            (CaseKind::Large, Vec::from_iter(large)),
        ];
        let all = all
            .into_iter()
            .flat_map(|(kind, subjects)| subjects.into_iter().map(move |it| (it, kind)));
        let cases = all
            .map(|(subject, kind)| GradingCase::new(subject, kind, &rules))
            .collect::<Result<_, _>>()?;
        Ok(Self { rules, cases, seed: Some(options.seed) })
    }

    /// `maze` or `graph`: the key by which a message picks its nouns.
    pub(crate) fn subject_kind(&self) -> &'static str {
        self.cases[0].space().subject_kind()
    }
}

fn titled(subject: impl Into<MazeOrGraph>, title: String) -> MazeOrGraph {
    let mut subject = subject.into();
    *subject.title_mut() = Some(title);
    subject
}
