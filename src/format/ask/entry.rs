//! One symbol of a grid, with its count and its meaning.

use crate::format::letter::Letter;

pub(crate) struct Entry<'a> {
    /// Its first use, as a slice of the text.
    pub symbol: &'a str,
    pub count: usize,
    pub letter: Option<Letter>,
    /// Whether the legend gives it that meaning.
    pub is_named: bool,
    /// Whether a guess leaves its meaning as it is.
    pub is_settled: bool,
}

impl Entry<'_> {
    /// As a legend spells it.
    pub(super) fn name(&self) -> String {
        if self.symbol.is_empty() { " " } else { self.symbol }.into()
    }
}
