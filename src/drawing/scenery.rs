//! Where a skin's tiles and props go. Each cell's choice follows from its place, so a level always
//! looks the same.

use super::{CellBase, Drawing};
use crate::theme::SkinDecor;

/// What a skin makes of a cell, which may lie beyond the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellScenery {
    /// The cell is beyond the maze, or is a wall that no floor touches.
    pub is_outside: bool,
    /// The cell takes the second of two tiles, and its prop is mirrored.
    pub is_alternate: bool,
    pub prop: Option<SkinDecor>,
}

impl CellScenery {
    pub(crate) fn at(drawing: &Drawing, row: i32, col: i32) -> Self {
        let base = |row, col| drawing.size.cell(row, col).map(|cell| drawing.appearance(cell).base);
        let is_open = |row, col| base(row, col).is_some_and(|base| base != CellBase::Wall);
        let is_outside = base(row, col).is_none()
            || !(row - 1..=row + 1).any(|row| (col - 1..=col + 1).any(|col| is_open(row, col)));
        let roll = scramble([row, col, drawing.size.area() as i32]);
        let (props, out_of): (&[SkinDecor], _) = if is_outside {
            use SkinDecor::{Scenery1, Scenery2, Scenery3, Scenery4};
            (&[Scenery1, Scenery1, Scenery2, Scenery2, Scenery3, Scenery4], 24)
        } else if is_open(row, col) {
            (&[], 1)
        } else {
            (&[SkinDecor::Prop1, SkinDecor::Prop2, SkinDecor::Prop3], 15)
        };
        let prop = props.get((roll >> 8) as usize % out_of).copied();
        Self { is_outside, is_alternate: roll & 1 == 1, prop }
    }
}

/// A hash that is the same on every machine and in every version.
fn scramble(numbers: [i32; 3]) -> u32 {
    numbers.into_iter().fold(0x2545_f491, |hash: u32, number| {
        let hash = (hash ^ number as u32).wrapping_mul(0x9e37_79b1);
        (hash ^ hash >> 15).wrapping_mul(0x85eb_ca6b).rotate_left(13)
    })
}
