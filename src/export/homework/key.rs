//! The answers as a spreadsheet.

use super::Paper;

/// A line for each student and search. The byte-order mark tells Excel that it is UTF-8.
pub(super) fn csv(papers: &[Paper]) -> String {
    let mut lines =
        vec!["\u{feff}student,file,search,steps,cost,visited,expanded,route".to_owned()];
    for paper in papers {
        let (student, file) = (text(&paper.student), text(&paper.file));
        lines.extend(paper.answers.iter().map(|it| {
            let (name, route) = (it.algorithm.name, text(&it.route));
            format!(
                "{student},{file},{name},{},{},{},{},{route}",
                it.steps, it.cost, it.visited, it.expanded
            )
        }));
    }
    lines.join("\r\n") + "\r\n"
}

/// A field that no spreadsheet takes for a formula.
fn text(words: &str) -> String {
    let guard = if words.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", words.replace('"', "\"\""))
}
