//! Tells the title of a grid of numbers from a row that has a letter in it.

use super::cells;
use crate::format::{
    Reading,
    alphabet::Alphabet,
    lines::{after, filled_lines, is_separator, size_line, tokens},
    text,
};

/// Whether a line has a letter, other than the exponent of a number, and is no row by the legend.
pub(crate) fn is_title(line: &str, alphabet: &Alphabet) -> bool {
    let is_word = |token: &str| {
        token.contains(char::is_alphabetic) && !token.parse().is_ok_and(f64::is_finite)
    };
    line.contains(char::is_alphabetic)
        && tokens(line).any(is_word)
        && !(alphabet.has_legend() && alphabet.is_row(line))
}

/// Takes the title from a text. Returns it too if it may be a row, and the text below it.
pub(super) fn read<'a>(
    reading: &mut Reading,
    text: &'a str,
    is_above_array: bool,
    alphabet: &Alphabet,
) -> (Option<&'a str>, &'a str) {
    let mut lines = filled_lines(text);
    let Some(title) = lines.next().filter(|line| is_title(line, alphabet)) else {
        return (None, text);
    };
    let may_be_row = |line| {
        let next = filled_lines(after(text, line)).next();
        !is_above_array
            && (resembles_row(line) || next.is_some_and(|it| matches(line, it, alphabet)))
    };
    reading.header.title = Some(title.trim_matches(is_separator).into());
    // A spreadsheet may have a note, or the names of its columns, under the title.
    let note = lines.take_while(|line| is_title(line, alphabet) && !may_be_row(line)).last();
    (may_be_row(title).then_some(title), after(text, note.unwrap_or(title)))
}

/// Whether a line with a letter may be a row with a slip in it, such as an O or an `n/a`.
fn resembles_row(line: &str) -> bool {
    let is_cell = |token: &&str| matches!(*token, "0" | "1" | "2");
    line.trim_start_matches(is_separator).starts_with(['0', '1', '2'])
        || tokens(line).filter(is_cell).count() >= tokens(line).count().div_ceil(2).max(2)
}

/// Whether a line is as wide as the row below, and has single symbols that suit a row.
fn matches(line: &str, row: &str, alphabet: &Alphabet) -> bool {
    let symbols = || cells::symbols(line, alphabet);
    let known = symbols().filter(|symbol| alphabet.letter(symbol).is_some()).count();
    let is_word = |word: &str| word.chars().filter(|c| c.is_lowercase()).count() > 2;
    size_line(row).is_none()
        && symbols().count() == cells::symbols(row, alphabet).count()
        && symbols().all(|symbol| symbol.chars().count() == 1 || alphabet.letter(symbol).is_some())
        && !line.split(|c: char| !c.is_alphabetic()).any(is_word)
        && (3 * known >= symbols().count()
            || symbols().zip(symbols().skip(1)).any(|(a, b)| a == b)
            || text::is_row(&line.replace('0', ".")))
}
