//! Gives the letters, formulas and links of one line their places.

use unicode_bidi::ParagraphBidiInfo;

use super::line_breaking::{self, ItemKind, LineItem};
use super::maths::Formula;
use super::{DisplayList, FontFace, LinkArea, TextColourRole, TextRect, TextRun, text_width};
use crate::theme::{kerned_width, text};

// In ems.
pub(super) const LINE_HEIGHT: f32 = 1.25;
/// How far the baseline lies below the middle of a line.
const BASELINE_DROP: f32 = 0.36;
const FORMULA_MARGIN: f32 = 0.08;
const UNDERLINE_DROP: f32 = 0.14;
const UNDERLINE_THICKNESS: f32 = 0.05;

/// Draws a line with its top left at the origin, and gives its height. Both are in ems.
pub(super) fn set_line(items: &[LineItem]) -> (DisplayList, f32) {
    let above = LINE_HEIGHT / 2.0 + BASELINE_DROP + drop(items);
    let below =
        formulas(items).map(|it| it.below).fold(LINE_HEIGHT / 2.0 - BASELINE_DROP, f32::max);
    let (mut shapes, mut pen, height) = (DisplayList::default(), 0.0, above + below);
    let runs: Vec<_> = items.chunk_by(is_same_run).collect();
    let levels: Vec<_> = runs.iter().map(|run| run[0].level).collect();
    // The runs are placed from left to right, but listed in the order in which they are read.
    let mut placed = vec![DisplayList::default(); runs.len()];
    let order = ParagraphBidiInfo::reorder_visual(&levels);
    for stretch in order.chunk_by(|&a, &b| runs[a][0].link == runs[b][0].link) {
        let x = pen;
        for &index in stretch {
            pen += add_run(&mut placed[index], runs[index], (pen, above));
        }
        if let Some(url) = runs[stretch[0]][0].link {
            let width = pen - x;
            let underline = [x, above + UNDERLINE_DROP, width, UNDERLINE_THICKNESS];
            shapes.fill(underline, TextColourRole::Emphasis);
            shapes
                .links
                .push(LinkArea { area: TextRect { x, y: 0.0, width, height }, url: url.into() });
        }
    }
    for run in placed {
        shapes.fills.extend(run.fills);
        shapes.runs.extend(run.runs);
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
            if (face, tone, a.link, a.level) == (next_face, next_tone, b.link, b.level)
    )
}

/// Adds one formula, or letters that look alike, and gives the width.
fn add_run(shapes: &mut DisplayList, run: &[LineItem], (x, baseline): (f32, f32)) -> f32 {
    match run[0].kind {
        ItemKind::Letter(_, face, tone) => {
            let whole: String = run.iter().map(LineItem::as_letter).collect();
            let text = whole.trim_matches(' ');
            let (shown, without_left_spaces) = if run[0].level.is_rtl() {
                (text::as_right_to_left_run(text), whole.trim_end_matches(' '))
            } else {
                (text.into(), whole.trim_start_matches(' '))
            };
            let x = x + (whole.len() - without_left_spaces.len()) as f32 * text_width(" ", face);
            if !text.is_empty() {
                shapes.runs.push(TextRun { x, baseline, size: 1.0, text: shown, face, tone });
            }
            return line_breaking::width(run) - text_width(text, face) + kerned_width(text, face);
        }
        ItemKind::Formula(formula) => shapes.append(&formula.shapes, (x, baseline), 1.0),
        ItemKind::LineBreak => {}
    }
    run[0].width
}

/// Ends the last run in an ellipsis, and shortens it so that both stay between 0 and `right`.
pub(super) fn end_in_ellipsis(shapes: &mut DisplayList, right: f32) {
    let Some(mut last) = shapes.runs.pop() else { return };
    let width = |run: &TextRun| kerned_width(&run.text, run.face) * run.size;
    let (is_leftwards, start) = (text::is_right_to_left(&last.text), last.x + width(&last));
    let mut room = if is_leftwards { start } else { right - last.x } / last.size - 1.0;
    let fits = |(_, width): &(char, f32)| {
        room -= width;
        room >= 0.0
    };
    let kept = last.text.chars().zip(text::letter_widths(&last.text, last.face)).take_while(fits);
    last.text = kept.map(|(letter, _)| letter).collect::<String>().trim_end().into();
    let x = if is_leftwards {
        last.text = text::as_right_to_left_run(&last.text);
        last.x = start - width(&last);
        last.x - last.size
    } else {
        last.x + width(&last)
    };
    let (x, face, tone) =
        (x.min(right - last.size).max(0.0), FontFace::Regular, TextColourRole::Muted);
    let ellipsis = TextRun { x, text: "…".into(), face, tone, ..last };
    shapes.runs.extend((!last.text.is_empty()).then_some(last));
    shapes.runs.push(ellipsis);
}
