//! The grid in a JSON text: rows of numbers, of strings, or of cells with their walls.

use std::borrow::Cow;

use super::value::{Object, Value};
use crate::{
    format::{
        Alphabet, Census, Choice, Diagnostic, Figure, Flags, Letter, ReadResult, Reading, Role,
        Symbol, Usual,
        lines::EMOJI_STYLE,
        rooms::{self, Sides},
        rows, suspects,
    },
    maze::{Cell, Grid, Tile},
};

const SIDE_KEYS: [&[&str]; 4] = [
    &["north", "top", "up", "n"],
    &["east", "right", "e"],
    &["south", "bottom", "down", "s"],
    &["west", "left", "w"],
];

pub(super) struct JsonGrid {
    pub tiles: Grid<Tile>,
    /// Whether its floor is a number, so that its corners are its ends by default.
    pub is_of_numbers: bool,
    pub symbols: Vec<Symbol>,
}

/// Whether a list looks like a grid. Other programs' JSON has other lists under the same keys.
pub(super) fn is_plausible(items: &[Value]) -> bool {
    let width = |row: &Value| row.get::<String>().map(|it| it.chars().count());
    items.first().is_some_and(|first| match first.object() {
        Some(cell) => sides(&cell).is_some(),
        None if first.text().starts_with('[') => true,
        None => items.len() > 2 && items.iter().take(3).all(|it| width(it) == width(first)),
    })
}

pub(super) fn read<'a>(
    reading: &mut Reading<'a>,
    items: Vec<Value<'a>>,
    around: &Object,
) -> ReadResult<JsonGrid> {
    let rows = rows(reading, items, around)?;
    reading.size(rows.len() as u64, 1)?;
    if rows.iter().flatten().next().is_some_and(|cell| cell.text().starts_with('{')) {
        let tiles = of_rooms(reading, &rows)?;
        return Ok(JsonGrid { tiles, is_of_numbers: false, symbols: Vec::new() });
    }
    of_symbols(reading, &rows)
}

/// A string is a row of one item. A flat list is cut by the width beside it, or by its cells' places.
fn rows<'a>(
    reading: &Reading<'a>,
    mut items: Vec<Value<'a>>,
    around: &Object,
) -> ReadResult<Vec<Vec<Value<'a>>>> {
    let place = |cell: &Value| cell.object()?.place();
    let is_flat = |item: &Value| !item.text().starts_with(['[', '"']);
    if !items.iter().all(is_flat) {
        reading.size(items.len() as u64, 1)?;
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
        let row = |cell: &Value| place(cell).map(|it| it.0);
        return Ok(items.chunk_by(|one, next| row(one) == row(next)).map(Vec::from).collect());
    }
    let width = around.any(&["width", "cols", "columns"]).and_then(Value::index);
    let width = width.filter(|&width| width > 0).ok_or_else(|| {
        reading.grid_error("this JSON list has no rows; expected lists in it, or a `width`")
    })?;
    reading.size(items.len().div_ceil(width.into()) as u64, width.into())?;
    Ok(items.chunks(width.into()).map(Vec::from).collect())
}

fn uneven(reading: &Reading, part: &str, length: usize, cols: usize) -> Diagnostic {
    reading.error_at(part, rows::uneven(length, cols) + ", like the first")
}

fn of_rooms<'a>(reading: &mut Reading<'a>, rows: &[Vec<Value<'a>>]) -> ReadResult<Grid<Tile>> {
    let cols = rows[0].len();
    if let Some(row) = rows.iter().find(|row| row.len() != cols) {
        let part = row.first().map_or(reading.text, |cell| cell.text());
        return Err(uneven(reading, part, row.len(), cols));
    }
    let size = rooms::size(reading, rows.len() as u64, cols as u64)?;
    let is_inverted = reading.options.legend.role_of("true") == Some(Role::Floor);
    let mut marks = Vec::new();
    let tiles = rooms::tiles(reading, size, |reading, cell| {
        let value = rows[usize::from(cell.row)][usize::from(cell.col)];
        let room = value.object().unwrap_or_default();
        marks.extend(mark(&room).map(|letter| (rooms::tile_of(cell), letter, value.text())));
        let sides = sides(&room).ok_or_else(|| {
            let message = "expected this JSON cell to have `north`, `east`, `south` and `west`, or \
                           `top`, `right`, `bottom` and `left`, each true for a wall";
            reading.error_at(value.text(), message)
        })?;
        Ok((sides.map(|is_true| is_true != is_inverted), value.text()))
    })?;
    for (cell, letter, part) in marks {
        reading.put(cell, letter, part)?;
    }
    // Every outer side is open, or all but two.
    if rooms::doors(&tiles).count() + 2 >= 2 * usize::from(size.rows + size.cols) && !is_inverted {
        let cause = reading.grid_error("the JSON's cells have no wall around them");
        let other = Choice::new("true is an open side", Flags::legend([("true", Role::Floor)]));
        reading.doubt(cause, Choice::literal("true is a wall"), [other]);
    }
    Ok(tiles)
}

/// The mark that a cell sets with a key such as `"isStart": true`.
fn mark(cell: &Object) -> Option<Letter> {
    let mut flags = cell.0.iter().filter(|(_, value)| value.text() == "true");
    flags.find_map(|(name, _)| match name.trim_start_matches("is").trim_start_matches('_') {
        "start" => Some(Letter::Start(Figure::Both)),
        "goal" | "end" | "exit" | "finish" => Some(Letter::Hostage),
        _ => None,
    })
}

/// A cell's four walls, which may be in the cell itself or under its `walls`.
fn sides(cell: &Object) -> Option<Sides> {
    let walls = cell.any(&["walls"]).and_then(Value::object);
    let is_wall = |names| match walls.as_ref().unwrap_or(cell).any(names)?.text() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    };
    let [north, east, south, west] = SIDE_KEYS.map(is_wall);
    Some([north?, east?, south?, west?])
}

/// A string without its quotes. It is a slice of the text unless it has escapes.
fn unquoted(value: Value<'_>) -> Cow<'_, str> {
    let plain = value.get::<&str>().map(Cow::from);
    plain.or_else(|| value.get::<String>().map(Cow::from)).unwrap_or(value.text().into())
}

fn of_symbols<'a>(reading: &mut Reading<'a>, rows: &[Vec<Value<'a>>]) -> ReadResult<JsonGrid> {
    let is_string = |row: &[Value]| matches!(row, [only] if only.text().starts_with('"'));
    let are_strings = rows.iter().all(|row| is_string(row));
    let texts: Vec<Vec<_>> =
        rows.iter().map(|row| row.iter().copied().map(unquoted).collect()).collect();
    let cells = |row: usize| {
        let cells = texts[row].iter().flat_map(move |it| {
            it.split_inclusive(move |_| are_strings).chain(it.is_empty().then_some(&**it))
        });
        cells.filter(|cell| !cell.starts_with(EMOJI_STYLE))
    };
    let cols = cells(0).count();
    let size = reading.size(rows.len() as u64, cols as u64)?;
    let all = || (0..rows.len()).map(cells);

    let is_of_numbers = all().flatten().any(|cell| cell == "0")
        || all().flatten().all(|cell| cell.parse::<f64>().is_ok());
    let usual = if is_of_numbers { Usual::Mixed } else { Usual::Letters };
    let alphabet = Alphabet::new(&reading.options.legend, usual).within(&texts.concat().concat());
    let census = Census::of(all(), &alphabet);
    let expected = if is_of_numbers { "0, 1 or 2" } else { "tiles" };
    census.refuse_unknown(reading, &format!("{expected} in this JSON grid"))?;

    let mut tiles = Vec::new();
    for (row, values) in (0..).zip(rows) {
        let part = values.first().map_or(reading.text, |it| it.text());
        let length = cells(row.into()).count();
        if length != cols {
            return Err(uneven(reading, part, length, cols));
        }
        for (col, cell) in (0..).zip(cells(row.into())) {
            let letter = alphabet.letter(cell).unwrap_or(Letter::FLOOR);
            let part = values.get(usize::from(col)).map_or(part, |it| it.text());
            tiles.push(reading.put(Cell::new(row, col), letter, part)?);
        }
    }
    suspects::doubt(reading, &census, &suspects::among(&census));
    Ok(JsonGrid { tiles: reading.grid(size, tiles)?, is_of_numbers, symbols: census.symbols() })
}
