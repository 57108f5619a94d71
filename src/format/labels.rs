//! The numbers that pandas and spreadsheets put above a grid's columns and before its rows.

use super::{
    ReadAs, Reading,
    alphabet::Alphabet,
    doubt::Choice,
    lines::{after, is_separator, tokens},
};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy)]
pub(super) struct Labels {
    has_heading: bool,
    has_index: bool,
    /// The first line counts up, but has only symbols that a row may have.
    may_have_heading: bool,
}

impl Labels {
    pub(super) fn of<'a>(
        mut lines: impl Iterator<Item = &'a str> + Clone,
        alphabet: &Alphabet,
    ) -> Self {
        let is_index = |rows: &mut dyn Iterator<Item = &'a str>| {
            counted(rows.map(|row| tokens(row).next().unwrap_or_default()))
        };
        let is_no_cell = |last: usize| alphabet.letter(&last.to_string()).is_none();
        let (all, first) = (lines.clone(), lines.next().unwrap_or_default());
        let width = lines.clone().next().map_or(0, |row| match row.contains(SEPARATORS) {
            true => row.split(SEPARATORS).count(),
            false => tokens(row).count(),
        });
        // Two positive numbers are a size.
        let heading = counted(tokens(first)).filter(|&it| it > (2, 2) || it == (2, 1));
        let heading = heading
            .filter(|it| first.trim_start_matches(is_separator).matches(SEPARATORS).count() < it.0);
        let (has_heading, has_index, may_have_heading) = match heading {
            Some((cols, _))
                if width == cols + 1 && is_index(&mut lines).is_some_and(|it| it.0 > 1) =>
            {
                (true, true, false)
            }
            Some((cols @ 3.., last)) if width == cols => {
                let is_sure = is_no_cell(last) || alphabet.letter("0").is_none() && last < cols;
                (is_sure, false, !is_sure && first.contains(SEPARATORS))
            }
            _ => {
                let index = is_index(&mut all.clone()).filter(|_| width > 2);
                (false, index.is_some_and(|(rows, last)| rows > 3 && is_no_cell(last)), false)
            }
        };
        Self { has_heading, has_index, may_have_heading }
    }

    /// As [`Self::of`], with a heading that may be a row left to the user.
    pub(super) fn read<'a>(
        reading: &mut Reading,
        mut lines: impl Iterator<Item = &'a str> + Clone,
        alphabet: &Alphabet,
    ) -> Self {
        let mut labels = Self::of(lines.clone(), alphabet);
        labels.has_heading |= reading.options.reads_as(ReadAs::Heading);
        if let Some(first) = lines.next().filter(|_| labels.may_have_heading && !labels.has_heading)
        {
            let cause = reading.error_at(first, "the first line counts up as a heading does");
            let other = Choice::new("it is a heading", ReadAs::Heading);
            reading.doubt(cause, Choice::literal("it is the first row"), vec![other]);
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
            rest.strip_prefix(SEPARATORS).unwrap_or(rest)
        })
    }
}

/// How many numbers there are and the last of them, if they count up from 0 or 1.
fn counted<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let first = numbers.next().and_then(|first| ["0", "1"].iter().position(|it| *it == first))?;
    let next = |last: usize, it: &str| Some(last + 1).filter(|next| it == next.to_string());
    numbers.try_fold(first, next).map(|last| (last + 1 - first, last))
}
