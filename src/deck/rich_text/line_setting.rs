//! Gives the letters, formulas and links of one line their places.

use super::display_list::BASELINE_DROP;
use super::line_breaking::{self, ItemKind, LineItem};
use super::maths::Formula;
use super::{DisplayList, FontFace, LinkArea, TextColourRole, TextRect, TextRun, text_width};
use crate::theme::kerned_width;

// In ems.
pub(super) const LINE_HEIGHT: f32 = 1.25;
const FORMULA_MARGIN: f32 = 0.08;
const UNDERLINE_DROP: f32 = 0.14;
const UNDERLINE_THICKNESS: f32 = 0.05;

/// Draws a line with its top left at the origin, and gives its height. Both are in ems.
pub(super) fn set_line(items: &[LineItem]) -> (DisplayList, f32) {
    let above = LINE_HEIGHT / 2.0 + BASELINE_DROP + drop(items);
    let below =
        formulas(items).map(|it| it.below).fold(LINE_HEIGHT / 2.0 - BASELINE_DROP, f32::max);
    let (mut shapes, mut pen, height) = (DisplayList::default(), 0.0, above + below);
    for stretch in items.chunk_by(|a, b| a.link == b.link) {
        let x = pen;
        for run in stretch.chunk_by(is_same_run) {
            pen += add_run(&mut shapes, run, (pen, above));
        }
        if let Some(url) = stretch[0].link {
            let width = pen - x;
            let underline = [x, above + UNDERLINE_DROP, width, UNDERLINE_THICKNESS];
            shapes.fill(underline, TextColourRole::Emphasis);
            shapes
                .links
                .push(LinkArea { area: TextRect { x, y: 0.0, width, height }, url: url.into() });
        }
    }
    (shapes, height)
}

/// How far a tall formula pushes a line's letters down.
pub(super) fn drop(items: &[LineItem]) -> f32 {
    let room = LINE_HEIGHT / 2.0 + BASELINE_DROP - FORMULA_MARGIN;
    formulas(items).map(|it| it.above - room).fold(0.0, f32::max)
}

fn formulas<'a>(items: &[LineItem<'a>]) -> impl Iterator<Item = &'a Formula> {
    items.iter().filter_map(|item| match item.kind {
        ItemKind::Formula(formula) => Some(formula),
        _ => None,
    })
}

fn is_same_run(a: &LineItem, b: &LineItem) -> bool {
    matches!(
        (a.kind, b.kind),
        (ItemKind::Letter(_, face, tone), ItemKind::Letter(_, next_face, next_tone))
            if (face, tone) == (next_face, next_tone)
    )
}

/// Adds one formula, or letters that look alike, and gives the width.
fn add_run(shapes: &mut DisplayList, run: &[LineItem], (x, baseline): (f32, f32)) -> f32 {
    match run[0].kind {
        ItemKind::Letter(_, face, tone) => {
            let letter = |it: &LineItem| match it.kind {
                ItemKind::Letter(letter, ..) => letter,
                _ => ' ',
            };
            let whole: String = run.iter().map(letter).collect();
            let text = whole.trim_matches(' ');
            let indent =
                text_width(&whole[..whole.len() - whole.trim_start_matches(' ').len()], face);
            if !text.is_empty() {
                shapes.runs.push(TextRun {
                    x: x + indent,
                    baseline,
                    size: 1.0,
                    text: text.into(),
                    face,
                    tone,
                });
            }
            return line_breaking::width(run) - text_width(text, face) + kerned_width(text, face);
        }
        ItemKind::Formula(formula) => shapes.append(&formula.shapes, (x, baseline), 1.0),
        ItemKind::LineBreak => {}
    }
    run[0].width
}

/// Ends the last run in an ellipsis, and shortens it so that both stay left of `right`.
pub(super) fn end_in_ellipsis(shapes: &mut DisplayList, right: f32) {
    let Some(mut last) = shapes.runs.pop() else { return };
    let letters: Vec<_> =
        last.text.chars().map(|it| LineItem::letter(it, last.face, last.tone)).collect();
    let kept = line_breaking::count_within(&letters, (right - last.x) / last.size - 1.0);
    last.text = last.text.chars().take(kept).collect::<String>().trim_end().into();
    let x =
        (last.x + kerned_width(&last.text, last.face) * last.size).min(right - last.size).max(0.0);
    let (face, tone) = (FontFace::Regular, TextColourRole::Muted);
    let ellipsis = TextRun { x, text: "…".into(), face, tone, ..last };
    shapes.runs.extend((kept > 0).then_some(last));
    shapes.runs.push(ellipsis);
}
