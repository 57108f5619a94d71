//! Says what is behind a program's first fault, and how to mend it.
//!
//! Advice must be true, so a bug is named only if a model of it gives every trace that the program
//! printed. If the models of several bugs do, all are named, and none is blamed.

mod known_bugs;
mod maze_bugs;
mod models;

use known_bugs::KnownBug;
use models::BugModel;

use super::case::{CaseKind, CaseResult};
use super::output::RunTrouble;
use crate::lesson::Fault;
use crate::maze::{NeighbourOrder, edit::SignedCell};
use crate::search::{ListedNode, TieRule, WrongStep, WrongStepReason};
use crate::words::{capitalized, sentences};

/// Adds to the fault of `failed`, which is the first of `all` that did not pass.
pub(super) fn add(fault: &mut Fault, failed: &CaseResult, all: &[CaseResult]) {
    if let Some(step) = failed.search_mistake() {
        add_for_step(fault, step, failed, all);
    } else if failed.answer.wrong().is_some()
        && let Some(later) = all.iter().find(|it| it.search_mistake().is_some())
        && let [bug] = &Evidence::new(later, all).known_bugs()[..]
    {
        // On a small maze, a bug may show only in the answer.
        blame(fault, bug, "every");
    }
    let kind = failed.subject_kind();
    let is_one_over =
        |it: &CaseResult| it.answer.wrong().is_some_and(|(_, why)| why.is_one_too_many);
    if is_one_over(failed)
        && all.iter().all(|it| is_one_over(it) || it.case.best_routes().is_none())
    {
        fault.kind = t!("grading-kind-one-too-many");
        fault.sentences.push(t!("grading-one-too-many", subject = kind));
    }
    let passes = |kind| all.iter().filter(move |it| it.case.kind == kind).map(CaseResult::is_pass);
    if failed.case.kind == CaseKind::Fresh && !passes(CaseKind::Fresh).any(|it| it) {
        fault.sentences.push(t!("grading-passes-built-in", subject = kind));
    } else if failed.case.kind == CaseKind::Large && failed.search_mistake().is_none() {
        fault.sentences.extend(for_large_case(failed));
    } else if all.len() > 1 && all.iter().all(|it| it.is_pass() || it.case.best_routes().is_none())
    {
        fault.sentences.push(t!("grading-passes-with-route", subject = kind));
    }
}

fn add_for_step(fault: &mut Fault, step: &WrongStep, failed: &CaseResult, all: &[CaseResult]) {
    if failed.unread_line_at(step).is_some_and(|it| it.is_among(&step.legal)) {
        return;
    }
    let evidence = Evidence::new(failed, all);
    let traces = if evidence.0.len() > 1 { "every" } else { "whole" };
    if failed.case.ties == TieRule::Fixed
        && let Some(algorithm) =
            failed.case.algorithms().find(|&it| evidence.fits(BugModel::Search(it)))
    {
        let is_maze = failed.search.space.terrain().is_some();
        let order = NeighbourOrder::all()
            .find(|&it| is_maze && evidence.fits(BugModel::Order(algorithm, it)));
        let asked = failed.search.space.rules().order;
        fault.kind = t!("marks-other-order");
        return fault.sentences.push(match order {
            Some(order) => t!("grading-fits-order", traces = traces, order = order, asked = asked),
            None => t!("grading-fits-other-order", traces = traces, asked = asked),
        });
    }
    match &evidence.known_bugs()[..] {
        [] => fault.sentences.extend(for_reason(step, failed)),
        [bug] => blame(fault, bug, traces),
        [first, others @ ..] => {
            let mistakes = others.iter().fold(first.name.clone(), |first, last| {
                t!("grading-either-mistake", first = first, last = last.name)
            });
            let fits = t!("grading-fits-several-mistakes", traces = traces, mistakes = mistakes);
            fault.sentences.push(fits);
        }
    }
}

/// `traces` is `every`, or `whole` if there is only one.
fn blame(fault: &mut Fault, bug: &KnownBug, traces: &str) {
    let fits = t!("grading-fits-one-mistake", traces = traces, mistake = bug.name);
    fault.kind = capitalized(&bug.name);
    fault.sentences.push(sentences([&fits, &bug.fix]));
}

/// The runs that a bug must explain. The first has a wrong step.
struct Evidence<'a>(Vec<&'a CaseResult<'a>>);

impl<'a> Evidence<'a> {
    fn new(wrong: &'a CaseResult, all: &'a [CaseResult]) -> Self {
        // The large case would take long, and shows nothing that the others do not.
        let tells =
            |it: &&CaseResult| !it.trace.nodes.is_empty() && it.case.kind != CaseKind::Large;
        let others = all.iter().filter(tells).filter(|it| !std::ptr::eq(*it, wrong));
        Self([wrong].into_iter().chain(others).collect())
    }

    fn fits(&self, model: BugModel) -> bool {
        self.0.iter().all(|run| model.gives(run))
    }

    fn known_bugs(&self) -> Vec<KnownBug> {
        let mut bugs = known_bugs::for_search(self.0[0]);
        bugs.retain(|bug| bug.models.iter().any(|&it| self.fits(it)));
        bugs
    }
}

/// The rule that a step broke. It holds whatever the bug is.
fn for_reason(step: &WrongStep, failed: &CaseResult) -> Option<String> {
    let (space, kind) = (&failed.search.space, failed.subject_kind());
    let given = step.given.and_then(|it| it.coords(space));
    let swapped =
        given.map(|it| ListedNode::from_cell(space, SignedCell { row: it.col, col: it.row }));
    Some(match step.reason {
        WrongStepReason::EndsEarly => t!("grading-go-on", subject = kind),
        _ if step.step == 1 && swapped == Some(ListedNode::Node(space.start())) => {
            t!("grading-start-swapped")
        }
        _ if step.step == 1 => t!("grading-start-first", subject = kind),
        WrongStepReason::Outside if given.is_some_and(|it| it.row.min(it.col) == -1) => {
            t!("grading-index-wraps")
        }
        WrongStepReason::Outside => t!("grading-test-inside"),
        WrongStepReason::Wall => t!("grading-skip-walls"),
        WrongStepReason::ListedTooOften { .. } => t!("grading-add-once", subject = kind),
        WrongStepReason::GoalTooSoon => t!("grading-stop-when-taken", subject = kind),
        _ => return None,
    })
}

/// It passed every other case, so the size is to blame.
fn for_large_case(failed: &CaseResult) -> Option<String> {
    let kind = failed.subject_kind();
    let causes = match failed.output.trouble.as_ref()? {
        RunTrouble::TimedOut { .. } => t!("grading-list-as-set", subject = kind),
        RunTrouble::Crashed(_) => t!("grading-size-limits"),
        _ => return None,
    };
    Some(sentences([t!("grading-passes-smaller", subject = kind), causes]))
}
