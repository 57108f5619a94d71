//! The start and the goal beside a JSON grid.

use super::grid::JsonGrid;
use super::value::{JsonObject, JsonValue};
use crate::format::{
    CellKind, MazeReader, ReadChoice, ReadFlags, ReadResult, SuggestedFix,
    numbers::{ends_in_corners, names_an_end},
    rooms,
};
use crate::maze::{Cell, Tile};
use crate::words::Message;

const KEYS: [&[&str]; 2] = [&["start"], &["goal", "end", "exit"]];
const ORDERS: [Message; 2] = [message!("json-row-first"), message!("json-x-first")];

/// A start or a goal as it is written, and its tile by each of the [`ORDERS`].
#[derive(Clone, Copy)]
struct JsonEnd<'a> {
    part: &'a str,
    tiles: [Cell; 2],
}

pub(super) fn read<'a>(
    reader: &mut MazeReader<'a>,
    around: &JsonObject<'a>,
    JsonGrid { tiles, is_of_numbers, .. }: &JsonGrid,
) -> ReadResult {
    let given = [reader.options.start, reader.options.goal];
    // A grid that has a list for each `x` is as many lists long as it is wide.
    let (side, size) = (|key| around.any(&[key]).and_then(JsonValue::index), tiles.size());
    let is_turned = (side("width"), side("height")) == (Some(size.rows), Some(size.cols))
        && size.rows != size.cols;
    let [start, goal] = [0, 1].map(|at| {
        let end = around.any(KEYS[at]).map(|it| end(reader, it, is_turned));
        end.filter(|it| it.is_ok() || given[at].is_none()).transpose()
    });
    let ends = [start?, goal?];
    // Beside a goal that is named, a `2` may mean anything.
    if ends[1].is_some() {
        reader.hostages.clear();
    }
    // An end that a flag replaces still shows the order, but may be anywhere.
    let needed = [0, 1].map(|at| ends[at].filter(|_| given[at].is_none()));
    let rank = |order: usize| {
        let ground = |ends: &[Option<JsonEnd>]| -> Vec<_> {
            ends.iter().flatten().map(|end| tiles.get(end.tiles[order])).collect()
        };
        let is_floor = |it: Option<&Tile>| it.is_some_and(|&tile| tile != Tile::Wall);
        let (all, needed) = (ground(&ends), ground(&needed));
        let is_inside = needed.iter().all(Option::is_some);
        (all.into_iter().all(is_floor), needed.into_iter().all(is_floor), is_inside)
    };
    let order = usize::from(rank(1) > rank(0));
    let cells = |order: usize| needed.map(|end| end.map(|it| it.tiles[order]));
    for (end, kind) in needed.into_iter().zip([CellKind::START, CellKind::Hostage]) {
        let Some(JsonEnd { part, tiles: by_order }) = end else { continue };
        if !tiles.size().contains(by_order[order]) {
            let mut size = tiles.size();
            if reader.has_rooms {
                (size.rows, size.cols) = (size.rows / 2, size.cols / 2);
            }
            let error =
                reader.error_at(part, t!("json-end-outside", rows = size.rows, cols = size.cols));
            return Err(error.with_fix(SuggestedFix::GiveEnds));
        }
        reader.add_mark(by_order[order], kind, part)?;
    }
    let unsure = needed.into_iter().flatten().find(|end| end.tiles[0] != end.tiles[1]);
    if let Some(end) = unsure.filter(|_| rank(0) == rank(1)) {
        let [own, other] = [0, 1].map(|order| {
            let [start, goal] = cells(order);
            ReadChoice::new(ORDERS[order], ReadFlags::ends(start, goal))
        });
        let cause = reader.error_at(end.part, t!("json-unclear-order"));
        reader.ambiguous(cause, own, &[other]);
    }
    if around.0.iter().any(|(name, value)| may_be_an_end(name, *value)) {
        Ok(())
    } else if *is_of_numbers {
        ends_in_corners(reader, tiles)
    } else if reader.has_rooms && rooms::doors(tiles).next().is_none() {
        reader.default_ends(Cell::new(1, 1), Cell::new(size.rows - 2, size.cols - 2))
    } else {
        Ok(())
    }
}

/// Whether an unknown key may hold an end, in any language. Then the corners are no safe default.
fn may_be_an_end(name: &str, value: JsonValue) -> bool {
    const SIZES: [&str; 6] = ["width", "height", "rows", "cols", "columns", "size"];
    const ABOUT: [&str; 8] =
        ["name", "title", "id", "seed", "version", "level", "difficulty", "date"];
    let is_known = [&SIZES[..], &ABOUT, KEYS[0], KEYS[1]].iter().any(|keys| keys.contains(&name));
    !is_known && (names_an_end(name) || value.text().contains(|c: char| c.is_ascii_digit()))
}

fn end<'a>(reader: &MazeReader, value: JsonValue<'a>, is_turned: bool) -> ReadResult<JsonEnd<'a>> {
    let named = value.object().and_then(|it| {
        let (row, col) = it.place()?;
        Some([if is_turned && it.any(&["x"]).is_some() { (col, row) } else { (row, col) }; 2])
    });
    let pair = || match value.items()?[..] {
        [one, other] => one.index().zip(other.index()).map(|(a, b)| [(a, b), (b, a)]),
        _ => None,
    };
    let places = named.or_else(pair).ok_or_else(|| {
        reader.error_at(value.text(), t!("json-bad-end")).with_fix(SuggestedFix::GiveEnds)
    })?;
    let tile = |(row, col)| {
        let cell = Cell::new(row, col);
        if reader.has_rooms { rooms::tile_of(cell) } else { cell }
    };
    Ok(JsonEnd { part: value.text(), tiles: places.map(tile) })
}
