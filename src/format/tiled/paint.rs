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
    maze::{Cell, Grid, Tile},
};

/// How the layers' tiles lie on the maze, which is of use even after an error.
pub(super) struct Coverage {
    /// The cells that have no tile in any layer.
    pub is_empty: Grid<bool>,
    /// Whether a tile that counts has been moved off the maze.
    pub has_lost_tiles: bool,
}

pub(super) fn paint(reading: &mut Reading, map: &Map, coverage: &mut Coverage) -> Tiles {
    let size = coverage.is_empty.size();
    let mut tiles = Grid::filled(size, Tile::Floor);
    for Layer { offset, cells, .. } in &map.layers {
        let [right, down] = [0, 1].map(|axis| in_cells(offset[axis], map.tile_size[axis]) as i32);
        for (Cell { row, col }, &letter) in map.size.cells().zip(cells) {
            let Some(letter) = letter else { continue };
            match size.cell(down.saturating_add(row.into()), right.saturating_add(col.into())) {
                Some(cell) => {
                    coverage.is_empty[cell] = false;
                    put(reading, &mut tiles, cell, letter)?;
                }
                None => coverage.has_lost_tiles |= letter != Letter::FLOOR,
            }
        }
    }
    if let Some(&role) = map.numbered.get(&0) {
        for cell in size.cells().filter(|&cell| coverage.is_empty[cell]) {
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
