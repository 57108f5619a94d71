//! The grid in a JSON text: rows of numbers, of strings, or of cells with their walls.

use std::borrow::Cow;

use super::value::{JsonObject, JsonValue};
use crate::format::{
    Alphabet, BaseAlphabet, CellKind, MazeReader, ReadChoice, ReadFlags, ReadResult, SymbolCounts,
    SymbolRole, UsedSymbol, WidthSource,
    lines::EMOJI_SELECTOR,
    reused_letters,
    rooms::{self, Sides},
};
use crate::maze::{Cell, Grid, Tile};

const SIDE_KEYS: [&[&str]; 4] = [
    &["north", "top", "up", "n"],
    &["east", "right", "e"],
    &["south", "bottom", "down", "s"],
    &["west", "left", "w"],
];

type JsonRow<'a> = Vec<JsonValue<'a>>;

pub(super) struct JsonGrid {
    pub tiles: Grid<Tile>,
    /// Whether its floor is a number, so that its corners are its ends by default.
    pub is_of_numbers: bool,
    pub symbols: Vec<UsedSymbol>,
}

/// Whether a list looks like a grid. Other programs' JSON has other lists under the same keys.
pub(super) fn is_plausible(items: &[JsonValue]) -> bool {
    let width = |row: &JsonValue| row.get::<String>().map(|it| it.chars().count());
    items.first().is_some_and(|first| match first.object() {
        Some(cell) => sides(&cell).is_some(),
        None if first.text().starts_with('[') => true,
        None => items.len() > 2 && items.iter().take(3).all(|it| width(it) == width(first)),
    })
}

pub(super) fn read<'a>(
    reader: &mut MazeReader<'a>,
    items: Vec<JsonValue<'a>>,
    around: &JsonObject,
) -> ReadResult<JsonGrid> {
    let rows = rows(reader, items, around)?;
    reader.size(rows.len() as u64, 1)?;
    if rows.iter().flatten().next().is_some_and(|cell| cell.text().starts_with('{')) {
        return read_rooms(reader, &rows);
    }
    read_symbols(reader, &rows)
}

/// A string is a row of one item. A flat list is cut by the width beside it, or by its cells' places.
fn rows<'a>(
    reader: &MazeReader<'a>,
    mut items: Vec<JsonValue<'a>>,
    around: &JsonObject,
) -> ReadResult<Vec<JsonRow<'a>>> {
    let place = |cell: &JsonValue| cell.object()?.place();
    let is_flat = |item: &JsonValue| !item.text().starts_with(['[', '"']);
    if !items.iter().all(is_flat) {
        reader.size(items.len() as u64, 1)?;
        let rows: Vec<_> =
            items.iter().map(|row| row.items().unwrap_or_else(|| vec![*row])).collect();
        // Some programs keep a list for each column, which only the cells' own places show.
        if !rows.iter().flatten().all(|cell| place(cell).is_some()) {
            return Ok(rows);
        }
        items = rows.concat();
    }
    if items.iter().all(|cell| place(cell).is_some()) {
        items.sort_by_cached_key(place);
        let row = |cell: &JsonValue| place(cell).map(|it| it.0);
        return Ok(items.chunk_by(|one, next| row(one) == row(next)).map(Vec::from).collect());
    }
    let width = around.any(&["width", "cols", "columns"]).and_then(JsonValue::index);
    let width =
        width.filter(|&width| width > 0).ok_or_else(|| reader.grid_error(t!("json-no-rows")))?;
    reader.size(items.len().div_ceil(width.into()) as u64, width.into())?;
    Ok(items.chunks(width.into()).map(Vec::from).collect())
}

fn read_rooms<'a>(reader: &mut MazeReader<'a>, rows: &[JsonRow<'a>]) -> ReadResult<JsonGrid> {
    let cols = rows[0].len();
    if let Some(row) = rows.iter().find(|row| row.len() != cols) {
        let part = row.first().map_or(reader.text, |cell| cell.text());
        return Err(reader.uneven_row_error(part, row.len(), cols, WidthSource::FirstRow));
    }
    let size = rooms::size(reader, rows.len() as u64, cols as u64)?;
    let is_inverted = reader.options.legend.role_of("true") == Some(SymbolRole::Floor);
    let mut marks = Vec::new();
    let tiles = rooms::tiles(reader, size, |reader, cell| {
        let value = rows[usize::from(cell.row)][usize::from(cell.col)];
        let room = value.object().unwrap_or_default();
        marks.extend(mark(&room).map(|kind| (rooms::tile_of(cell), kind, value.text())));
        let sides =
            sides(&room).ok_or_else(|| reader.error_at(value.text(), t!("json-no-sides")))?;
        Ok((sides.map(|is_true| is_true != is_inverted), value.text()))
    })?;
    for (cell, kind, part) in marks {
        reader.add_mark(cell, kind, part)?;
    }
    // Every outer side is open, or all but two.
    if rooms::doors(&tiles).count() + 2 >= 2 * usize::from(size.rows + size.cols) && !is_inverted {
        let cause = reader.grid_error(t!("json-no-outer-wall"));
        let other = ReadChoice::new(
            t!("json-true-is-open"),
            ReadFlags::legend([("true", SymbolRole::Floor)]),
        );
        reader.ambiguous(cause, ReadChoice::literal(t!("json-true-is-wall")), &[other]);
    }
    Ok(JsonGrid { tiles, is_of_numbers: false, symbols: Vec::new() })
}

/// The mark that a cell sets with a key such as `"isStart": true`.
fn mark(cell: &JsonObject) -> Option<CellKind> {
    let mut flags = cell.0.iter().filter(|(_, value)| value.text() == "true");
    flags.find_map(|(name, _)| match name.trim_start_matches("is").trim_start_matches('_') {
        "start" => Some(CellKind::START),
        "goal" | "end" | "exit" | "finish" => Some(CellKind::Hostage),
        _ => None,
    })
}

/// A cell's four walls, which may be in the cell itself or under its `walls`.
fn sides(cell: &JsonObject) -> Option<Sides> {
    let walls = cell.any(&["walls"]).and_then(JsonValue::object);
    let is_wall = |names| match walls.as_ref().unwrap_or(cell).any(names)?.text() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    };
    let [north, east, south, west] = SIDE_KEYS.map(is_wall);
    Some([north?, east?, south?, west?])
}

/// A string without its quotes. It is a slice of the text unless it has escapes.
fn unquoted(value: JsonValue<'_>) -> Cow<'_, str> {
    let plain = value.get::<&str>().map(Cow::from);
    plain.or_else(|| value.get::<String>().map(Cow::from)).unwrap_or(value.text().into())
}

fn read_symbols<'a>(reader: &mut MazeReader<'a>, rows: &[JsonRow<'a>]) -> ReadResult<JsonGrid> {
    let is_string = |row: &[JsonValue]| matches!(row, [only] if only.text().starts_with('"'));
    let are_strings = rows.iter().all(|row| is_string(row));
    let texts: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().copied().map(unquoted).collect()).collect();
    let cells = |row: usize| {
        let cells = texts[row].iter().flat_map(move |it| {
            it.split_inclusive(move |_| are_strings).chain(it.is_empty().then_some(&**it))
        });
        cells.filter(|cell| !cell.starts_with(EMOJI_SELECTOR))
    };
    let cols = cells(0).count();
    let size = reader.size(rows.len() as u64, cols as u64)?;
    let all = || (0..rows.len()).map(cells);

    let is_of_numbers = all().flatten().any(|cell| cell == "0")
        || all().flatten().all(|cell| cell.parse::<f64>().is_ok());
    let usual = if is_of_numbers { BaseAlphabet::Mixed } else { BaseAlphabet::Letters };
    let alphabet = Alphabet::new(&reader.options.legend, usual).for_grid(&texts.concat().concat());
    let counts = SymbolCounts::new(all(), &alphabet);
    let expected =
        if is_of_numbers { t!("json-expected-digits") } else { t!("json-expected-tiles") };
    counts.refuse_unknown(reader, &expected)?;

    let mut tiles = Vec::new();
    for (row, values) in (0..).zip(rows) {
        let part = values.first().map_or(reader.text, |it| it.text());
        let length = cells(row.into()).count();
        if length != cols {
            return Err(reader.uneven_row_error(part, length, cols, WidthSource::FirstRow));
        }
        for (col, cell) in (0..).zip(cells(row.into())) {
            let kind = alphabet.kind(cell).unwrap_or(CellKind::FLOOR);
            let part = values.get(usize::from(col)).map_or(part, |it| it.text());
            tiles.push(reader.add_mark(Cell::new(row, col), kind, part)?);
        }
    }
    reused_letters::ask(reader, &counts, &reused_letters::find(&counts));
    Ok(JsonGrid { tiles: reader.grid(size, tiles)?, is_of_numbers, symbols: counts.symbols() })
}
