//! Writes the sheets and the answer key as HTML, which any browser can print.

use std::fmt::Write;

use super::{HomeworkAssignment, SearchAnswers, StudentPaper};
use crate::deck::QrModules;
use crate::export::html::{self, with_emphasis};
use crate::export::picture::{self, PictureOptions, PictureSize};
use crate::format::escape_xml;
use crate::graph::MazeOrGraph;
use crate::maze::Direction;
use crate::search::StepTable;
use crate::theme::Theme;
use crate::words::series;

const STYLE: &str = "\
@page { margin: 10mm }
body { font: 10pt/1.3 Inter, 'Segoe UI', Helvetica, Arial, sans-serif; max-width: 180mm; margin: auto }
article + article { break-before: page }
h1 { font-size: 14pt; margin: 0 }
p { margin: 1.5mm 0 }
header { display: flex; gap: 6mm; align-items: center }
header > svg { flex: none; width: 78mm; height: auto }
header.nodes { flex-direction: column-reverse; gap: 0 } header.nodes > svg { width: 140mm }
table { border-collapse: collapse; width: 100% }
tr { break-inside: avoid }
th, td { border: 0.2mm solid #777; padding: 0 2mm; height: 5mm; text-align: left; white-space: pre-wrap }
th:nth-child(1) { width: 8mm } th:nth-child(2) { width: 16mm } th:nth-child(3) { width: 42mm }
thead td, td[colspan] { border: none; padding: 0; white-space: normal }
thead td { font-size: 8pt; color: #555; text-align: right }
figure { float: right; margin: 0 0 0 2mm; font-size: 7pt; text-align: center }
figure svg { display: block }
td span { white-space: nowrap }
u { display: inline-block; min-width: 14mm; border-bottom: 0.2mm solid; text-decoration: none; font-weight: bold }";

/// One printed page for each student and search. With `is_filled`, it is the answer key.
pub(super) fn html(
    assignment: &HomeworkAssignment,
    papers: &[StudentPaper],
    is_filled: bool,
) -> String {
    let mut page = String::new();
    let canvas = PictureSize { width: 640, height: None };
    let options =
        PictureOptions { size: canvas, theme: Theme::Projector, ..PictureOptions::default() };
    for paper in papers {
        let (student, rules) = (&paper.student.name, rules(assignment, paper));
        let link = paper.link.as_deref().filter(|_| !is_filled && assignment.site.is_some());
        let qr = link.and_then(qr_figure).unwrap_or_default();
        for answers in &paper.answers {
            let (search, how) = (answers.algorithm.title, paragraph(&answers.instructions));
            let heading = escape_xml(&if is_filled {
                t!("homework-key-heading", student = student, search = search)
            } else {
                t!("homework-sheet-heading", student = student, search = search)
            });
            let estimates = answers.algorithm.frontier.uses_estimate();
            let rulers = paper.subject.level().is_some();
            let maze = picture::svg(
                &paper.subject,
                &[],
                &PictureOptions { estimates, rulers, ..options.clone() },
            );
            let (class, kind) = if rulers { ("cells", "maze") } else { ("nodes", "graph") };
            let whose = t!("homework-table-heading", student = student, search = search);
            let table = table(answers, is_filled, kind, &escape_xml(&whose));
            _ = writeln!(
                page,
                "<article>\n<header class=\"{class}\">{maze}<div>{qr}<h1 dir=\"auto\">{heading}</h1>{rules}{how}</div></header>\n{table}</article>"
            );
        }
    }
    let title = if is_filled { t!("homework-key-title") } else { t!("homework-sheets-title") };
    html::document(&title, STYLE, &page)
}

fn paragraph(message: &str) -> String {
    format!("<p>{}</p>", with_emphasis(message))
}

fn qr_figure(link: &str) -> Option<String> {
    /// A phone reads modules of this size from a printed page, in millimetres.
    const MODULE: f32 = 0.5;
    let modules = QrModules::new(link)?;
    let (side, path, link) = (modules.side, modules.svg_path(), escape_xml(link));
    let width = MODULE * side as f32;
    let [label, caption] =
        [t!("homework-qr-label"), t!("homework-qr-caption")].map(|it| escape_xml(&it));
    Some(format!(
        "<figure><a href=\"{link}\"><svg width=\"{width}mm\" height=\"{width}mm\" viewBox=\"0 0 {side} {side}\" role=\"img\" aria-label=\"{label}\">\
         <path shape-rendering=\"crispEdges\" d=\"{path}\"/></svg></a>{caption}</figure>"
    ))
}

fn rules(assignment: &HomeworkAssignment, paper: &StudentPaper) -> String {
    let mut rules = Vec::new();
    match &paper.subject {
        MazeOrGraph::Maze(level) => {
            let (start, hostage) = (level.maze.rescuer, level.maze.hostages[0]);
            let ways = series(assignment.requirements.order.directions().map(Direction::label));
            rules.push(t!("homework-maze-ends", start = start, hostage = hostage));
            rules.push(t!("homework-maze-order", ways = ways));
            if level.maze.has_mud() {
                rules.push(t!("homework-sheet-mud-cost", mud = level.header.mud.to_string()));
            }
        }
        MazeOrGraph::Graph(graph) => {
            let [start, goal] =
                [Some(graph.start), graph.goal].map(|it| it.map_or("", |it| &graph.node(it).name));
            rules.push(t!("homework-graph-ends", start = start, goal = goal));
            rules.push(t!("homework-graph-order"));
        }
    }
    rules.push(t!("homework-spare-rows"));
    rules.iter().map(|it| paragraph(it)).collect()
}

/// The step table, and the questions under it. A browser prints a table's head on each of its pages,
/// so `whose` goes there, and the questions are its last row.
fn table(answers: &SearchAnswers, is_filled: bool, kind: &str, whose: &str) -> String {
    let table = if is_filled { &answers.table } else { &answers.blank_table };
    let mut section =
        format!("<table>\n<thead><tr><td colspan=\"4\" dir=\"auto\">{whose}</td></tr><tr>");
    section.extend(table.headings.iter().map(|it| format!("<th>{}</th>", with_emphasis(it))));
    section += "</tr></thead>\n";
    for row in &table.rows {
        let cells =
            row.each_ref().map(|it| with_emphasis(it).replace(StepTable::GAP, "</span>   <span>"));
        let cells = cells.join("</span></td><td><span>");
        _ = writeln!(section, "<tr><td><span>{cells}</span></td></tr>");
    }
    let SearchAnswers { steps, cost, visited, route, .. } = answers;
    let blank = |answer: &dyn ToString| {
        format!("<u>{}</u>", if is_filled { answer.to_string() } else { "&nbsp;".into() })
    };
    let (steps, cost, visited) = (blank(steps), blank(cost), blank(visited));
    let questions =
        t!("homework-questions", steps = steps, cost = cost, visited = visited, subject = kind);
    _ = writeln!(section, "<tr><td colspan=\"4\">{}", paragraph(&questions));
    if is_filled {
        _ = writeln!(section, "{}", paragraph(&t!("homework-route", route = route)));
    }
    section + "</td></tr>\n</table>\n"
}
