//! How a board looks, whatever its solution.

use crate::maze::{Cell, Direction, Maze, Tile};

/// Whether a cell has no piece and no mark, and so may be wall or floor.
pub(super) fn is_free(maze: &Maze, cell: Cell) -> bool {
    matches!(maze.tiles[cell], Tile::Floor | Tile::Wall)
        && ![maze.player, maze.rescuer].contains(&cell)
        && !maze.has_hostage(cell)
}

/// The cost of dead ends, and of walls that meet at a corner.
pub(super) fn noise(maze: &Maze) -> i32 {
    let cost = |cell| {
        let [here, right, below, across] = square(maze, cell);
        let is_checkered = here == across && right == below && here != right;
        let is_nook = !here && is_free(maze, cell) && exits(maze, cell).count() <= 1;
        12 * i32::from(is_checkered) + 6 * i32::from(is_nook)
    };
    maze.size().cells().map(cost).sum()
}

/// The cost of needless floor and shapeless space.
pub(super) fn sprawl(maze: &Maze) -> i32 {
    let cost = |walls: [bool; 4]| i32::from(!walls[0]) + 2 * i32::from(walls == [false; 4]);
    maze.size().cells().map(|cell| cost(square(maze, cell))).sum()
}

/// Whether walls cut any cell off from the rescuer.
pub(super) fn has_pocket(maze: &Maze) -> bool {
    let (mut unseen, mut stack) = (maze.tiles.clone(), vec![maze.rescuer]);
    while let Some(cell) = stack.pop() {
        if std::mem::replace(&mut unseen[cell], Tile::Wall) != Tile::Wall {
            stack.extend(exits(maze, cell));
        }
    }
    unseen.iter().any(|(_, &tile)| tile != Tile::Wall)
}

/// Which are walls, of a cell and those right of it, below it and across from it.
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
