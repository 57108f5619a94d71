//! Writes a maze as numbers.

use super::questions::last_cell;
use crate::maze::{Cell, Maze};

/// Writes the rescuer's start and the walls that it sees. Spreadsheets get the bare grid wherever
/// that reads back the same.
pub(crate) fn write(maze: &Maze, separator: char) -> String {
    let size = maze.size();
    let is_marked = |&hostage: &Cell| !maze.blocks(hostage);
    // A `2` cannot stand on a wall, but the goal after the grid can.
    let buried = maze.hostages.iter().find(|hostage| !is_marked(hostage));
    let needs_ends = maze.rescuer != Cell::default() || buried.is_some();
    let may_pass_for_heading =
        size.cols == 3 && maze.has_hostage(Cell::new(0, 2)) && maze.blocks(Cell::new(0, 1));
    let mut text = String::with_capacity(2 * size.area() + 64);
    let mut line = |numbers: &mut dyn Iterator<Item = u16>| {
        for number in numbers {
            match char::from_digit(number.into(), 10) {
                Some(digit) => text.push(digit),
                None => text.push_str(&number.to_string()),
            }
            text.push(separator);
        }
        text.pop();
        text.push('\n');
    };
    if separator == ' ' || needs_ends || size.cols == 2 || size.rows == 1 || may_pass_for_heading {
        line(&mut [size.rows, size.cols].into_iter());
    }
    for row in 0..size.rows {
        line(&mut (0..size.cols).map(|col| match Cell::new(row, col) {
            cell if maze.blocks(cell) => 1,
            cell => 2 * u16::from(maze.has_hostage(cell)),
        }));
    }
    if needs_ends {
        let goal = buried.or(maze.hostages.first()).copied().unwrap_or(last_cell(size));
        let ends = [maze.rescuer.row, maze.rescuer.col, goal.row, goal.col];
        line(&mut ends.into_iter().map(|index| index + 1));
    }
    text
}
