//! What `grade --json` prints of one program or trace.

use serde::Serialize;

use crate::cli::output::NodeJson;
use crate::format;
use crate::lesson::Marks;
use crate::lesson::grading::{AnswerVerdict, CaseResult, ProgramGrade, TestSuite};
use crate::words::sentences;

/// All but the score tells of the first case that fails.
#[derive(Serialize)]
pub(super) struct GradeJson<'a> {
    legal: bool,
    step: Option<usize>,
    looks_like: Option<&'static str>,
    answer: &'static str,
    score: u32,
    max: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<Vec<NodeJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<String>,
}

impl<'a> GradeJson<'a> {
    pub(super) fn new(suite: &TestSuite, grade: &'a ProgramGrade, marks: &Marks) -> Self {
        let failure = grade.first_failure().map(|it| it.1);
        let wrong_step = failure.and_then(|run| Some((run, run.wrong_step.as_ref()?)));
        let unanswered = || grade.results.iter().find(|it| it.trace.answers.is_empty());
        Self {
            legal: failure.is_none(),
            step: wrong_step.map(|(_, it)| it.step),
            looks_like: failure.and_then(CaseResult::looks_like).map(|it| it.name),
            answer: failure
                .or_else(unanswered)
                .map_or(&AnswerVerdict::Right, |it| &it.answer)
                .into(),
            score: marks.score(),
            max: marks.max(),
            seed: suite.seed,
            expected: wrong_step.map(|(run, it)| {
                it.legal.iter().map(|&node| NodeJson::new(&run.search.space, node)).collect()
            }),
            message: marks.first_fault().map(|(_, fault)| sentences(&fault.sentences)),
            maze: failure
                .filter(|_| suite.seed.is_some())
                .map(|it| format::subject_text(&it.case.subject)),
        }
    }
}
