//! What the program says, in the user's language. The sentences are Fluent messages in
//! `assets/locales/`, and code names them with `t!`.

#[macro_use]
mod message;
mod language;
mod phrases;
mod translation;

use std::fmt::Display;

pub(crate) use language::{Language, NotALanguage};
pub(crate) use message::{ArgumentOf, Message, TextArgument, translate};
pub(crate) use phrases::{
    all_of, clauses, date, day_and_month, decimal, first_few, number, one_of, sentences, series,
    weekday,
};
use strum::VariantArray;
pub(crate) use translation::{Translation, current_language, in_english};

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Replaces control characters one for one, so that a user's text cannot steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_unprintable(c) { shown(c) } else { c }).collect()
}

/// A control character, or one that reorders the text after it.
pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A piece of a file in quotes, cut short enough for a message.
pub(crate) fn quoted(part: &str) -> String {
    match part.char_indices().nth(24) {
        Some((cut, _)) => format!("`{}…`", &part[..cut]),
        None => format!("`{part}`"),
    }
}

/// A name that is not among the choices, which the error lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("expected-one-of", choices = one_of(.0)))]
pub struct UnknownName(Vec<String>);

/// The error for a name that is none of an enum's, as `strum`'s `parse_err_fn`.
pub(crate) fn unknown_name<T: VariantArray + Display>(_found: &str) -> UnknownName {
    UnknownName(T::VARIANTS.iter().map(T::to_string).collect())
}

/// The choice that `text` names, in any letter case.
pub(crate) fn choose_by_name<T: Copy>(
    choices: &[T],
    name: impl Fn(T) -> &'static str,
    text: &str,
) -> Result<T, UnknownName> {
    let chosen = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(text.trim()));
    chosen.copied().ok_or_else(|| UnknownName(choices.iter().map(|&it| name(it).into()).collect()))
}
