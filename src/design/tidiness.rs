//! Penalties for an untidy board. Without them, a climb ends on a board that looks like noise.

use crate::maze::{Cell, Direction, Level, Maze, Tile, other_end};

/// Whether a cell has no piece and no mark, and so may be wall or floor.
pub(super) fn is_bare(maze: &Maze, cell: Cell) -> bool {
    matches!(maze.tiles[cell], Tile::Floor | Tile::Wall)
        && ![maze.player, maze.rescuer].contains(&cell)
        && !maze.has_hostage(cell)
}

/// The cost of dead ends, and of walls that meet at a corner.
pub(super) fn clutter_penalty(maze: &Maze) -> i32 {
    let cost = |cell| {
        let [here, right, below, across] = square(maze, cell);
        let is_checkered = here == across && right == below && here != right;
        let is_nook = !here && is_bare(maze, cell) && exits(maze, cell).count() <= 1;
        12 * i32::from(is_checkered) + 6 * i32::from(is_nook)
    };
    maze.size().cells().map(cost).sum()
}

/// The cost of needless floor and shapeless space.
pub(super) fn floor_penalty(maze: &Maze) -> i32 {
    let cost = |walls: [bool; 4]| i32::from(!walls[0]) + 2 * i32::from(walls == [false; 4]);
    maze.size().cells().map(|cell| cost(square(maze, cell))).sum()
}

/// The cells that walls cut off from the rescuer.
pub(super) fn cut_off_cells(level: &Level) -> Vec<Cell> {
    let (maze, portals) = (&level.maze, level.portals());
    let (mut unseen, mut stack) = (maze.tiles.clone(), vec![maze.rescuer]);
    while let Some(cell) = stack.pop() {
        if std::mem::replace(&mut unseen[cell], Tile::Wall) != Tile::Wall {
            stack.extend(exits(maze, cell).chain(other_end(&portals, cell)));
        }
    }
    unseen.iter().filter(|(_, tile)| **tile != Tile::Wall).map(|(cell, _)| cell).collect()
}

/// Which cells are walls in the 2 by 2 square that has this cell at its top left.
fn square(maze: &Maze, cell: Cell) -> [bool; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
        let cell = maze.size().cell(i32::from(cell.row) + down, i32::from(cell.col) + right);
        cell.is_none_or(|cell| maze.tiles[cell] == Tile::Wall)
    })
}

fn exits(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    let neighbours = Direction::ALL.into_iter().filter_map(move |way| maze.size().step(cell, way));
    neighbours.filter(|&next| maze.tiles[next] != Tile::Wall)
}
