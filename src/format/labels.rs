//! The numbers that pandas and spreadsheets put above a grid's columns and before its rows.

use super::lines::{SHEET_SEPARATORS, after, is_separator, tokens};
use super::{Alphabet, MazeReader, ReadAs, ReadChoice};

/// Whether a grid has a heading line above it, and an index number before each row.
#[derive(Clone, Copy)]
pub(super) struct SheetLabels {
    has_heading: bool,
    has_index: bool,
    /// The first line counts up, but has only symbols that a row may have.
    may_have_heading: bool,
}

impl SheetLabels {
    pub(super) fn detect<'a>(
        lines: impl Iterator<Item = &'a str> + Clone,
        alphabet: &Alphabet,
    ) -> Self {
        let (first, below) = (lines.clone().next().unwrap_or_default(), lines.clone().skip(1));
        let width = below.clone().next().map_or(0, fields);
        let is_no_cell = |number: usize| alphabet.kind(&number.to_string()).is_none();
        // Two positive numbers are a size, and a heading has no empty cell among its numbers.
        let heading = counted(tokens(first)).filter(|it| {
            (it.length > 2 || it.length == 2 && it.last == 1)
                && fields(first.trim_start_matches(is_separator)) == it.length
        });
        match heading {
            Some(it) if width == it.length + 1 && index(below).is_some_and(|it| it.length > 1) => {
                Self { has_heading: true, has_index: true, may_have_heading: false }
            }
            Some(NumberRun { length: length @ 3.., last }) if width == length => {
                let has_heading = is_no_cell(last) || is_no_cell(last + 1 - length);
                let may_have_heading = !has_heading && first.contains(SHEET_SEPARATORS);
                Self { has_heading, has_index: false, may_have_heading }
            }
            _ => {
                let is_plain = |it: NumberRun| width > 2 && it.length > 3 && is_no_cell(it.last);
                let has_index = index(lines).is_some_and(is_plain);
                Self { has_heading: false, has_index, may_have_heading: false }
            }
        }
    }

    /// As [`Self::detect`], with a heading that may be a row left to the user.
    pub(super) fn read<'a>(
        reader: &mut MazeReader,
        mut lines: impl Iterator<Item = &'a str> + Clone,
        alphabet: &Alphabet,
    ) -> Self {
        let mut labels = Self::detect(lines.clone(), alphabet);
        labels.has_heading |= reader.options.reads_as(ReadAs::Heading);
        if let Some(first) = lines.next().filter(|_| labels.may_have_heading && !labels.has_heading)
        {
            let cause = reader.error_at(first, t!("format-ask-heading"));
            let other = ReadChoice::new(t!("format-read-heading"), ReadAs::Heading);
            reader.ambiguous(cause, ReadChoice::literal(t!("format-read-first-row")), &[other]);
        }
        labels
    }

    pub(super) fn strip<'a>(
        self,
        lines: impl Iterator<Item = &'a str> + Clone,
    ) -> impl Iterator<Item = &'a str> + Clone {
        lines.skip(self.has_heading.into()).map(move |line| {
            let Some(index) = tokens(line).next().filter(|_| self.has_index) else { return line };
            let rest = after(line, index).trim_start_matches('"');
            rest.strip_prefix(SHEET_SEPARATORS).unwrap_or(rest)
        })
    }
}

fn fields(line: &str) -> usize {
    match line.matches(SHEET_SEPARATORS).count() {
        0 => tokens(line).count(),
        separators => separators + 1,
    }
}

/// Numbers that count up from 0 or 1.
struct NumberRun {
    length: usize,
    last: usize,
}

fn counted<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Option<NumberRun> {
    let first = numbers.next().and_then(|first| ["0", "1"].iter().position(|it| *it == first))?;
    let next = |last: usize, it: &str| Some(last + 1).filter(|next| it == next.to_string());
    numbers.try_fold(first, next).map(|last| NumberRun { length: last + 1 - first, last })
}

fn index<'a>(rows: impl Iterator<Item = &'a str>) -> Option<NumberRun> {
    counted(rows.map(|row| tokens(row).next().unwrap_or_default()))
}
