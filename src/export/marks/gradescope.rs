//! One submission's marks as the `results.json` that Gradescope's autograder reads.

use serde_json::json;

use super::Assessment;
use crate::lesson::{MarkedPart, Marks, grading::TestSuite};

/// Every text is declared as plain, since some of it is a program's own output.
pub(crate) fn gradescope(suite: &TestSuite, marks: &Marks) -> String {
    let test = |MarkedPart { name, score, max, fault }: &MarkedPart| {
        let output = fault.as_ref().map(|it| {
            let errors = (!it.errors.is_empty())
                .then(|| format!("\n\n{}\n{}", t!("marks-standard-error"), it.errors));
            it.sentences.join("\n") + &errors.unwrap_or_default()
        });
        json!({
            "name": name,
            "score": score,
            "max_score": max,
            "status": if fault.is_none() { "passed" } else { "failed" },
            "output": output.unwrap_or_default(),
        })
    };
    let results = json!({
        "output": Assessment::of_programs(suite).summary,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": marks.parts.iter().map(test).collect::<Vec<_>>(),
    });
    format!("{results:#}\n")
}
