//! The teacher's page: the commonest mistakes, the hardest parts, and every student's marks.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Write};

use super::{Assessment, MarkedStudent, STYLE};
use crate::export::html;
use crate::format::escape_xml;

/// The width of a bar that stands for the whole class, in ems.
const FULL_BAR: f32 = 12.0;
/// So many of the students who made a mistake are linked beside it.
const EXAMPLES: usize = 4;

/// `class` is not empty.
pub(super) fn html(assessment: &Assessment, class: &[MarkedStudent]) -> String {
    let mut scores: Vec<u32> = class.iter().map(|it| it.marks.score()).collect();
    scores.sort_unstable();
    let median = f64::from(scores[(scores.len() - 1) / 2] + scores[scores.len() / 2]) / 2.0;
    let faultless = class.iter().filter(|it| it.marks.first_fault().is_none()).count();
    let overview = t!(
        "marks-class-summary",
        students = class.len(),
        faultless = faultless.to_string(),
        median = median,
        max = class[0].marks.max()
    );
    let mut body = format!(
        "<h1>{}</h1>\n<p class=\"quiet\">{}</p>\n<p>{}</p>\n",
        escape_xml(&assessment.title),
        escape_xml(&assessment.summary),
        escape_xml(&overview),
    );
    if faultless < class.len() {
        let headings = [t!("marks-first-fault"), t!("marks-students"), t!("marks-for-example")];
        body += &table(&t!("marks-commonest"), &headings, mistakes(class));
    }
    let headings = [t!("marks-part"), t!("marks-got-it-right")];
    body += &table(&t!("marks-part-by-part"), &headings, parts(class));
    let headings = [t!("marks-student"), t!("marks-marks"), t!("marks-first-fault")];
    body += &table(&t!("marks-students"), &headings, class.iter().map(student));
    html::document(&t!("marks-class-title", title = assessment.title), STYLE, &body)
}

/// Each row is the markup of its cells.
fn table(title: &str, headings: &[String], rows: impl Iterator<Item = String>) -> String {
    let headings: Vec<_> = headings.iter().map(|it| escape_xml(it)).collect();
    let (title, headings) = (escape_xml(title), headings.join("</th><th>"));
    let mut table = format!("<h2>{title}</h2>\n<table>\n<tr><th>{headings}</th></tr>\n");
    rows.for_each(|row| _ = writeln!(table, "<tr>{row}</tr>"));
    table + "</table>\n"
}

fn mistakes(class: &[MarkedStudent]) -> impl Iterator<Item = String> {
    let mut by_kind = BTreeMap::<&str, Vec<&MarkedStudent>>::new();
    for student in class {
        if let Some((_, fault)) = student.marks.first_fault() {
            by_kind.entry(&fault.kind).or_default().push(student);
        }
    }
    let mut kinds = Vec::from_iter(by_kind);
    kinds.sort_by_key(|(_, students)| Reverse(students.len()));
    kinds.into_iter().map(|(kind, students)| {
        let examples: Vec<_> = students.iter().take(EXAMPLES).map(|it| link(it)).collect();
        format!(
            "<td>{}</td>{}<td>{}</td>",
            escape_xml(kind),
            bar(students.len(), class.len()),
            examples.join(" · ")
        )
    })
}

fn parts(class: &[MarkedStudent]) -> impl Iterator<Item = String> {
    class[0].marks.parts.iter().enumerate().map(|(index, part)| {
        let is_right =
            |it: &&MarkedStudent| it.marks.parts.get(index).is_some_and(|it| it.fault.is_none());
        format!(
            "<td dir=\"auto\">{}</td>{}",
            escape_xml(&part.name),
            bar(class.iter().filter(is_right).count(), class.len())
        )
    })
}

fn student(student: &MarkedStudent) -> String {
    let (marks, link) = (&student.marks, link(student));
    let kind = escape_xml(marks.first_fault().map_or("", |(_, fault)| &fault.kind));
    format!(
        "<td>{link}</td><td class=\"number\">{} / {}</td><td class=\"quiet\">{kind}</td>",
        marks.score(),
        marks.max()
    )
}

fn link(student: &MarkedStudent) -> String {
    let (page, name) = (escape_xml(&student.page), escape_xml(&student.name));
    format!("<a dir=\"auto\" href=\"{page}\">{name}</a>")
}

fn bar(students: usize, all: usize) -> String {
    let width = FULL_BAR * students as f32 / all as f32;
    format!(
        "<td class=\"number\"><span class=\"bar\" style=\"width: {width:.2}em\"></span>{students}</td>"
    )
}
