//! Puts a map's tiles and objects into the cells of a maze.

use super::MAX_LAYER_CELLS;
use super::map::{TiledLayer, TiledMap};
use super::shape::ObjectShape;
use crate::format::{CellKind, MazeReader, ReadAs, ReadResult, cell_kind::overlay_tile};
use crate::maze::{Cell, Grid, Size, Tile};

/// How the layers' tiles lie on the maze, which is of use even after an error.
pub(super) struct TileCoverage {
    /// The cells that have no tile in any layer.
    pub is_empty: Grid<bool>,
    /// Whether a tile that counts has been moved off the maze.
    pub has_lost_tiles: bool,
}

pub(super) fn paint(
    reader: &mut MazeReader,
    map: &TiledMap,
    coverage: &mut TileCoverage,
) -> ReadResult<Grid<Tile>> {
    let size = coverage.is_empty.size();
    let mut tiles = Grid::filled(size, Tile::Floor);
    for TiledLayer { offset, cells, .. } in &map.layers {
        let [right, down] = [0, 1].map(|axis| in_cells(offset[axis], map.tile_size[axis]) as i32);
        for (Cell { row, col }, &kind) in map.size.cells().zip(cells) {
            let Some(kind) = kind else { continue };
            match size.cell(down.saturating_add(row.into()), right.saturating_add(col.into())) {
                Some(cell) => {
                    coverage.is_empty[cell] = false;
                    put(reader, &mut tiles, cell, kind)?;
                }
                None => coverage.has_lost_tiles |= kind != CellKind::FLOOR,
            }
        }
    }
    if let Some(&role) = map.numbered.get(&0) {
        for cell in size.cells().filter(|&cell| coverage.is_empty[cell]) {
            put(reader, &mut tiles, cell, role.into())?;
        }
    }
    // A small file can cover a large map again and again.
    let mut work_left = 16 * MAX_LAYER_CELLS;
    for layer in &map.layers {
        for &(ref object, kind) in &layer.objects {
            let shape = ObjectShape::new(map, object, layer.offset);
            work_left = work_left
                .checked_sub(shape.cost_to_cover(size))
                .ok_or_else(|| reader.error(t!("tiled-too-many-objects")))?;
            let is_needed = match kind {
                CellKind::Tile(tile) if tile != Tile::Floor && !tile.is_piece() => {
                    shape.cover(size, |cell| overlay_tile(&mut tiles[cell], tile));
                    continue;
                }
                CellKind::Tile(_) => false,
                CellKind::Start(_) => reader.options.start.is_none(),
                CellKind::Hostage => reader.options.goal.is_none(),
            };
            let (row, col) = shape.middle();
            if let Some(cell) = size.cell(row, col) {
                put(reader, &mut tiles, cell, kind)?;
            } else if is_needed {
                let (id, cell) = (object.id.to_string(), format!("{row},{col}"));
                let Size { rows, cols } = size;
                let message =
                    t!("tiled-object-outside", id = id, cell = cell, rows = rows, cols = cols);
                reader.report(reader.error(message))?;
            }
        }
    }
    Ok(tiles)
}

fn put(reader: &mut MazeReader, tiles: &mut Grid<Tile>, cell: Cell, kind: CellKind) -> ReadResult {
    // A guard in a wall is not there, and so is not the first or a second one.
    if kind != CellKind::Tile(Tile::Guard) || tiles[cell] != Tile::Wall {
        overlay_tile(&mut tiles[cell], reader.put_unplaced(cell, kind)?);
    }
    Ok(())
}

/// Makes the layers' offsets count from the maze's top left corner, and gives the maze's size.
///
/// The maze is the map's own rectangle, moved as far as all of its layers are. Or, if the user asks
/// for it, the rectangle around the layers whose tiles count.
pub(super) fn align_layers(reader: &MazeReader, map: &mut TiledMap) -> ReadResult<Size> {
    let (mut shown, mut counting) = (Vec::new(), Vec::new());
    for layer in &map.layers {
        let counts = layer.letters().any(|it| it != CellKind::FLOOR);
        shown.extend((counts || layer.cells.iter().any(Option::is_some)).then_some(layer.offset));
        counting.extend((counts && !layer.cells.is_empty()).then_some(layer.offset));
    }
    let mut sides = [map.size.cols, map.size.rows].map(u64::from);
    for (axis, tile) in map.tile_size.into_iter().enumerate() {
        let [shown, counting] = [&shown, &counting].map(|offsets| {
            let along = || offsets.iter().map(|offset| offset[axis]);
            along().reduce(f64::min).zip(along().reduce(f64::max))
        });
        let least_moved = |(least, most): (f64, f64)| least.max(most.min(0.0));
        let mut origin = shown.map_or(0.0, least_moved);
        if let Some((least, most)) = counting {
            // The cells' edges are those of the tiles, so that an object stays on its tile.
            let edge = least_moved((least, most));
            origin = edge - ((edge - origin) / tile - 0.5).ceil() * tile;
            if reader.options.reads_as(ReadAs::Untrimmed) {
                let [first, last] = [least, most].map(|it| in_cells(it - origin, tile));
                sides[axis] = sides[axis].saturating_add((last - first) as u64);
                origin += first * tile;
            }
        }
        map.layers.iter_mut().for_each(|layer| layer.offset[axis] -= origin);
    }
    reader.size(sides[1], sides[0])
}

/// A tile that is moved goes to the cell under its middle.
fn in_cells(pixels: f64, tile: f64) -> f64 {
    (pixels / tile + 0.5).floor()
}
