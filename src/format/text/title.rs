//! Tells a plain title from the first row of a grid.

use crate::format::{
    Alphabet,
    lines::{SHEET_SEPARATORS, tokens},
};

/// Whether a line has a word that is not made of tiles, and no sign of being a row.
pub(super) fn is_title<'a>(
    line: &str,
    below: impl Iterator<Item = &'a str> + Clone,
    alphabet: &Alphabet,
) -> bool {
    // A comment has one `#`, and a row that begins with a wall has more.
    let line = line.strip_prefix("# ").filter(|it| it.contains(char::is_lowercase)).unwrap_or(line);
    let width = |line: &str| line.trim_end().chars().count();
    let is_as_wide = below.clone().next().is_none_or(|next| width(next) == width(line));
    let has_word = tokens(line).filter(|it| is_word(it)).any(|word| {
        !alphabet.is_row(word) || !alphabet.has_legend() && is_prose(word, line, is_as_wide)
    });
    // In another alphabet, the rows below have its letters too.
    let shares_letters = || {
        let is_foreign = |c: &char| !alphabet.is_row(c.encode_utf8(&mut [0; 4]));
        let letters: Vec<char> = line.chars().filter(is_foreign).take(16).collect();
        is_as_wide && below.clone().any(|row| row.contains(&letters[..]))
    };
    has_word
        && !line.contains(['#', '.', ':'])
        && !is_row_of_words(line, below.clone(), alphabet)
        && !shares_letters()
}

fn is_word(token: &str) -> bool {
    token.chars().filter(|c| c.is_alphabetic()).count() > 2
}

/// For a word that is all tiles, such as "Easy". With `G` for a hostage, many are.
fn is_prose(word: &str, line: &str, is_as_wide: bool) -> bool {
    let is_capitalized =
        word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
    if word.contains(['g', 'G']) {
        is_capitalized || !is_as_wide && !line.contains("  ")
    } else {
        is_capitalized && !is_as_wide
    }
}

/// A spreadsheet whose cells are words has them in its first row too.
fn is_row_of_words<'a>(
    line: &str,
    below: impl Iterator<Item = &'a str>,
    alphabet: &Alphabet,
) -> bool {
    let has_words = |row: &str| {
        row.contains(SHEET_SEPARATORS) && tokens(row).any(|it| is_word(it) && !alphabet.is_row(it))
    };
    tokens(line).any(|word| is_word(word) && alphabet.role(word).is_some())
        || line.contains(SHEET_SEPARATORS) && below.take(4).any(has_words)
}
