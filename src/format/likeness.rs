//! Tells a maze that may have mistakes in it from prose and tables.

use std::collections::BTreeSet;

use super::{
    alphabet::Alphabet,
    array::{self, Array},
    header::KEYS,
    letter::Letter,
    lines::{filled_lines, is_separator, size_line, square_line, tokens},
    micromouse, text,
};

/// Whether a text is meant as a maze, however it reads.
pub(super) fn is_plainly_a_maze(text: &str) -> bool {
    let lines: Vec<&str> = filled_lines(text).map(str::trim).collect();
    let names_its_format = lines.iter().take(4).any(|line| {
        line.starts_with("<map ")
            || line.eq_ignore_ascii_case("type octile")
            || line.eq_ignore_ascii_case("map") && lines.iter().any(|it| it.starts_with("width "))
            || micromouse::is_border(line) && lines.iter().all(|line| !is_table_row(line))
    });
    let is_above_grid = |line: &&&str| line.contains(':') || text::closes_header(line);
    let (header, body) = lines.split_at(lines.iter().take_while(is_above_grid).count());
    // Notes have a title and an author too, but no rules.
    let has_rules = text::opens_with_keys(text)
        && header.iter().filter_map(|line| line.split_once(':')).any(|(key, _)| {
            let key = key.trim_matches(is_separator).to_lowercase();
            KEYS.contains(&&*key) && !matches!(&*key, "title" | "author" | "id")
        });
    let title = usize::from(body.first().is_some_and(|line| has_word(line)));
    let is_size =
        |line: &&str| size_line(line).is_some() || line.len() < 3 && square_line(line).is_some();
    let size = usize::from(body.get(title).is_some_and(is_size));
    let body = &body[title + size..];
    names_its_format
        || has_rules
        || is_of_numbers(body)
        || is_of_tiles(body)
        || is_even(body)
        || is_array(text)
}

/// A pasted array of several rows of one length, in a few symbols.
fn is_array(text: &str) -> bool {
    Array::find(text, &Alphabet::native()).is_some_and(|Array { rows, is_of_strings, .. }| {
        let cells = |row: &&str| -> Vec<String> {
            if is_of_strings {
                row.chars().map(String::from).collect()
            } else {
                array::cells(row).map(String::from).collect()
            }
        };
        let rows: Vec<_> = rows.iter().map(cells).collect();
        let symbols: BTreeSet<_> = rows.iter().flatten().collect();
        rows.len() > 2
            && rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 2)
            && symbols.iter().all(|symbol| symbol.chars().count() <= 1)
            && (2..=5).contains(&symbols.len())
    })
}

/// A table that is ruled with `+--+` has words in its boxes.
fn is_table_row(line: &str) -> bool {
    line.starts_with('|') && has_word(line)
}

/// Whether a line has a run of varied letters that are neither all tiles nor all capitals.
fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| {
        let is_lower = word.chars().filter(|c| !c.is_uppercase()).count() > 1;
        let letters: BTreeSet<char> = word.chars().collect();
        is_lower && letters.len() > 2 && !text::is_row(word)
    })
}

/// Above zero if more than two in three pass, and zero if just so many do.
fn balance(passes: impl Iterator<Item = bool>) -> i64 {
    passes.map(|passes| if passes { 1 } else { -2 }).sum()
}

fn half_are_rows(lines: &[&str], is_row: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| is_row(line)).count() >= lines.len().max(1)
}

/// The tokens of a line, without the brackets of an array.
fn numbers(line: &str) -> impl Iterator<Item = &str> {
    let bare = tokens(line).map(|token| token.trim_matches(['[', ']', '{', '}']));
    bare.filter(|token| !token.is_empty())
}

fn is_of_numbers(lines: &[&str]) -> bool {
    let cells = |line: &str| -> Vec<Option<f64>> {
        match numbers(line).collect::<Vec<_>>()[..] {
            [run] => run.chars().map(|digit| digit.to_digit(10).map(f64::from)).collect(),
            ref many => many.iter().map(|token| token.parse().ok()).collect(),
        }
    };
    let is_cell = |number: &Option<f64>| [Some(0.0), Some(1.0), Some(2.0)].contains(number);
    let is_row = |line: &str| cells(line).len() > 1 && balance(cells(line).iter().map(is_cell)) > 0;
    half_are_rows(lines, is_row) && lines.iter().any(|line| cells(line).contains(&Some(0.0)))
}

fn marks(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_separator(c))
}

fn is_of_tiles(lines: &[&str]) -> bool {
    let is_row = |line: &str| {
        let is_figures = 2 * line.matches(char::is_numeric).count() >= marks(line).count();
        let tiles = marks(line).map(|c| c == '%' || Letter::of(c).is_some());
        line.contains(['#', '.', '%']) && !is_figures && !has_word(line) && balance(tiles) >= 0
    };
    // A banner around a heading has no row but its rules.
    let is_drawn = |line: &&str| is_row(line) && line.contains(|c| !matches!(c, '#' | '.' | '%'));
    half_are_rows(lines, is_row)
        && (lines.iter().any(is_drawn) || lines.iter().all(|it| is_row(it)))
}

/// Rows of one length in a few symbols, as a maze in another alphabet has them.
fn is_even(lines: &[&str]) -> bool {
    let symbols: BTreeSet<char> = lines.iter().flat_map(|line| marks(line)).collect();
    let length = |line: &str| line.chars().count();
    lines.len() > 2
        && (2..=6).contains(&symbols.len())
        && !symbols.iter().any(char::is_ascii_digit)
        && lines.iter().all(|line| length(line) == length(lines[0]) && !has_word(line))
}
