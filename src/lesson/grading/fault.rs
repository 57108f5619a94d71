//! Says in words why one run failed. It states only what was seen, and leaves causes to `advice`.

use super::case::{CaseKind, CaseResult};
use super::output::RunTrouble;
use crate::format::{TraceText, UnreadLine};
use crate::lesson::{Fault, FaultFigure};
use crate::search::WrongStep;
use crate::words::{quoted, sentences};

impl CaseResult<'_> {
    /// `None` if it passed.
    pub(super) fn fault(&self) -> Option<Fault> {
        let trouble = self.output.trouble.as_ref().map(|it| self.trouble_fault(it));
        let mut fault = match (self.search_mistake().map(|it| self.step_fault(it)), trouble) {
            (Some(mut step), Some(trouble)) => {
                step.sentences.extend(trouble.sentences.into_iter().take(1));
                step
            }
            (Some(fault), None) | (None, Some(fault)) => fault,
            (None, None) => self.missing_trace().or_else(|| self.answer_fault())?,
        };
        if self.output.ignored_its_input && self.output.trouble.is_none() {
            fault.sentences.push(t!("grading-ignored-input", subject = self.subject_kind()));
        }
        fault.errors.clone_from(&self.output.errors);
        Some(fault)
    }

    /// `None` if the trace has nothing to show.
    pub(super) fn figure(&self) -> Option<FaultFigure> {
        if self.wrong_step.is_some() && self.search_mistake().is_none() {
            return None;
        }
        let search = (self.search.algorithm, &self.search.space, self.case.ties);
        let (nodes, fault) = (&self.trace.nodes, self.wrong_step.as_ref());
        FaultFigure::new(&self.case.subject, search, nodes, fault)
    }

    /// A line that looks like a node but was not read. One that names a legal node is the likeliest,
    /// so it comes first. Only lines between the last right node and the wrong one count.
    pub(super) fn unread_line_at(&self, fault: &WrongStep) -> Option<UnreadLine> {
        let line_of = |step: usize| self.trace.lines.get(step.checked_sub(1)?).copied();
        let (after, before) =
            (line_of(fault.step - 1).unwrap_or(0), line_of(fault.step).unwrap_or(u32::MAX));
        let unread = self.output.text.unread_nodes(&self.search.space, &self.trace);
        let near = unread.skip_while(|it| it.line <= after).take_while(|it| it.line < before);
        near.min_by_key(|it| !it.is_among(&fault.legal))
    }

    /// What a run that passed should still know: it may not have been judged on what its author meant.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let text = &self.output.text;
        let mut unread = text.unread_nodes(&self.search.space, &self.trace);
        let bare = unread.find(|it| !it.text.contains(char::is_alphabetic));
        let answer =
            self.trace.answers.is_empty().then(|| text.unread_answer(&self.trace)).flatten();
        let deaf = t!("grading-ignored-input-warning", subject = self.subject_kind());
        let lines = [bare.map(|it| self.not_a_node(&it)), answer.map(|it| not_an_answer(&it))];
        lines.into_iter().flatten().chain(self.output.ignored_its_input.then_some(deaf)).collect()
    }

    fn step_fault(&self, step: &WrongStep) -> Fault {
        let (number, why) = (step.step.to_string(), &step.message);
        let sentence = match self.trace.lines.get(step.step - 1).map(u32::to_string) {
            Some(line) => t!("grading-wrong-step-on-line", step = number, line = line, why = why),
            None => t!("grading-wrong-step", step = number, why = why),
        };
        let mut fault = Fault::new(Fault::kind_of_step(step, &self.search.space), sentence);
        if let Some(unread) = self.unread_line_at(step) {
            fault.sentences.push(self.not_a_node(&unread));
            if unread.is_among(&step.legal) {
                fault.kind = t!("grading-kind-unreadable");
            }
        }
        fault
    }

    fn not_a_node(&self, unread: &UnreadLine) -> String {
        let (kind, form) = (self.subject_kind(), TraceText::node_form(&self.search.space));
        let (line, text) = (unread.line.to_string(), quoted(&unread.text));
        t!("grading-not-a-node", subject = kind, line = line, text = text, form = form)
    }

    fn trouble_fault(&self, trouble: &RunTrouble) -> Fault {
        let (space, kind) = (&self.search.space, self.subject_kind());
        let sentence = t!("lesson-sentence", clause = trouble);
        let has_searched_all =
            self.wrong_step.is_none() && space.seeks_a_goal() && self.case.best_routes().is_none();
        let trouble = match trouble {
            RunTrouble::CannotStart { .. } | RunTrouble::NotCopied(_) => {
                return Fault::new(t!("grading-kind-cannot-run"), sentence);
            }
            RunTrouble::NotRun => return Fault::new(t!("grading-kind-not-run"), sentence),
            RunTrouble::Crashed(_) if self.trace.nodes.is_empty() => "early-error",
            RunTrouble::Crashed(_) => "crash",
            RunTrouble::TimedOut { .. } => "timeout",
            RunTrouble::Flooded { .. } => "flood",
        };
        let name = if has_searched_all {
            t!("grading-kind-trouble-without-route", trouble = trouble)
        } else if self.case.kind == CaseKind::Large {
            t!("grading-kind-trouble-on-large", trouble = trouble, subject = kind)
        } else {
            t!("grading-kind-trouble", trouble = trouble)
        };
        let mut fault = Fault::new(name, sentence);
        fault.sentences.push(match self.trace.nodes.last().and_then(|it| it.node()) {
            _ if has_searched_all => t!("grading-had-run-out", subject = kind),
            Some(last) => {
                let (nodes, last) = (self.trace.nodes.len(), space.name_in_sentence(last));
                t!("grading-had-listed", subject = kind, nodes = nodes, last = last)
            }
            None => t!("grading-had-listed-none", subject = kind),
        });
        fault
    }

    fn missing_trace(&self) -> Option<Fault> {
        self.wrong_step.as_ref()?;
        let lack = self.output.text.lack_of_nodes(&self.search.space);
        Some(Fault::new(t!("grading-kind-unreadable"), t!("grading-no-trace", lack = lack)))
    }

    fn answer_fault(&self) -> Option<Fault> {
        if let Some((line, why)) = self.answer.wrong() {
            let place = t!("grading-wrong-answer", line = line.to_string());
            return Some(Fault::new(&why.kind, sentences([&place, &why.message])));
        }
        self.lacks_answer().then(|| {
            let form = match self.output.text.unread_answer(&self.trace) {
                Some(unread) => not_an_answer(&unread),
                None => t!("grading-answer-form"),
            };
            Fault::new(t!("grading-kind-no-answer"), sentences([t!("grading-lacks-answer"), form]))
        })
    }
}

fn not_an_answer(unread: &UnreadLine) -> String {
    t!("grading-not-an-answer", line = unread.line.to_string(), text = quoted(&unread.text))
}
