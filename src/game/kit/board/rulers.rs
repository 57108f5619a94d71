//! The numbers of rows and columns, along the edges of a maze.

use bevy::prelude::*;

use crate::{
    drawing::Figure,
    maze::Size,
    theme::{Art, Rgb},
};

/// The room that they need above the maze and to its left, in the page's units.
pub(super) const MARGIN: f32 = 22.0;
const DIGIT: f32 = 15.0;
/// Along each edge, so that both fit in a board's figures.
const MOST_NUMBERS: u16 = 12;

/// `cell` is a cell's side, in the page's units.
pub(super) fn figures(size: Size, cell: f32, colour: Rgb) -> Vec<Figure> {
    let (side, out) = (DIGIT / cell, -0.55 * MARGIN / cell);
    let number = move |number: u16, middle: Vec2| {
        let digits = number.to_string().into_bytes();
        let first = middle - Vec2::X * 0.31 * side * (digits.len() - 1) as f32;
        digits.into_iter().enumerate().map(move |(place, digit)| {
            let at = first + Vec2::X * 0.62 * side * place as f32;
            Figure::new(Art::Digit(digit - b'0'), at).scaled(side).coloured(colour)
        })
    };
    let along = |cells: u16| {
        let every = cells.div_ceil(MOST_NUMBERS).max((1.3 * side).ceil() as u16);
        (0..cells).step_by(every.max(1).into()).map(|index| (index, f32::from(index) + 0.5))
    };
    let rows = along(size.rows).flat_map(|(row, y)| number(row, Vec2::new(out, y)));
    rows.chain(along(size.cols).flat_map(|(col, x)| number(col, Vec2::new(x, out)))).collect()
}
