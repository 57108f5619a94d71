//! What the names of layers, objects and properties mean, by the legend or as they usually do.

use tiled::{Properties, PropertyValue, TileData};

use super::LETTER_PROPERTY;
use crate::format::{
    Legend, Role,
    letter::{Figure, Letter},
};

const MARKS: [(&str, Letter); 7] = [
    ("start", Letter::Start(Figure::Both)),
    ("spawn point", Letter::Start(Figure::Both)),
    ("player start", Letter::Start(Figure::Player)),
    ("rescuer start", Letter::Start(Figure::Rescuer)),
    ("hostage", Letter::Hostage),
    ("goal", Letter::Hostage),
    ("exit", Letter::Hostage),
];

pub(super) fn is_named(name: &str, wanted: &str) -> bool {
    let letters = |name| str::trim(name).chars().flat_map(char::to_lowercase);
    letters(name).eq(letters(wanted))
}

pub(super) fn role(legend: &Legend, name: &str) -> Option<Role> {
    legend.meanings().iter().rfind(|it| is_named(name, &it.symbol)).map(|it| it.role)
}

/// What an object with this name or class is.
pub(super) fn mark(legend: &Legend, name: &str) -> Option<Letter> {
    let usual = || MARKS.into_iter().find(|(known, _)| is_named(name, known));
    role(legend, name).map(Letter::from).or_else(|| usual().map(|(_, letter)| letter))
}

pub(super) fn property<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    properties.iter().find_map(|(key, value)| match value {
        PropertyValue::StringValue(value) if key.trim().eq_ignore_ascii_case(name) => {
            Some(value.trim())
        }
        _ => None,
    })
}

/// The names of the properties that are not switched off.
pub(super) fn flags(tile: &TileData) -> impl Iterator<Item = &str> {
    tile.properties.iter().filter_map(|(key, value)| match value {
        PropertyValue::StringValue(value) if is_named(value, "false") || value.trim() == "0" => {
            None
        }
        _ => Some(&**key),
    })
}

/// What the legend makes of a tile's properties.
pub(super) fn told(legend: &Legend, tile: &TileData) -> Option<Letter> {
    let told =
        legend.meanings().iter().rfind(|it| flags(tile).any(|key| is_named(key, &it.symbol)));
    told.map(|meaning| meaning.role.into())
}

/// What a tile's properties usually make of it.
pub(super) fn usual(tile: &TileData) -> Option<Letter> {
    let letter = property(&tile.properties, LETTER_PROPERTY).and_then(|text| text.parse().ok());
    let collides = property(&tile.properties, "collides")
        .is_some_and(|value| value.eq_ignore_ascii_case("true") || value == "1");
    letter.and_then(Letter::of).or(collides.then_some(Letter::WALL))
}
