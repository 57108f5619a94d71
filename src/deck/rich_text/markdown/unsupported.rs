//! Knows the markup of other Markdown dialects by sight, where it is about to be shown as words.

use std::ops::Range;

use super::{comments, source::Source};
use crate::deck::rich_text::error::{Located, MarkupError};

pub(super) const FOOTNOTES: MarkupError =
    MarkupError::Unsupported(message!("deck-text-no-footnotes"));
pub(super) const DIVIDERS: MarkupError =
    MarkupError::Unsupported(message!("deck-text-no-dividers"));

/// `words` is a part of `text` that was read as plain words.
pub(super) fn in_words(text: &str, words: Range<usize>) -> Option<MarkupError> {
    let line_start = text[..words.start].rfind('\n').map_or(0, |at| at + 1);
    let before = text[line_start..words.start].trim();
    let rest = text[words.start..].lines().next().unwrap_or_default();
    let is_dashes = |it: &str| {
        it.contains("--") && it.contains('|') && it.chars().all(|it| "|-: ".contains(it))
    };
    if matches!(before, "-" | "*" | "+") && ["[ ] ", "[x] "].iter().any(|it| rest.starts_with(it)) {
        Some(MarkupError::Unsupported(message!("deck-text-no-check-boxes")))
    } else if before == "\\" && (rest.trim_end() == "[" || rest.starts_with("[ ")) {
        Some(MarkupError::LooseMaths)
    } else if before.is_empty() && is_dashes(rest) {
        Some(MarkupError::TableCells)
    } else if rest.starts_with(comments::OPENING) && !before.ends_with('\\') {
        Some(MarkupError::OpenComment)
    } else if text[words].contains("~~") && rest.matches("~~").count() >= 2 && !rest.contains("~~~")
    {
        Some(MarkupError::Unsupported(message!("deck-text-no-struck-text")))
    } else {
        None
    }
}

/// Finds a line such as `[^1]: A note`, which Markdown may take for a link's address.
pub(super) fn footnote(source: &Source) -> Option<Located<MarkupError>> {
    let is_note = |line: &str| {
        line.starts_with("[^") && line.split_once(']').is_some_and(|it| it.1.starts_with(':'))
    };
    let (at, _) = source.lines().find(|(_, line)| is_note(line))?;
    let is_code = source.code_ranges().iter().any(|code| code.contains(&at));
    (!is_code).then(|| source.error(at, FOOTNOTES))
}
