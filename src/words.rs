//! Numbers and lists as English has them.

use std::fmt::Display;

use strum::VariantArray;

/// `1234567` as "1,234,567".
pub(crate) fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// "1 step", "1,200 steps".
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// With its first letter in upper case.
pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a", "a and b", "a, b and c", with the conjunction that is given.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// The error for a name that is none of an enum's, as `strum`'s `parse_err_fn`.
pub(crate) fn expected<T: VariantArray + Display>(_found: &str) -> String {
    format!("expected {}", list(T::VARIANTS, "or"))
}

/// The choice that `text` names, in any letter case, or a message that lists the names.
pub(crate) fn choose<T: Copy>(
    choices: &[T],
    name: impl Fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    let chosen = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(text.trim()));
    let names = choices.iter().map(|&choice| name(choice));
    chosen.copied().ok_or_else(|| format!("expected {}", list(names, "or")))
}
