//! The panels of a pane: counters, the frontier, the sentence and the code; and the verdict.

use super::SearchComparison;
use crate::deck::{
    PageRect, TextArea,
    rich_text::{self, RichText},
};
use crate::drawing::{FrontierChip, FrontierChipKind, LabelledCount};
use crate::game::kit::ui::*;
use crate::game::prelude::*;
use crate::search::{self, CellNaming, Playhead};

// The room that each panel takes, in multiples of the font size.
pub(super) const COUNTER: f32 = 2.8;
pub(super) const FRONTIER: f32 = 3.3;
pub(super) const SENTENCE: f32 = 3.2;
pub(super) const CODE: Vec2 = Vec2::new(18.5, 9.7);

fn label_size(size: f32) -> f32 {
    (size * 0.75).max(11.0)
}

fn label(words: String, size: f32) -> Element {
    text(words, label_size(size)).muted().one_line()
}

pub(super) fn counter_width(size: f32) -> f32 {
    (4.1 * size).max(52.0)
}

pub(super) fn counters(playhead: &Playhead, size: f32, width: f32) -> Element {
    let counter = |LabelledCount { name, value, is_result }| {
        let value = text(value, size * 1.3).bold().colour(if is_result {
            UiColour::Accent
        } else {
            UiColour::Text
        });
        column().centered().with(value.one_line()).with(label(name, size))
    };
    let line =
        row().gap(size * 0.8).node(|node| node.justify_content = JustifyContent::SpaceEvenly);
    line.with_all(
        LabelledCount::from_playhead(playhead, (width / counter_width(size)) as usize)
            .into_iter()
            .map(counter),
    )
}

pub(super) fn frontier(playhead: &Playhead, naming: CellNaming, size: f32, width: f32) -> Element {
    let entry = |it: FrontierChip| {
        let (fill, ink, edge) = match it.kind {
            FrontierChipKind::Removed if !it.text.is_empty() => {
                (UiColour::Clear, UiColour::Muted, UiColour::Faint)
            }
            FrontierChipKind::Removed | FrontierChipKind::Overflow => {
                (UiColour::Clear, UiColour::Muted, UiColour::Clear)
            }
            FrontierChipKind::Waiting => {
                (UiColour::Frontier, UiColour::OnFrontier, UiColour::Clear)
            }
            FrontierChipKind::Added => (UiColour::Accent, UiColour::OnAccent, UiColour::Clear),
        };
        let width = it.width() * 0.9 * size;
        chip(it.text, size, fill, ink)
            .padding(0.0, 0.0)
            .width(width)
            .when(edge != UiColour::Clear, |it| it.border(edge, 1.5))
    };
    let chips = FrontierChip::row(playhead, naming, width / (0.9 * size)).into_iter().map(entry);
    let heading = playhead.trace().algorithm().frontier.heading();
    let fitting = (width / rich_text::text_width(&heading, FontFace::Regular)).floor();
    let heading = text(&heading, label_size(size).min(fitting)).muted().one_line();
    column()
        .gap(size * 0.2)
        .height(FRONTIER * size)
        .with(heading)
        .with(row().gap(size * 0.18).with_all(chips))
}

pub(super) fn sentence(playhead: &Playhead, naming: CellNaming, size: f32, room: Vec2) -> Element {
    let area =
        TextArea::new(PageRect { x: 0.0, y: 0.0, width: room.x, height: room.y }, (size, 9.0));
    let words = plain_text_block(area, &playhead.sentence(naming), FontFace::Regular);
    row().width(room.x).height(room.y).with(words)
}

pub(super) fn code(playhead: &Playhead, size: f32) -> Element {
    let area = PageRect { x: 0.0, y: 0.0, width: CODE.x * size, height: CODE.y * size };
    let code =
        RichText::pseudocode(&playhead.trace().listing().lines, &playhead.pseudocode_lines());
    row()
        .width(area.width)
        .height(area.height)
        .with(laid_out_text(area, &TextArea::new(area, (size, 7.0)).lay_out(&code, 0)))
}

/// It keeps its room while the searches run, so that nothing moves when it appears.
pub(super) fn verdict(comparison: &SearchComparison, size: f32, width: f32) -> Option<Element> {
    let traces = comparison.traces();
    let is_faulted = traces.iter().any(|it| it.ruling().is_some() && !it.is_complete());
    let (words, ink, sign) = match comparison.exercise_status() {
        Some((true, words)) => (words, UiColour::Good, Some(picture(Sprite::Right, size * 1.4))),
        Some((false, words)) => (words, UiColour::Text, None),
        None if !comparison.setup.shows(ComparisonPanel::Verdict) || traces.is_empty() => {
            return None;
        }
        None if !comparison.has_ended() => (String::new(), UiColour::Good, None),
        None => (
            search::compare_searches(&traces),
            if is_faulted { UiColour::Danger } else { UiColour::Good },
            None,
        ),
    };
    let height = verdict_height(size);
    let area = PageRect { x: 0.0, y: 0.0, width: width - 2.0 * size, height };
    let lines = TextArea::new(area, (size, 9.0)).lay_out_plain(&words, FontFace::Bold).shapes.runs;
    let size = lines.first().map_or(size, |it| it.size);
    let words = text(&words, size).bold().colour(ink).centered().announce(&words);
    Some(row().centered().gap(6.0).height(height).with_all(sign).with(words))
}

pub(super) fn verdict_height(size: f32) -> f32 {
    2.6 * size
}
