//! Tells the title of a grid of numbers from a row that has a letter in it.

use super::cells;
use crate::format::{
    Alphabet, BaseAlphabet, MazeReader, ReadAs, ReadChoice, ReadFlags, SymbolRole,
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

/// Takes the title from a text. Returns the text below it.
pub(super) fn read<'a>(
    reader: &mut MazeReader,
    text: &'a str,
    is_above_array: bool,
    alphabet: &Alphabet,
) -> &'a str {
    let mut lines = filled_lines(text);
    let may_have_title = !reader.options.reads_as(ReadAs::NoTitle);
    let Some(title) = lines.next().filter(|line| may_have_title && is_title(line, alphabet)) else {
        return text;
    };
    let may_be_row = |line| {
        let next = filled_lines(after(text, line)).next();
        let is_like = |row| resembles_row(line, row) || matches(line, row, alphabet);
        !is_above_array && next.is_some_and(|row| size_line(row).is_none() && is_like(row))
    };
    reader.header.title = Some(title.trim_matches(is_separator).into());
    // A spreadsheet may have a note, or the names of its columns, under the title.
    let note = lines.take_while(|line| is_title(line, alphabet) && !may_be_row(line)).last();
    if may_be_row(title) {
        // Any legend lets the game's letters stand among the digits.
        let mixed = ReadFlags::legend([("1", SymbolRole::Wall)]);
        let is_row = !alphabet.has_legend()
            && Alphabet::new(&mixed.legend, BaseAlphabet::Numbers).is_row(title);
        let flags = if is_row { mixed } else { ReadAs::NoTitle.into() };
        let other = ReadChoice::new(t!("format-read-first-row"), flags);
        let cause = reader.error_at(title, t!("format-ask-letter-in-row"));
        reader.ambiguous(cause, ReadChoice::literal(t!("format-read-title")), &[other]);
    }
    after(text, note.unwrap_or(title))
}

/// Whether a line with a letter may be a row with a typo in it, such as an O or an `n/a`.
fn resembles_row(line: &str, row: &str) -> bool {
    let is_cell = |token: &&str| matches!(*token, "0" | "1" | "2");
    let (cells, width) = (tokens(line).filter(is_cell).count(), tokens(row).count());
    cells >= width.div_ceil(2).max(2) && tokens(line).count() >= width
}

/// Whether a line is as wide as the row below, and has single symbols that suit a row.
fn matches(line: &str, row: &str, alphabet: &Alphabet) -> bool {
    let symbols = || cells::symbols(line, alphabet);
    let known = symbols().filter(|symbol| alphabet.kind(symbol).is_some()).count();
    let is_column_letters = tokens(line).nth(1).is_some()
        && tokens(line)
            .zip('A'..)
            .all(|(it, letter)| it.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4])));
    let is_word = |word: &str| word.chars().filter(|c| c.is_lowercase()).count() > 2;
    !is_column_letters
        && symbols().count() == cells::symbols(row, alphabet).count()
        && symbols().all(|symbol| symbol.chars().count() == 1 || alphabet.kind(symbol).is_some())
        && !line.split(|c: char| !c.is_alphabetic()).any(is_word)
        && (3 * known >= symbols().count()
            || symbols().zip(symbols().skip(1)).any(|(a, b)| a == b)
            || text::is_row(&line.replace('0', ".")))
}
