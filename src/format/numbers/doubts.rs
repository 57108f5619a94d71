//! Says where a grid of numbers is in another alphabet, or may not mean what it is read as.

use super::cells::{Cells, EXPECTED, Fault};
use crate::{
    format::{
        Diagnostic, Reading,
        ask::{self, Census},
        diagnostic::quoted,
        legend::{Meaning, Role},
        letter::Letter,
    },
    maze::{Cell, Grid, Tile},
    search::{Bfs, Ground, Terrain},
};

/// The error for a fault. With one unknown symbol, it tells of them all.
pub(super) fn explain<'a>(
    reading: &mut Reading,
    fault: Fault,
    census: impl Fn() -> Census<'a>,
) -> Diagnostic {
    let error = match fault {
        Fault::Shape(error) => return error,
        Fault::Unknown(error) => error,
    };
    let census = census();
    match ask::unknown(reading, &census, EXPECTED) {
        Some(unknown) => ask::refuse(reading, &census, unknown),
        None => error,
    }
}

/// `title` is a title that may be a row.
pub(super) fn raise<'a>(
    reading: &mut Reading,
    tiles: &Grid<Tile>,
    cells: &Cells,
    title: Option<&str>,
    census: impl Fn() -> Census<'a>,
) -> Result<(), Diagnostic> {
    if let Some(title) = title {
        let why = "this line has a letter, so it is read as the title and not as a row";
        ask::doubt(reading, &census(), title, why)?;
    } else if cells.has_pieces {
        let census = census();
        let pieces = census.entries.iter().filter(|it| it.letter.is_some_and(Letter::is_piece));
        let pieces: Vec<_> = pieces.collect();
        if let Some(first) = pieces.first() {
            ask::doubt(reading, &census, first.symbol, &ask::readings(&pieces))?;
        }
    } else if has_route_only_if_swapped(reading, tiles, cells) {
        let census = census().swapped();
        reading.symbols = census.symbols();
        let message = format!(
            "there is no route, but there is one if 1 is floor and 0 is wall; for that, give {}",
            census.advice()
        );
        reading.warn(|reading| reading.grid_error(message));
    }
    Ok(())
}

/// Marked cells hold neither digit, and are open either way.
fn has_route_only_if_swapped(reading: &Reading, tiles: &Grid<Tile>, cells: &Cells) -> bool {
    let legend = &reading.options.legend;
    let Some(start) = reading.known_start().filter(|&start| tiles.size().contains(start)) else {
        return false;
    };
    let says_which = |it: &Meaning| {
        matches!(it.role, Role::Wall | Role::Floor) || matches!(&*it.symbol, "0" | "1")
    };
    // A start on a `0` has no route once that is a wall, which spares nearly every file a search.
    if tiles[start] != Tile::Wall && !cells.marked(tiles.size()).any(|cell| cell == start)
        || legend.meanings().iter().any(says_which)
    {
        return false;
    }
    let has_route = |wall: Tile| {
        let ground = |cell| if tiles[cell] == wall { Ground::Blocked } else { Ground::Open };
        let mut terrain = Terrain::from_fn(tiles.size(), ground);
        cells.marked(tiles.size()).for_each(|cell| terrain.set(cell, Ground::Open));
        let distances = Bfs::distances(&terrain, start);
        let is_reached = |&cell: &Cell| distances.get(cell).is_some_and(|&it| it != Bfs::UNREACHED);
        reading.known_hostages().iter().any(is_reached)
    };
    (tiles[start] == Tile::Wall || !has_route(Tile::Wall)) && has_route(Tile::Floor)
}

/// The corners stand in for missing marks, which may surprise someone whose legend names them.
pub(super) fn warn_of_absent_marks(reading: &mut Reading) {
    let (legend, has_hostage) = (&reading.options.legend, !reading.known_hostages().is_empty());
    for (role, is_there, corner) in [
        (Role::Start, reading.known_start().is_some(), "first"),
        (Role::Hostage, has_hostage, "last"),
    ] {
        if let Some(named) = legend.meanings().iter().find(|it| it.role == role && !is_there) {
            let symbol = quoted(&named.symbol);
            let message =
                format!("the grid has no {symbol}, so the {role} is in its {corner} cell");
            reading.warn(|reading| reading.grid_error(message));
        }
    }
}
