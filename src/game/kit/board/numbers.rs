//! Numbers that are drawn as figures over a board: the rulers along its edges, and badges.

use crate::{drawing::NumberBadge, game::prelude::*};

/// The room that rulers need above the maze and to its left, in UI units.
pub(super) const MARGIN: f32 = 22.0;
const DIGIT: f32 = 15.0;
/// Along each edge, so that both fit in a board's figures.
const MAX_RULER_NUMBERS: u16 = 12;
/// In UI units. A badge's number cannot be read on a smaller cell.
pub(super) const SMALLEST_BADGED: f32 = 24.0;

/// `cell` is a cell's side, in UI units.
pub(super) fn rulers(size: Size, cell: f32, colour: Rgb) -> Vec<PlacedSprite> {
    let (side, out) = (DIGIT / cell, -0.55 * MARGIN / cell);
    let along = |cells: u16| {
        let every = cells.div_ceil(MAX_RULER_NUMBERS).max((1.3 * side).ceil() as u16);
        (0..cells).step_by(every.max(1).into()).map(|index| (index.into(), f32::from(index) + 0.5))
    };
    let rows = along(size.rows).map(|(row, y)| (row, Vec2::new(out, y)));
    let cols = along(size.cols).map(|(col, x)| (col, Vec2::new(x, out)));
    rows.chain(cols).flat_map(|(number, at)| digits(number, at, side, colour)).collect()
}

pub(super) fn badges(badges: &[NumberBadge], cell: f32, palette: &Palette) -> Vec<PlacedSprite> {
    let figures = |badge: &NumberBadge| {
        let disc = PlacedSprite::new(Sprite::Disc, badge.at)
            .scaled(2.0 * NumberBadge::RADIUS)
            .coloured(palette.text);
        let number = digits(badge.number, badge.at.into(), badge.font_size(), palette.background);
        [disc].into_iter().chain(number)
    };
    badges.iter().filter(|_| cell >= SMALLEST_BADGED).flat_map(figures).collect()
}

fn digits(number: u32, middle: Vec2, side: f32, colour: Rgb) -> impl Iterator<Item = PlacedSprite> {
    let digits = number.to_string().into_bytes();
    let first = middle - Vec2::X * 0.31 * side * (digits.len() - 1) as f32;
    digits.into_iter().enumerate().map(move |(place, digit)| {
        let at = first + Vec2::X * 0.62 * side * place as f32;
        PlacedSprite::new(Art::Digit(digit - b'0'), at).scaled(side).coloured(colour)
    })
}
