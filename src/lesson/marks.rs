//! A student's marks and mistakes, in one form for a program and for homework.

use std::sync::Arc;

use crate::graph::MazeOrGraph;
use crate::search::{
    Algorithm, CellNumbers, FrontierKind, ListedNode, SearchSpace, TieRule, Trace, WrongStep,
    WrongStepReason,
};
use crate::words::sentences;

pub(crate) struct Marks {
    /// Never empty.
    pub parts: Vec<MarkedPart>,
}

/// One maze that a program ran on, or one search of a homework.
pub(crate) struct MarkedPart {
    pub name: String,
    pub score: u32,
    pub max: u32,
    pub fault: Option<Fault>,
}

#[derive(Default)]
pub(crate) struct Fault {
    /// A few words that are the same for everyone who makes this mistake.
    pub kind: String,
    /// What went wrong, and then any advice.
    pub sentences: Vec<String>,
    /// The program's standard error.
    pub errors: String,
    pub figure: Option<FaultFigure>,
}

/// The student's search as far as it was right, and the true one.
pub(crate) struct FaultFigure {
    pub subject: MazeOrGraph,
    pub traces: [Arc<Trace>; 2],
    pub numbers: CellNumbers,
}

impl Marks {
    pub(crate) fn score(&self) -> u32 {
        self.parts.iter().map(|it| it.score).sum()
    }

    pub(crate) fn max(&self) -> u32 {
        self.parts.iter().map(|it| it.max).sum()
    }

    pub(crate) fn first_fault(&self) -> Option<(&MarkedPart, &Fault)> {
        self.parts.iter().find_map(|part| Some((part, part.fault.as_ref()?)))
    }

    /// Where it is and all that is said of it, on one line.
    pub(crate) fn first_fault_in_words(&self) -> Option<String> {
        let (part, fault) = self.first_fault()?;
        let error = fault.main_error().map(|it| t!("marks-main-error", error = it));
        let fault = sentences(fault.sentences.iter().chain(&error));
        Some(t!("marks-fault-in-part", part = part.name, fault = fault))
    }
}

impl Fault {
    pub(crate) fn new(kind: impl Into<String>, sentence: impl Into<String>) -> Self {
        Self { kind: kind.into(), sentences: vec![sentence.into()], ..Self::default() }
    }

    /// The line of standard error that most likely names the cause.
    fn main_error(&self) -> Option<&str> {
        const LONGEST: usize = 200;
        let names_one =
            |line: &&str| ["Error", "error", "Exception"].iter().any(|it| line.contains(it));
        let mut lines =
            self.errors.lines().filter(|it| it.starts_with(|first: char| !first.is_whitespace()));
        let line = lines.clone().find(names_one).or_else(|| lines.next_back())?;
        Some(&line[..line.floor_char_boundary(LONGEST)])
    }

    /// The [`Self::kind`] of a wrong step whose cause is not known.
    pub(super) fn kind_of_step(fault: &WrongStep, space: &SearchSpace) -> String {
        let kind = space.subject_kind();
        match fault.reason {
            WrongStepReason::EndsEarly => t!("marks-ends-early"),
            _ if fault.step == 1 => t!("marks-not-the-start", subject = kind),
            WrongStepReason::Outside => t!("marks-outside", subject = kind),
            WrongStepReason::Wall => t!("marks-into-a-wall"),
            WrongStepReason::AlreadyTaken { .. } | WrongStepReason::ListedTooOften { .. } => {
                t!("marks-again-and-again", subject = kind)
            }
            WrongStepReason::Unreached => t!("marks-unreached", subject = kind),
            WrongStepReason::OutOfTurn => t!("marks-out-of-turn", subject = kind),
            WrongStepReason::LosesTie => t!("marks-other-order"),
            WrongStepReason::GoalTooSoon => t!("marks-stops-on-sight", subject = kind),
            WrongStepReason::PastTheGoal => t!("marks-past-the-goal", subject = kind),
        }
    }
}

impl FaultFigure {
    /// A larger maze or graph shows nothing at the size of a page.
    const MAX_CELLS: usize = 3_000;
    const MAX_NODES: usize = 60;

    /// `None` if it is too large to draw.
    pub(super) fn new(
        subject: &MazeOrGraph,
        (algorithm, space, ties): (&'static Algorithm, &Arc<SearchSpace>, TieRule),
        nodes: &[ListedNode],
        fault: Option<&WrongStep>,
    ) -> Option<Self> {
        let most = if subject.graph().is_some() { Self::MAX_NODES } else { Self::MAX_CELLS };
        (space.node_count() <= most).then(|| {
            let theirs = Trace::from_listed(algorithm, space, nodes, fault);
            let traces = [theirs, Trace::record(algorithm, space)].map(Arc::new);
            // Only with fixed ties is our order of marking the student's order of work.
            let numbers = match algorithm.frontier {
                frontier if frontier.uses_cost() => CellNumbers::Cost,
                FrontierKind::Queue | FrontierKind::Path if ties == TieRule::Fixed => {
                    CellNumbers::Order
                }
                _ => CellNumbers::None,
            };
            Self { subject: subject.clone(), traces, numbers }
        })
    }
}
