//! Which way a text runs, and the invisible marks that tell a painter so.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// Whether a letter runs from right to left. Digits and signs have no direction of their own.
fn own_direction(letter: char) -> Option<bool> {
    match bidi_class(letter) {
        BidiClass::L => Some(false),
        BidiClass::R | BidiClass::AL => Some(true),
        _ => None,
    }
}

fn first_direction(text: &str) -> Option<bool> {
    text.chars().find_map(own_direction)
}

/// Most of its words decide, because an Arabic sentence may well begin with "BFS". A mark of
/// direction at its start overrules them.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    if text.is_ascii() || text.starts_with([LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK]) {
        return text.starts_with(RIGHT_TO_LEFT_MARK);
    }
    let words: Vec<bool> = text.split_whitespace().filter_map(first_direction).collect();
    let leftwards = words.iter().filter(|&&it| it).count();
    leftwards > 0 && 2 * leftwards >= words.len()
}

/// Each letter's level in Unicode's bidirectional algorithm. An odd one runs from right to left.
pub(crate) fn levels(paragraph: &str, is_right_to_left: bool) -> Vec<Level> {
    let base = if is_right_to_left { Level::rtl() } else { Level::ltr() };
    let levels = ParagraphBidiInfo::new(paragraph, Some(base)).levels;
    paragraph.char_indices().map(|(at, _)| levels[at]).collect()
}

/// For a painter that takes a paragraph's direction from its first letter.
pub(crate) fn with_direction_mark(text: Cow<'_, str>) -> Cow<'_, str> {
    match (is_right_to_left(&text), first_direction(&text)) {
        (true, Some(false)) => format!("{RIGHT_TO_LEFT_MARK}{text}").into(),
        (false, Some(true)) => format!("{LEFT_TO_RIGHT_MARK}{text}").into(),
        _ => text,
    }
}

/// For a run that has its place already. In a paragraph from right to left, Parley moves a line that
/// ends in a space and a sign to the left by that space.
pub(crate) fn as_placed_run(run: &str) -> Cow<'_, str> {
    if is_right_to_left(run) { format!("{LEFT_TO_RIGHT_MARK}{run}").into() } else { run.into() }
}

/// For SVG, where a line runs from left to right unless an embedding says otherwise.
pub(crate) fn with_embedding(line: &str, is_right_to_left: bool) -> Cow<'_, str> {
    if is_right_to_left { format!("\u{202b}{line}\u{202c}").into() } else { line.into() }
}

/// A piece of a line, with marks that make any painter draw all of it from right to left.
pub(crate) fn as_right_to_left_run(text: &str) -> String {
    // Between marks, a space would be lost to whoever copies it from a PDF.
    if text.trim().is_empty() {
        return text.into();
    }
    // A vowel sign goes the way of its letter.
    let mut letters = text.chars().filter(|&letter| bidi_class(letter) != BidiClass::NSM);
    let mark = |end: Option<char>| own_direction(end?).is_none().then_some(RIGHT_TO_LEFT_MARK);
    let (first, last) = (mark(letters.clone().next()), mark(letters.next_back()));
    first.into_iter().chain(text.chars()).chain(last).collect()
}
