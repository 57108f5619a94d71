//! Takes out of a level all that it plays the same without.

use crate::maze::edit::resized;
use crate::maze::{Direction, Level, Tile};
use crate::rules::review;

/// The level with no spare piece, no needless dead end, no floor that is cut off, and no more than
/// a border of wall. It has the same par. `None` if it is unwinnable, or too slow to tell.
pub(crate) fn trimmed(level: &Level) -> Option<Level> {
    let mut level = level.clone();
    let (maze, cut_off) = (&level.maze, super::tidiness::cut_off_cells(&level));
    // A part that the rescuer cannot reach may still hold a plate for the player.
    if cut_off.iter().all(|&cell| !maze.has_figure(cell)) {
        for cell in cut_off {
            level.maze.tiles[cell] = Tile::Wall;
        }
    }
    // Two pieces may do one job, so each is judged again once another has gone.
    while let Some(swap) = review::first_spare(&level).ok()? {
        swap.apply_to(&mut level);
    }
    for edge in Direction::ALL {
        while let Some(smaller) = resized(&level.maze, edge, -1).filter(|smaller| {
            let size = smaller.size();
            size.cells().all(|cell| size.is_inner(cell) || smaller.tiles[cell] == Tile::Wall)
                && smaller.hostages.len() == level.maze.hostages.len()
        }) {
            level.maze = smaller;
        }
    }
    Some(level.without_unused_tiles())
}
