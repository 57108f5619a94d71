//! The start and the goal beside a JSON grid.

use super::{
    grid::JsonGrid,
    value::{Object, Value},
};
use crate::{
    format::{
        Diagnostic, Flags, Reading,
        array::names_an_end,
        doubt::Choice,
        letter::{Figure, Letter},
        reading::outside,
        rooms,
    },
    maze::{Cell, Tile},
};

const KEYS: [&[&str]; 2] = [&["start"], &["goal", "end", "exit"]];
const ORDERS: [&str; 2] = ["a pair is [row, col]", "a pair is [x, y]"];

/// An end as it is written, and its tile by each of the [`ORDERS`].
#[derive(Clone, Copy)]
struct End<'a> {
    part: &'a str,
    tiles: [Cell; 2],
}

pub(super) fn read<'a>(
    reading: &mut Reading<'a>,
    around: &Object<'a>,
    JsonGrid { tiles, is_of_numbers, .. }: &JsonGrid,
) -> Result<(), Diagnostic> {
    let [start, goal] = KEYS.map(|keys| around.any(keys).map(|it| end(reading, it)).transpose());
    let (ends, given) = ([start?, goal?], [reading.options.start, reading.options.goal]);
    // An end that a flag replaces still shows the order, but may be anywhere.
    let needed = [0, 1].map(|at| ends[at].filter(|_| given[at].is_none()));
    let rank = |order: usize| {
        let ground = |ends: &[Option<End>]| -> Vec<_> {
            ends.iter().flatten().map(|end| tiles.get(end.tiles[order])).collect()
        };
        let is_floor = |it: &Option<&Tile>| it.is_some_and(|&tile| tile != Tile::Wall);
        let (all, needed) = (ground(&ends), ground(&needed));
        (all.iter().all(is_floor), needed.iter().all(is_floor), needed.iter().all(Option::is_some))
    };
    let order = usize::from(rank(1) > rank(0));
    let cells = |order: usize| needed.map(|end| end.map(|it| it.tiles[order]));
    for (end, letter) in needed.into_iter().zip([Letter::Start(Figure::Both), Letter::Hostage]) {
        let Some(End { part, tiles: by_order }) = end else { continue };
        if !tiles.size().contains(by_order[order]) {
            let mut size = tiles.size();
            if reading.has_rooms {
                (size.rows, size.cols) = (size.rows / 2, size.cols / 2);
            }
            return Err(reading.error_at(part, format!("this {}", outside(size, 0))));
        }
        reading.put(by_order[order], letter, part)?;
    }
    let unsure = needed.into_iter().flatten().find(|end| end.tiles[0] != end.tiles[1]);
    if let Some(end) = unsure.filter(|_| rank(0) == rank(1)) {
        let [own, other] = [0, 1].map(|order| {
            let [start, goal] = cells(order);
            Choice::new(ORDERS[order], Flags::ends(start, goal))
        });
        let cause = reading.error_at(end.part, "the JSON does not say which number is the row");
        reading.doubt(cause, own, vec![other]);
    }
    // An end under a name that is not read, in whatever language, would make a corner the wrong cell.
    let is_unread = |(name, value): (&String, &Value)| {
        !KEYS.concat().contains(&&**name)
            && (names_an_end(name) || value.text().starts_with(['[', '{']) && name != "size")
    };
    let is_closed = reading.has_rooms && rooms::doors(tiles).next().is_none();
    if (*is_of_numbers || is_closed) && !around.0.iter().any(is_unread) {
        let (inset, size) = (u16::from(reading.has_rooms), tiles.size());
        let last = Cell::new(size.rows - 1 - inset, size.cols - 1 - inset);
        reading.default_ends(Cell::new(inset, inset), last)?;
    }
    Ok(())
}

fn end<'a>(reading: &Reading, value: Value<'a>) -> Result<End<'a>, Diagnostic> {
    let named = value.object().and_then(|it| it.place()).map(|place| [place; 2]);
    let pair = || match value.items()?[..] {
        [one, other] => one.index().zip(other.index()).map(|(a, b)| [(a, b), (b, a)]),
        _ => None,
    };
    let places = named.or_else(pair).ok_or_else(|| {
        let message =
            "expected the JSON to have a pair of whole numbers, `row` and `col`, or `x` and `y`";
        reading.error_at(value.text(), message)
    })?;
    let tile = |(row, col)| {
        let cell = Cell::new(row, col);
        if reading.has_rooms { rooms::tile_of(cell) } else { cell }
    };
    Ok(End { part: value.text(), tiles: places.map(tile) })
}
