//! The page that a student gets back. It names nobody else.

use std::fmt::Write;

use super::{Assessment, MarkedStudent, STYLE};
use crate::export::html;
use crate::export::picture::{self, PictureOptions, PictureSize};
use crate::format::escape_xml;
use crate::lesson::{Fault, FaultFigure, MarkedPart};
use crate::search::CellNumbers;
use crate::theme::Theme;
use crate::words::sentences;

pub(super) fn html(assessment: &Assessment, student: &MarkedStudent) -> String {
    let MarkedStudent { name, marks, .. } = student;
    let title = t!("lesson-sentence", clause = assessment.title);
    let mut body = format!(
        "<header><h1 dir=\"auto\">{}</h1><span class=\"score\">{} / {}</span></header>\n<p class=\"quiet\">{}</p>\n",
        escape_xml(name),
        marks.score(),
        marks.max(),
        escape_xml(&sentences([&title, &assessment.summary])),
    );
    let faults = marks.parts.iter().filter_map(|part| Some((part, part.fault.as_ref()?)));
    for (index, (part, fault)) in faults.enumerate() {
        if index == 0 || fault.figure.is_some() {
            body += &explained(part, fault);
        }
    }
    if marks.first_fault().is_none() {
        _ = writeln!(body, "<h2 class=\"pass\">{}</h2>", escape_xml(&t!("marks-all-right")));
    }
    _ = writeln!(body, "<h2>{}</h2>\n<table>", escape_xml(&t!("marks-marks")));
    for MarkedPart { name, score, max, fault } in &marks.parts {
        let (class, sign) = if fault.is_none() { ("pass", '✓') } else { ("fail", '✗') };
        let (name, kind) = (escape_xml(name), escape_xml(fault.as_ref().map_or("", |it| &it.kind)));
        _ = writeln!(
            body,
            "<tr><td class=\"number {class}\">{sign} {score} / {max}</td><td dir=\"auto\">{name}</td><td class=\"quiet\">{kind}</td></tr>"
        );
    }
    let title = t!("marks-student-title", student = name, title = assessment.title);
    html::document(&title, STYLE, &(body + "</table>\n"))
}

fn explained(part: &MarkedPart, fault: &Fault) -> String {
    let (kind, name) = (escape_xml(&fault.kind), escape_xml(&part.name));
    let mut section = format!(
        "<h2><span class=\"fail\">{kind}</span> <span class=\"quiet\">· <span dir=\"auto\">{name}</span></span></h2>\n"
    );
    for sentence in &fault.sentences {
        _ = writeln!(section, "<p>{}</p>", html::sentence(sentence));
    }
    if !fault.errors.is_empty() {
        let lines: Vec<_> = fault.errors.lines().map(escape_xml).collect();
        let label = escape_xml(&t!("marks-its-standard-error"));
        _ = writeln!(section, "<p>{label}</p>\n<pre dir=\"auto\">{}</pre>", lines.join("\n"));
    }
    section.extend(fault.figure.as_ref().map(figure));
    section
}

fn figure(FaultFigure { subject, traces, numbers }: &FaultFigure) -> String {
    let options = PictureOptions {
        size: PictureSize { width: 1280, height: Some(620) },
        theme: Theme::Projector,
        labels: true,
        hides_verdict: true,
        numbers: *numbers,
        arrows: true,
        rulers: subject.level().is_some(),
        ..PictureOptions::default()
    };
    let key =
        if traces[0].is_complete() { t!("marks-figure-right") } else { t!("marks-figure-wrong") };
    let numbers = match numbers {
        CellNumbers::Cost => Some(t!("marks-figure-costs")),
        CellNumbers::Order => Some(t!("marks-figure-order")),
        _ => None,
    };
    let key = escape_xml(&sentences([key].into_iter().chain(numbers)));
    format!("{}<p class=\"quiet\">{key}</p>\n", picture::svg(subject, traces, &options))
}
