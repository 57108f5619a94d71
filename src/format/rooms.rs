//! Mazes whose files keep the walls by cell. Each room, wall and post becomes a tile, so n rooms
//! across are 2n+1 tiles and a move is two steps.

use super::{MazeReader, ReadResult};
use crate::maze::{Cell, Grid, Size, Tile};

/// Whether a room has a wall to the north, east, south and west.
pub(super) type Sides = [bool; 4];

pub(super) const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// The tile at the middle of a room. One past the limit stays past it.
pub(super) fn tile_of(room: Cell) -> Cell {
    let tile = |index: u16| index.saturating_mul(2).saturating_add(1);
    Cell::new(tile(room.row), tile(room.col))
}

/// The size counted in rooms. Fails if there are none, or if their tiles are past the limit.
pub(super) fn size(reader: &MazeReader, rows: u64, cols: u64) -> ReadResult<Size> {
    let tiles = |rooms: u64| rooms.saturating_mul(2).saturating_add(1);
    reader.size(tiles(rows), tiles(cols))?;
    reader.size(rows, cols)
}

/// Builds the tiles. `room` gives each room's sides and its part of the text. Fails if two
/// neighbours disagree about the wall between them.
pub(super) fn tiles<'a>(
    reader: &mut MazeReader<'a>,
    size: Size,
    mut room: impl FnMut(&MazeReader<'a>, Cell) -> ReadResult<(Sides, &'a str)>,
) -> ReadResult<Grid<Tile>> {
    let mut tiles = Grid::filled(Size::new(2 * size.rows + 1, 2 * size.cols + 1), Tile::Wall);
    for cell in size.cells() {
        let (sides, part) = room(reader, cell)?;
        let middle @ Cell { row, col } = tile_of(cell);
        tiles[middle] = Tile::Floor;
        let walls = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
        let is_shared = [cell.row > 0, false, false, cell.col > 0];
        for (side, (row, col)) in walls.into_iter().enumerate() {
            let tile = if sides[side] { Tile::Wall } else { Tile::Floor };
            if std::mem::replace(&mut tiles[Cell::new(row, col)], tile) != tile && is_shared[side] {
                let message = if sides[side] {
                    t!("format-wall-only-here", side = SIDES[side])
                } else {
                    t!("format-wall-only-there", side = SIDES[side])
                };
                return Err(reader.error_at(part, message));
            }
        }
    }
    reader.has_rooms = true;
    Ok(tiles)
}

/// The gaps in the frame, in reading order.
pub(super) fn doors(tiles: &Grid<Tile>) -> impl Iterator<Item = Cell> {
    let size = tiles.size();
    size.cells().filter(move |&cell| !size.is_inner(cell) && tiles[cell] != Tile::Wall)
}
