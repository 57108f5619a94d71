//! A level's keys and their values, in whichever format they are written.

mod mistakes;
mod own_tiles;

pub(crate) use mistakes::HeaderMistake;
pub(super) use own_tiles::define_tile;

use std::{error::Error, str::FromStr};

use super::HeaderError;
use crate::maze::{GameMode, LevelHeader, MudCost, RescuerKind};

pub(crate) const KEYS: [&str; 10] =
    ["title", "author", "hint", "id", "mode", "breaches", "walls", "mud", "rescuer", "par"];

/// Whether a key, in lower case, takes any text, which has no say in how the level plays.
pub(super) fn is_free_text(key: &str) -> bool {
    matches!(key, "title" | "author" | "hint" | "id")
}

pub(super) fn unknown_key(name: &str) -> HeaderError {
    let nearest = KEYS
        .into_iter()
        .filter(|known| name.len() <= 2 * known.len())
        .map(|known| (strsim::damerau_levenshtein(name, known), known))
        .min()
        .filter(|&(distance, known)| distance <= known.len().div_ceil(3));
    match nearest {
        Some((_, known)) => HeaderError::MisspeltKey(name.into(), known),
        None => HeaderError::UnknownKey(name.into(), &KEYS),
    }
}

fn parsed<T: FromStr<Err: Into<Box<dyn Error>>>>(text: &str) -> Result<Option<T>, HeaderError> {
    let value = (!text.is_empty()).then(|| text.parse::<T>());
    value.transpose().map_err(|why| HeaderError::BadValue(text.into(), why.into()))
}

/// Sets one of the [`KEYS`]. An empty value is its default.
pub(super) fn set_key(header: &mut LevelHeader, key: &str, value: &str) -> Result<(), HeaderError> {
    let given = Some(value).filter(|value| !value.is_empty());
    let count = || parsed(value).map_err(|_| HeaderError::NotANumber(value.into()));
    match &*key.to_lowercase() {
        "title" => header.title = given.map(String::from),
        "author" => header.author = given.map(String::from),
        "hint" => header.hint = given.map(String::from),
        "id" => header.id = given.map(String::from),
        "mode" => header.mode = parsed(value)?.unwrap_or_default(),
        "breaches" => header.breaches = count()?.unwrap_or(0),
        "walls" => header.walls = count()?.unwrap_or(0),
        "mud" => header.mud = parsed(value)?.unwrap_or_default(),
        "rescuer" => header.rescuer = parsed(value)?.unwrap_or_default(),
        "par" => header.par = count()?,
        other => return Err(unknown_key(other)),
    }
    Ok(())
}

/// Every key that differs from its default, the own tiles, and then the unknown keys. A title or hint that a later
/// line replaced comes first, so that it is replaced again when the file is read.
pub(crate) fn pairs(header: &LevelHeader) -> Vec<(String, String)> {
    let unknown = header.unknown.iter().cloned();
    let (replaced, unknown): (Vec<_>, Vec<_>) = unknown.partition(|(key, _)| is_free_text(key));
    replaced.into_iter().chain(known_pairs(header)).chain(unknown).collect()
}

/// The known keys that need writing, each with its value, and then the own tiles.
pub(crate) fn known_pairs(header: &LevelHeader) -> impl Iterator<Item = (String, String)> {
    // If a kept line has another value for a key, even the default is written, or that line would
    // win.
    let is_contested = |key: &str| {
        let mut lines = header.unknown.iter().filter(|it| it.0.eq_ignore_ascii_case(key));
        lines.any(|(_, value)| set_key(&mut LevelHeader::default(), key, value).is_ok())
    };
    let rule = |key, value: &dyn ToString, is_usual: bool| {
        (!is_usual || is_contested(key)).then(|| value.to_string())
    };
    let values = [
        header.title.clone(),
        header.author.clone(),
        header.hint.clone(),
        header.id.clone(),
        rule("mode", &header.mode, header.mode == GameMode::default()),
        rule("breaches", &header.breaches, header.breaches == 0),
        rule("walls", &header.walls, header.walls == 0),
        rule("mud", &header.mud, header.mud == MudCost::default()),
        rule("rescuer", &header.rescuer, header.rescuer == RescuerKind::default()),
        header.par.map(|par| par.to_string()),
    ];
    let keys = KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key.into(), value?)));
    keys.chain(own_tiles::tile_pairs(header))
}
