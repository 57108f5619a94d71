//! Reads a weight, and knows the words for one and for none.

use super::error::{GraphError, Parsed};
use super::fields::{Field, Separator};
use crate::graph::Cost;

const WEIGHT_WORDS: [&str; 13] = [
    "weight", "weights", "cost", "distance", "dist", "length", "time", "duration", "minutes", "km",
    "miles", "price", "w",
];
const INFINITIES: [&str; 11] = [
    "inf",
    "+inf",
    "infinity",
    "∞",
    "float('inf')",
    "float(\"inf\")",
    "math.inf",
    "np.inf",
    "numpy.inf",
    "none",
    "null",
];

pub(super) fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether a column or an attribute of this name holds a weight.
pub(super) fn is_weight_word(word: &str) -> bool {
    is_one_of(word, &WEIGHT_WORDS)
}

/// Whether this stands for the weight of an edge that does not exist.
pub(super) fn is_infinity(text: &str) -> bool {
    is_one_of(text, &INFINITIES)
}

/// Whether this is meant as a number, even one that is negative or has a decimal comma.
pub(super) fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || "+-−.,eE".contains(c);
    text.chars().all(is_part) && !text.starts_with(['e', 'E']) && text.contains(char::is_numeric)
}

pub(super) fn parse_weight<'a>(text: &str, place: &'a str) -> Parsed<'a, Cost> {
    text.parse().map_err(|why| GraphError::Weight(text.into(), why).at(place))
}

/// The weight in a table's cell, which may have a decimal comma.
pub(super) fn parse_cell(field: Field<'_>, separator: Separator) -> Parsed<'_, Cost> {
    let text = field.bare();
    let Some((whole, fraction)) = text.split_once(',').filter(|_| is_number(text)) else {
        return parse_weight(text, field.0);
    };
    // A spreadsheet separates with semicolons only where the comma marks decimals.
    if separator != Separator::Semicolon && fraction.len() == 3 && !whole.starts_with('0') {
        return Err(GraphError::UnclearComma.at(field.0));
    }
    let cost = format!("{whole}.{fraction}").parse();
    cost.map_err(|why| GraphError::Weight(text.into(), why).at(field.0))
}
