//! Measures letters and formulas, and chooses where their lines end. Widths are in ems.

use super::blocks::Inline;
use super::maths::Formula;
use super::{FontFace, TextColourRole};

/// The least that a line is made of.
#[derive(Clone, Copy)]
pub(super) struct LineItem<'a> {
    pub kind: ItemKind<'a>,
    pub width: f32,
    pub link: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub(super) enum ItemKind<'a> {
    Letter(char, FontFace, TextColourRole),
    Formula(&'a Formula),
    LineBreak,
}

impl LineItem<'_> {
    /// In a font that has it. A control character becomes a space.
    pub(super) fn letter(letter: char, face: FontFace, tone: TextColourRole) -> Self {
        let letter = if letter.is_control() { ' ' } else { letter };
        let (face, width) = face.for_letter(letter);
        Self { kind: ItemKind::Letter(letter, face, tone), width, link: None }
    }

    pub(super) fn ellipsis() -> Self {
        Self::letter('…', FontFace::Regular, TextColourRole::Muted)
    }

    fn is_space(&self) -> bool {
        matches!(self.kind, ItemKind::Letter(' ', ..))
    }

    fn is_line_break(&self) -> bool {
        matches!(self.kind, ItemKind::LineBreak)
    }
}

pub(super) fn items(content: &[Inline]) -> Vec<LineItem<'_>> {
    let (mut items, mut link) = (Vec::new(), None);
    for inline in content {
        match inline {
            Inline::Words(span) => {
                let item = |it| LineItem { link, ..LineItem::letter(it, span.face, span.tone) };
                items.extend(span.text.chars().map(item));
            }
            Inline::Formula(it) => {
                items.push(LineItem { kind: ItemKind::Formula(it), width: it.width, link });
            }
            Inline::LineBreak => {
                items.push(LineItem { kind: ItemKind::LineBreak, width: 0.0, link });
            }
            Inline::Link(url) => link = url.as_deref(),
        }
    }
    items
}

pub(super) fn width(items: &[LineItem]) -> f32 {
    items.iter().map(|item| item.width).sum()
}

/// The width of the widest line, if nothing is wrapped.
pub(super) fn unwrapped_width(items: &[LineItem]) -> f32 {
    items.split(LineItem::is_line_break).map(width).fold(0.0, f32::max)
}

pub(super) fn widest_word(items: &[LineItem]) -> f32 {
    items.split(|it| it.is_space() || it.is_line_break()).map(width).fold(0.0, f32::max)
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
    let may_end = |&at: &usize| items[at].is_space() || is_formula(at - 1) && is_formula(at);
    (1..=most).rfind(may_end).unwrap_or(most)
}
