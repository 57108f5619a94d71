//! Where a line may end in scripts that put no spaces between their words.

use std::borrow::Cow;

use icu_segmenter::{LineSegmenter, options::LineBreakOptions};
use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthChar;

/// Whether only knowledge of its language tells where its words end.
fn needs_a_dictionary(letter: char) -> bool {
    matches!(letter.script(), Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar)
}

/// The bytes at which a line may begin, though no space comes before them.
pub(crate) fn breaks_without_spaces(text: &str) -> Vec<usize> {
    breaks_beside(text, |letter| letter.width() == Some(2) || needs_a_dictionary(letter))
}

/// Puts a zero-width space between Thai words, for a painter that knows all other breaks.
pub(crate) fn with_break_marks(text: &str) -> Cow<'_, str> {
    let mut marked = Cow::from(text);
    for at in breaks_beside(text, needs_a_dictionary).into_iter().rev() {
        marked.to_mut().insert(at, '\u{200b}');
    }
    marked
}

fn breaks_beside(text: &str, is_wanted: fn(char) -> bool) -> Vec<usize> {
    if text.is_ascii() || !text.contains(is_wanted) {
        return Vec::new();
    }
    let is_beside = |&at: &usize| {
        let both = text[..at].chars().next_back().zip(text[at..].chars().next());
        both.is_some_and(|(before, after)| before != ' ' && (is_wanted(before) || is_wanted(after)))
    };
    all_breaks(text).into_iter().filter(is_beside).collect()
}

#[cfg(not(target_family = "wasm"))]
fn all_breaks(text: &str) -> Vec<usize> {
    LineSegmenter::new_lstm(LineBreakOptions::default()).segment_str(text).collect()
}

/// The browser has the dictionaries, so they need not be downloaded.
#[cfg(target_family = "wasm")]
fn all_breaks(text: &str) -> Vec<usize> {
    #[wasm_bindgen::prelude::wasm_bindgen(js_namespace = mazeHost)]
    extern "C" {
        /// In bytes of UTF-8.
        #[wasm_bindgen(js_name = wordStarts)]
        fn word_starts(text: &str) -> Vec<usize>;
    }
    let is_inside = |&at: &usize| {
        let (before, after) = text.split_at_checked(at).unwrap_or_default();
        before.ends_with(needs_a_dictionary) && after.starts_with(needs_a_dictionary)
    };
    let segmenter = LineSegmenter::new_for_non_complex_scripts(LineBreakOptions::default());
    let words = text.contains(needs_a_dictionary).then(|| word_starts(text));
    let words = words.into_iter().flatten().filter(is_inside);
    segmenter
        .segment_str(text)
        .chain(words)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}
