//! A JSON object that holds a grid and its ends.

mod ends;
mod grid;
#[cfg(test)]
mod tests;
mod value;

use value::{JsonObject, JsonValue};

use super::{MazeReader, ReadResult, lines, numbers};
use crate::maze::{Grid, Tile};

/// A list takes 16 bytes for each of its items, which may be two bytes of text.
const MAX_BYTES: usize = 1 << 28;
const GRID_KEYS: [&str; 5] = ["maze", "grid", "map", "layout", "cells"];

/// Whether a text is an object, or lists of them. Braces with no key inside are an array from C.
pub(super) fn has_objects(text: &str) -> bool {
    let opened = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).strip_prefix('{');
    opened.map(str::trim_start).is_some_and(|inside| {
        let key = inside.strip_prefix(['"', '\'']).and_then(|it| it.split_once(['"', '\'']));
        inside.trim_end() == "}" || key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    })
}

/// Whether a JSON text is meant as a maze, whatever mistakes its grid has.
pub(super) fn has_grid(text: &str) -> bool {
    let found = serde_json::from_str(text).ok().and_then(find_grid);
    found.is_some_and(|(rows, _)| grid::is_plausible(&rows))
}

pub(super) fn read(reader: &mut MazeReader) -> ReadResult<Grid<Tile>> {
    let root = parse(reader)?;
    let (rows, mut around) =
        find_grid(root).ok_or_else(|| reader.error_at(root.text(), t!("json-no-grid")))?;
    reader.grid_start = Some(rows.first().ok_or_else(|| reader.no_grid())?.text());
    reader.header.title = around.any(&["title", "name"]).and_then(JsonValue::get);
    let grid = grid::read(reader, rows, &around)?;
    around.0.retain(|name, _| !GRID_KEYS.contains(&&**name));
    let marked = [reader.known_start().as_slice(), &reader.hostages].concat();
    ends::read(reader, &around, &grid)?;
    if grid.is_of_numbers {
        numbers::ask_if_one_is_floor(reader, &grid.tiles, |cell| marked.contains(&cell));
    }
    if reader.is_ambiguous() || reader.lacks_an_end() {
        reader.symbols = grid.symbols;
    }
    Ok(grid.tiles)
}

fn parse<'a>(reader: &MazeReader<'a>) -> ReadResult<JsonValue<'a>> {
    if reader.text.len() > MAX_BYTES {
        return Err(reader.error(t!("json-too-large")).fatal());
    }
    serde_json::from_str(reader.text).map_err(|error| {
        let line = reader.text.split('\n').nth(error.line().saturating_sub(1));
        let line = line.unwrap_or(lines::end_of(reader.text));
        let why = error.to_string();
        let why = why.split(" at line ").next().unwrap_or_default();
        let part = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        reader.error_at(part, t!("json-invalid", why = why))
    })
}

/// The grid's items, and the members around it. A `maze` may itself be an object with a `grid`.
fn find_grid(root: JsonValue<'_>) -> Option<(Vec<JsonValue<'_>>, JsonObject<'_>)> {
    let Some(mut around) = root.object() else {
        return Some((root.items()?, JsonObject::default()));
    };
    let grid_in = |object: &JsonObject<'_>| {
        GRID_KEYS.iter().any(|key| object.any(&[key]).is_some_and(|it| it.text().starts_with('[')))
    };
    if !grid_in(&around) {
        around.0.extend(around.any(&GRID_KEYS)?.object()?.0);
    }
    Some((GRID_KEYS.iter().find_map(|key| around.any(&[key])?.items())?, around))
}
