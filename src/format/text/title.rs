//! Tells a plain title from the first row of a grid.

use crate::format::{alphabet::Alphabet, lines::tokens};

/// Whether a line has a word that is not made of tiles, and no sign of being a row.
pub(super) fn is_title<'a>(
    line: &str,
    mut below: impl Iterator<Item = &'a str> + Clone,
    alphabet: &Alphabet,
) -> bool {
    // A comment has one `#`, and a row that begins with a wall has more.
    let line = line.strip_prefix("# ").filter(|it| it.contains(char::is_lowercase)).unwrap_or(line);
    let width = |line: &str| line.trim_end().chars().count();
    let is_as_wide = below.clone().next().is_none_or(|next| width(next) == width(line));
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 2;
    // A word such as "Easy" or "Garage" is all tiles. Many are, since `G` may mark a hostage.
    let reads_as_a_word = |word: &str| {
        let is_capitalized =
            word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
        !alphabet.has_legend()
            && match word.contains(['g', 'G']) {
                true => is_capitalized || !is_as_wide && !line.contains("  "),
                false => is_capitalized && !is_as_wide,
            }
    };
    let is_foreign = |c: char| !alphabet.is_row(c.encode_utf8(&mut [0; 4]));
    // A sheet of words has them in its first row too.
    let is_of_words = |row: &str| {
        row.contains([',', ';', '\t']) && tokens(row).any(|it| is_word(it) && !alphabet.is_row(it))
    };
    let is_cells = tokens(line).any(|word| alphabet.role(word).is_some() && is_word(word))
        || line.contains([',', ';', '\t']) && below.clone().take(4).any(is_of_words);
    !line.contains(['#', '.', ':'])
        && !is_cells
        && tokens(line).any(|word| is_word(word) && (!alphabet.is_row(word) || reads_as_a_word(word)))
        // In another alphabet, the rows below have its letters too.
        && !(is_as_wide && {
            let letters: Vec<char> = line.chars().filter(|&c| is_foreign(c)).take(16).collect();
            below.any(|row| row.contains(&letters[..]))
        })
}
