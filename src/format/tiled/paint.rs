//! Puts a map's tiles and objects into the cells of a maze.

use super::{
    MAX_LAYER_CELLS,
    frame::in_cells,
    map::{Layer, Map},
    shape::Shape,
};
use crate::{
    format::{
        Diagnostic, Reading,
        letter::{Letter, lay},
        reading::{Tiles, outside},
    },
    maze::{Cell, Grid, Size, Tile},
};

/// Each tile of each layer, with its cell unless it has been moved off the maze.
pub(super) fn placed_tiles(map: &Map, size: Size) -> impl Iterator<Item = (Option<Cell>, Letter)> {
    map.layers.iter().flat_map(move |Layer { offset, cells, .. }| {
        let [right, down] = [0, 1].map(|axis| in_cells(offset[axis], map.tile_size[axis]) as i32);
        let moved = move |Cell { row, col }| {
            size.cell(down.saturating_add(row.into()), right.saturating_add(col.into()))
        };
        map.size.cells().zip(cells).filter_map(move |(from, &it)| Some((moved(from), it?)))
    })
}

/// `is_empty` has the cells with no tile in any layer.
pub(super) fn paint(reading: &mut Reading, map: &Map, is_empty: &Grid<bool>) -> Tiles {
    let size = is_empty.size();
    let mut tiles = Grid::filled(size, Tile::Floor);
    placed_tiles(map, size).try_for_each(|(cell, letter)| {
        cell.map_or(Ok(()), |cell| put(reading, &mut tiles, cell, letter))
    })?;
    if let Some(&role) = map.numbered.get(&0) {
        for cell in size.cells().filter(|&cell| is_empty[cell]) {
            put(reading, &mut tiles, cell, role.into())?;
        }
    }
    // A small file can cover a large map again and again.
    let mut work_left = 16 * MAX_LAYER_CELLS;
    for layer in &map.layers {
        for &(ref object, letter) in &layer.objects {
            let shape = Shape::of(map, object, layer.offset);
            work_left = work_left.checked_sub(shape.work(size)).ok_or_else(|| {
                reading.error("the map is too large; its objects cover it too many times over")
            })?;
            let is_needed = match letter {
                Letter::Tile(tile @ (Tile::Wall | Tile::Mud)) => {
                    shape.cover(size, |cell| lay(&mut tiles[cell], tile));
                    continue;
                }
                Letter::Tile(_) => false,
                Letter::Start(_) => reading.options.start.is_none(),
                Letter::Hostage => reading.options.goal.is_none(),
            };
            let (row, col) = shape.middle();
            if let Some(cell) = size.cell(row, col) {
                put(reading, &mut tiles, cell, letter)?;
            } else if is_needed {
                let message = format!("object {}, at {row},{col}, {}", object.id, outside(size, 0));
                reading.report(reading.error(message))?;
            }
        }
    }
    Ok(tiles)
}

fn put(
    reading: &mut Reading,
    tiles: &mut Grid<Tile>,
    cell: Cell,
    letter: Letter,
) -> Result<(), Diagnostic> {
    // A guard in a wall is not there, and so is not the first or a second one.
    if letter != Letter::Tile(Tile::Guard) || tiles[cell] != Tile::Wall {
        lay(&mut tiles[cell], reading.note(cell, letter)?);
    }
    Ok(())
}
