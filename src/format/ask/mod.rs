//! Asks what a file's symbols mean, where they have no meaning or may have another.

mod census;
mod entry;
mod guess;
mod suspects;
#[cfg(test)]
mod tests;

pub(crate) use census::Census;
use entry::Entry;
pub(crate) use suspects::suspects;

use super::{
    Diagnostic, Reading, Target,
    alphabet::decimal,
    diagnostic::quoted,
    letter::Letter,
    lines::{EMOJI_STYLE, tokens},
};
use crate::{maze::Tile, words::list};

/// How many symbols a message names.
const MAX_LISTED: usize = 12;

/// One error for all the symbols that have no meaning, if there are any. It points at the first.
pub(crate) fn unknown(reading: &Reading, census: &Census, expected: &str) -> Option<Diagnostic> {
    let first = census.unknown().next()?;
    let mut found: Vec<_> = census.unknown().map(|entry| described(entry.symbol)).collect();
    if found.len() > MAX_LISTED {
        found.truncate(MAX_LISTED);
        found.push("others".into());
    }
    let advice = Some(census.advice()).filter(|advice| !advice.meanings().is_empty());
    let advice = advice.map(|advice| format!(", or a legend such as {advice}"));
    let message =
        format!("found {}; expected {expected}{}", list(found, "and"), advice.unwrap_or_default());
    Some(reading.error_at(first.symbol, message))
}

/// Makes `error` all that is said of a file in another alphabet, whose other mistakes follow from it.
pub(crate) fn refuse(reading: &mut Reading, census: &Census, error: Diagnostic) -> Diagnostic {
    reading.symbols = census.symbols();
    reading.forget_problems();
    error
}

/// Warns that `part` may not mean what it is read as.
///
/// # Errors
/// In place of the warning, if the file cannot be read as it stands, which that may be the cause of.
pub(crate) fn doubt(
    reading: &mut Reading,
    census: &Census,
    part: &str,
    why: &str,
) -> Result<(), Diagnostic> {
    let lack = reading.lack().filter(|_| reading.options.target != Target::Editor);
    let message = format!(
        "{}{why}; if that is not meant, give a legend such as {}",
        lack.map(|lack| format!("{lack}, and ")).unwrap_or_default(),
        census.advice()
    );
    let question = reading.error_at(part, message);
    if lack.is_some() || reading.has_errors() {
        return Err(refuse(reading, census, question));
    }
    reading.symbols = census.symbols();
    reading.warn(|_| question);
    Ok(())
}

/// Says what some symbols are read as.
pub(crate) fn readings(entries: &[&Entry]) -> String {
    let reading = |entry: &&Entry| {
        let meaning = match entry.letter {
            Some(Letter::Start(_)) => "a start",
            Some(Letter::Hostage) => "a hostage",
            Some(Letter::Tile(Tile::Wall)) => "a wall",
            Some(Letter::Tile(Tile::Mud)) => "mud",
            Some(Letter::Tile(Tile::Trap)) => "a trap",
            Some(Letter::Tile(Tile::Crate)) => "a crate",
            Some(Letter::Tile(Tile::Plate(_))) => "a plate",
            Some(Letter::Tile(Tile::Gate(_))) => "a gate",
            Some(Letter::Tile(Tile::Guard)) => "the guard",
            Some(Letter::Tile(Tile::Floor)) | None => "floor",
        };
        format!("{} is read as {meaning}", quoted(entry.symbol))
    };
    list(entries.iter().take(MAX_LISTED).map(reading), "and")
}

fn described(symbol: &str) -> String {
    match symbol {
        "\t" => "a tab, whose width is unknown".into(),
        "…" => "`…`, which a word processor makes of three dots".into(),
        "%" => "`%`, a wall with --format pacman".into(),
        _ if symbol.bytes().all(|byte| byte.is_ascii_graphic()) => quoted(symbol),
        // An invisible character shows as its code.
        _ => quoted(&symbol.trim_end_matches(EMOJI_STYLE).escape_debug().to_string()),
    }
}
