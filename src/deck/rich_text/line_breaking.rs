//! Measures letters and formulas, and chooses where their lines end. Widths are in ems.

use unicode_bidi::Level;

use super::blocks::Inline;
use super::maths::Formula;
use super::{FontFace, TextColourRole};
use crate::theme::text;

/// The least that a line is made of.
#[derive(Clone, Copy)]
pub(super) struct LineItem<'a> {
    pub kind: ItemKind<'a>,
    pub width: f32,
    pub link: Option<&'a str>,
    /// Which way it runs, and how deeply it lies in text that runs the other way.
    pub level: Level,
    /// A line may begin with it, though no space comes before it.
    starts_a_word: bool,
}

#[derive(Clone, Copy)]
pub(super) enum ItemKind<'a> {
    Letter(char, FontFace, TextColourRole),
    Formula(&'a Formula),
    LineBreak,
}

impl<'a> LineItem<'a> {
    fn new(kind: ItemKind<'a>, width: f32, link: Option<&'a str>) -> Self {
        Self { kind, width, link, level: Level::ltr(), starts_a_word: false }
    }

    /// In a font that has it. A control character becomes a space.
    pub(super) fn letter(letter: char, face: FontFace, tone: TextColourRole) -> Self {
        let letter = if letter.is_control() { ' ' } else { letter };
        let (face, width) = face.for_letter(letter);
        Self::new(ItemKind::Letter(letter, face, tone), width, None)
    }

    pub(super) fn ellipsis() -> Self {
        Self::letter('…', FontFace::Regular, TextColourRole::Muted)
    }

    /// A formula counts as a number: its parts keep their order, but it sets no direction.
    pub(super) fn as_letter(&self) -> char {
        match self.kind {
            ItemKind::Letter(letter, ..) => letter,
            ItemKind::Formula(_) => '0',
            ItemKind::LineBreak => ' ',
        }
    }

    fn is_space(&self) -> bool {
        matches!(self.kind, ItemKind::Letter(' ', ..))
    }

    fn is_line_break(&self) -> bool {
        matches!(self.kind, ItemKind::LineBreak)
    }
}

/// A paragraph runs the way that most of its words do.
pub(super) fn items(content: &[Inline]) -> Vec<LineItem<'_>> {
    items_in_direction(content, text::is_right_to_left)
}

/// Code runs from left to right, whatever its comments say.
pub(super) fn code_items(content: &[Inline]) -> Vec<LineItem<'_>> {
    items_in_direction(content, |_| false)
}

fn items_in_direction(content: &[Inline], is_right_to_left: fn(&str) -> bool) -> Vec<LineItem<'_>> {
    let (mut items, mut link, mut is_code) = (Vec::new(), None, Vec::new());
    for inline in content {
        match inline {
            Inline::Words(span) => {
                let words = span.text.replace(char::is_control, " ");
                let item = |(letter, width)| LineItem {
                    width,
                    link,
                    ..LineItem::letter(letter, span.face, span.tone)
                };
                items.extend(words.chars().zip(text::letter_widths(&words, span.face)).map(item));
            }
            Inline::Formula(it) => items.push(LineItem::new(ItemKind::Formula(it), it.width, link)),
            Inline::LineBreak => items.push(LineItem::new(ItemKind::LineBreak, 0.0, link)),
            Inline::Link(url) => link = url.as_deref(),
        }
        let is_mono = matches!(inline, Inline::Words(span) if span.face == FontFace::Mono);
        is_code.resize(items.len(), is_mono);
    }
    let paragraph: String = items.iter().map(LineItem::as_letter).collect();
    if !paragraph.is_ascii() {
        // The brackets of `pop()` go with its letters, whichever way the sentence runs.
        let as_read = |(letter, is_code): (char, bool)| {
            if is_code && letter.is_ascii_graphic() { 'a' } else { letter }
        };
        let read: String = paragraph.chars().zip(is_code).map(as_read).collect();
        let levels = text::levels(&read, is_right_to_left(&paragraph));
        let breaks = text::breaks_without_spaces(&paragraph);
        for ((item, level), (at, _)) in items.iter_mut().zip(levels).zip(paragraph.char_indices()) {
            (item.level, item.starts_a_word) = (level, breaks.binary_search(&at).is_ok());
        }
    }
    items
}

/// Of a whole paragraph.
pub(super) fn is_right_to_left(items: &[LineItem]) -> bool {
    items.iter().map(|item| item.level).min().is_some_and(|base| base.is_rtl())
}

pub(super) fn width(items: &[LineItem]) -> f32 {
    items.iter().map(|item| item.width).sum()
}

/// The width of the widest line, if nothing is wrapped.
pub(super) fn unwrapped_width(items: &[LineItem]) -> f32 {
    items.split(LineItem::is_line_break).map(width).fold(0.0, f32::max)
}

pub(super) fn widest_word(items: &[LineItem]) -> f32 {
    let spaced = items.split(|it| it.is_space() || it.is_line_break());
    let words = spaced.flat_map(|it| it.chunk_by(|_, next| !next.starts_a_word));
    words.map(width).fold(0.0, f32::max)
}

pub(super) fn count_within(items: &[LineItem], mut room: f32) -> usize {
    let fits = |item: &&LineItem| {
        room -= item.width;
        room >= 0.0
    };
    items.iter().take_while(fits).count()
}

/// Only a line of one item can be wider than `room`.
pub(super) fn wrap<'a>(items: &'a [LineItem<'a>], room: f32) -> Vec<&'a [LineItem<'a>]> {
    let mut lines = Vec::new();
    for mut rest in items.split(LineItem::is_line_break) {
        while let Some(start) = rest.iter().position(|it| !it.is_space()) {
            let end = start + count_on_line(&rest[start..], room);
            lines.push(&rest[start..end]);
            rest = &rest[end..];
        }
    }
    lines
}

/// How many items go on a line: whole words or parts of a formula, or else as much as fits.
fn count_on_line(items: &[LineItem], room: f32) -> usize {
    let most = count_within(items, room).max(1);
    if most == items.len() {
        return most;
    }
    let is_formula = |at: usize| matches!(items[at].kind, ItemKind::Formula(_));
    let may_end = |&at: &usize| {
        items[at].is_space() || items[at].starts_a_word || is_formula(at - 1) && is_formula(at)
    };
    (1..=most).rfind(may_end).unwrap_or(most)
}
