//! Where a grid of numbers may not mean what it is read as.

use crate::{
    format::{
        Flags, Reading, Role,
        doubt::{Choice, Counts},
    },
    maze::{Cell, Grid, Tile},
};

/// Many programs write 1 for floor. `is_marked` says that a cell has a mark in place of a digit.
pub(in crate::format) fn swapped(
    reading: &mut Reading,
    tiles: &Grid<Tile>,
    is_marked: impl Fn(Cell) -> bool,
) {
    let mut meanings = reading.options.legend.meanings().iter();
    let is_told = meanings.any(|it| matches!(it.role, Role::Wall | Role::Floor))
        || ["0", "1"].iter().any(|digit| reading.options.legend.role_of(digit).is_some());
    // An end on a `0` would be a wall, which spares nearly every file a second reading.
    let is_open = |&cell: &Cell| tiles.get(cell) == Some(&Tile::Wall) || is_marked(cell);
    if !is_told
        && reading.known_start().as_ref().is_some_and(is_open)
        && reading.known_hostages().iter().any(is_open)
    {
        let choice = |wall, floor| {
            let flags = Flags::legend([(wall, Role::Wall), (floor, Role::Floor)]);
            Choice::new(format!("{wall} is wall and {floor} is floor"), flags)
        };
        let cause = reading.grid_error("there is a route only if 1 is floor".into());
        reading.doubt(cause, choice(1, 0), vec![choice(0, 1).counting(Counts::IfOnlyItHasARoute)]);
    }
}
