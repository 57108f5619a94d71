//! The panels of a pane: counters, the frontier, the sentence and the code; and the verdict.

use bevy::prelude::*;

use super::Comparison;
use crate::{
    deck::{
        Area, Panel, TextArea,
        prose::{self, Face, Prose},
    },
    drawing::{Chip, ChipKind, Counter},
    game::kit::ui::*,
    search::{self, Naming, Playhead},
    theme::Sprite,
};

// The room that each panel takes, in multiples of the font size.
pub(super) const COUNTER: f32 = 2.8;
pub(super) const FRONTIER: f32 = 3.3;
pub(super) const SENTENCE: f32 = 3.2;
pub(super) const CODE: Vec2 = Vec2::new(18.5, 9.7);

fn label_size(size: f32) -> f32 {
    (size * 0.75).max(11.0)
}

fn label(words: &str, size: f32) -> El {
    text(words, label_size(size)).muted().one_line()
}

pub(super) fn counter_width(size: f32) -> f32 {
    (4.1 * size).max(52.0)
}

pub(super) fn counters(playhead: &Playhead, size: f32, width: f32) -> El {
    let counter = |Counter { name, value, is_result }| {
        let value =
            text(value, size * 1.3).bold().ink(if is_result { Ink::Accent } else { Ink::Text });
        column().centered().with(value.one_line()).with(label(name, size))
    };
    let line =
        row().gap(size * 0.8).node(|node| node.justify_content = JustifyContent::SpaceEvenly);
    line.all(
        Counter::all(playhead, (width / counter_width(size)) as usize).into_iter().map(counter),
    )
}

pub(super) fn frontier(playhead: &Playhead, naming: Naming, size: f32, width: f32) -> El {
    let entry = |it: Chip| {
        let (fill, ink, edge) = match it.kind {
            ChipKind::Gone if !it.text.is_empty() => (Ink::Clear, Ink::Muted, Ink::Faint),
            ChipKind::Gone | ChipKind::Others => (Ink::Clear, Ink::Muted, Ink::Clear),
            ChipKind::Waiting => (Ink::Frontier, Ink::OnFrontier, Ink::Clear),
            ChipKind::New => (Ink::Accent, Ink::OnAccent, Ink::Clear),
        };
        let width = it.width() * 0.9 * size;
        chip(it.text, size, fill, ink)
            .padding(0.0, 0.0)
            .width(width)
            .when(edge != Ink::Clear, |it| it.edge(edge, 1.5))
    };
    let chips = Chip::row(playhead, naming, width / (0.9 * size)).into_iter().map(entry);
    let heading = playhead.trace().algorithm().frontier.heading();
    let fitting = (width / prose::width(&heading, Face::Text)).floor();
    let heading = text(&heading, label_size(size).min(fitting)).muted().one_line();
    column()
        .gap(size * 0.2)
        .height(FRONTIER * size)
        .with(heading)
        .with(row().gap(size * 0.18).all(chips))
}

pub(super) fn sentence(playhead: &Playhead, naming: Naming, size: f32, room: Vec2) -> El {
    let area = TextArea::new(Area { x: 0.0, y: 0.0, width: room.x, height: room.y }, (size, 9.0));
    let words = plain_words(area, &playhead.sentence(naming), Face::Text);
    row().width(room.x).height(room.y).with(words)
}

pub(super) fn code(playhead: &Playhead, size: f32) -> El {
    let area = Area { x: 0.0, y: 0.0, width: CODE.x * size, height: CODE.y * size };
    let code = Prose::code(&playhead.trace().listing().lines, &playhead.lines());
    row()
        .width(area.width)
        .height(area.height)
        .with(set_words(area, &TextArea::new(area, (size, 7.0)).set(&code, 0)))
}

/// It keeps its room while the searches run, so that nothing moves when it appears.
pub(super) fn verdict(comparison: &Comparison, size: f32, width: f32) -> Option<El> {
    let traces = comparison.traces();
    let is_faulted = traces.iter().any(|it| it.ruling().is_some() && !it.is_complete());
    let (words, ink, sign) = match comparison.judgement() {
        Some((true, words)) => (words, Ink::Good, Some(picture(Sprite::Right, size * 1.4))),
        Some((false, words)) => (words, Ink::Text, None),
        None if !comparison.setup.shows(Panel::Verdict) || traces.is_empty() => return None,
        None if !comparison.has_ended() => (String::new(), Ink::Good, None),
        None => (search::verdict(&traces), if is_faulted { Ink::Danger } else { Ink::Good }, None),
    };
    let height = verdict_height(size);
    let area = Area { x: 0.0, y: 0.0, width: width - 2.0 * size, height };
    let lines = TextArea::new(area, (size, 9.0)).set_plain(&words, Face::Bold).lines;
    let size = lines.first().map_or(size, |it| it.size);
    let words = text(&words, size).bold().ink(ink).centered().status(&words);
    Some(row().centered().gap(6.0).height(height).all(sign).with(words))
}

pub(super) fn verdict_height(size: f32) -> f32 {
    2.6 * size
}
