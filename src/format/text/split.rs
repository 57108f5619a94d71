//! Cuts a row into the pieces that may be its cells.

use crate::format::{
    Alphabet,
    alphabet::decimal,
    array,
    lines::{EMOJI_SELECTOR, SHEET_SEPARATORS, csv_fields},
};

/// How a row is split into fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowSplit {
    Characters,
    /// Split at what a spreadsheet has put between cells.
    Sheet {
        separator: char,
        is_quoted: bool,
    },
    /// Split as a list in code is.
    List,
}

impl RowSplit {
    /// How the rows are split, if a spreadsheet has separated their cells or those are words.
    pub(super) fn detect(rows: &[&str], alphabet: &Alphabet) -> Option<Self> {
        let is_quoted = !alphabet.in_legend('"');
        let separators = SHEET_SEPARATORS.into_iter().filter(|&it| !alphabet.in_legend(it));
        let used = separators.filter(|&separator| rows.iter().any(|row| row.contains(separator)));
        let mut splits = used.map(|separator| Self::Sheet { separator, is_quoted });
        let sheet =
            splits.find(|it| it.leaves_symbols(rows, alphabet) || it.leaves_words(rows, alphabet));
        sheet.or_else(|| has_words(rows, alphabet).then_some(Self::List))
    }

    /// Whether it leaves single symbols: in every row, or plainly so in most.
    fn leaves_symbols(self, rows: &[&str], alphabet: &Alphabet) -> bool {
        let is_symbol = |field: &&str| {
            first_character(field).is_some_and(|(_, rest)| rest.is_empty())
                || !field.is_empty() && alphabet.role(field).is_some()
        };
        let is_plain = |row: &&&str| self.fields(row).filter(is_symbol).nth(1).is_some();
        2 * rows.iter().filter(is_plain).count() > rows.len()
            || rows.iter().all(|row| self.fields(row).all(|it| it.is_empty() || is_symbol(&it)))
    }

    /// Whether it leaves words that are no runs of tiles, and more than one field in most rows.
    fn leaves_words(self, rows: &[&str], alphabet: &Alphabet) -> bool {
        let is_word = |it: &str| it.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
        let later = || rows.iter().flat_map(|row| self.fields(row).skip(1));
        2 * rows.iter().filter(|row| self.fields(row).nth(1).is_some()).count() > rows.len()
            && later().all(|it| is_word(it) || decimal(it).is_some() || alphabet.kind(it).is_some())
            && later().any(|it| it.chars().nth(1).is_some())
    }

    pub(super) fn fields(self, mut row: &str) -> impl Iterator<Item = &str> {
        let mut sheet = match self {
            Self::Sheet { separator, is_quoted } => csv_fields(row, separator, is_quoted),
            _ => Vec::new(),
        }
        .into_iter();
        std::iter::from_fn(move || {
            let field;
            (field, row) = match self {
                Self::Characters => first_character(row)?,
                Self::List => array::first_cell(row)?,
                Self::Sheet { .. } => return sheet.next(),
            };
            Some(field)
        })
    }
}

/// Whether the rows' cells are words of the legend, with spaces between them.
fn has_words(rows: &[&str], alphabet: &Alphabet) -> bool {
    let is_word = |cell| first_character(cell).is_some_and(|(_, rest)| !rest.is_empty());
    let cells = || rows.iter().flat_map(|row| array::cells(row));
    alphabet.has_legend() && cells().all(|it| alphabet.kind(it).is_some()) && cells().any(is_word)
}

#[inline]
fn first_character(row: &str) -> Option<(&str, &str)> {
    let length = row.chars().next()?.len_utf8();
    let is_styled = length > 1 && row[length..].starts_with(EMOJI_SELECTOR);
    Some(row.split_at(length + if is_styled { EMOJI_SELECTOR.len_utf8() } else { 0 }))
}

/// Where in a row the tiles are, counted in fields.
#[derive(Clone, Copy, Default)]
pub(super) struct RowExtent {
    pub length: usize,
    pub first: Option<usize>,
    /// One past the last field that is not blank.
    pub end: usize,
    /// The widest spacing that all the tiles keep; 0 with fewer than two.
    pub pitch: usize,
}

impl RowExtent {
    pub(super) fn measure(row: &str, split: RowSplit, longest: usize) -> Self {
        let mut extent = Self::default();
        for (index, field) in split.fields(row).take(longest).enumerate() {
            extent.length = index + 1;
            if !field.chars().all(char::is_whitespace) {
                if extent.pitch != 1 {
                    extent.pitch = gcd(extent.pitch, index - *extent.first.get_or_insert(index));
                }
                extent.end = index + 1;
            }
        }
        extent
    }

    pub(super) fn filled_span(extents: &[Self]) -> (usize, usize) {
        let first = extents.iter().filter_map(|extent| extent.first).min().unwrap_or(0);
        (first, extents.iter().map(|extent| extent.end).max().unwrap_or(0))
    }

    /// The widest spacing that the tiles of all rows keep together.
    pub(super) fn common_pitch(extents: &[Self]) -> usize {
        let (indent, _) = Self::filled_span(extents);
        let steps = extents.iter().flat_map(|it| [it.pitch, it.first.unwrap_or(indent) - indent]);
        steps.fold(0, gcd)
    }
}

/// The greatest common divisor.
fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
