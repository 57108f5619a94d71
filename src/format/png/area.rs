//! Where the maze may be on a page that also has margins, captions or a border.

use std::ops::Range;

use super::palette::{KindGrid, PixelKind};
use crate::maze::{Cell, Size};

/// The two axes of a picture: 0 goes from row to row, and 1 from column to column.
pub(super) const WAYS: [usize; 2] = [0, 1];

/// A range of rows and a range of columns.
pub(super) type PixelRect = [Range<u16>; 2];

pub(super) fn whole_image(size: Size) -> PixelRect {
    [0..size.rows, 0..size.cols]
}

/// The place that is `along` the rows (way 0) or the columns (way 1), and `across` the others.
#[inline]
pub(super) fn place(way: usize, along: u16, across: u16) -> Cell {
    if way == 0 { Cell::new(along, across) } else { Cell::new(across, along) }
}

/// One row (way 0) or column (way 1) of an area, as whether each of its places is wall.
pub(super) fn line(kinds: &KindGrid, area: &PixelRect, way: usize, along: u16) -> Vec<bool> {
    area[1 - way].clone().map(|across| kinds[place(way, along, across)].is_wall()).collect()
}

/// The length of each stretch of wall in a line.
pub(super) fn strokes(line: &[bool]) -> impl Iterator<Item = usize> {
    line.split(|&is_wall| !is_wall).map(<[bool]>::len).filter(|&length| length > 0)
}

/// How much of each of the four sides is wall.
pub(super) fn wall_shares(kinds: &KindGrid, area: &PixelRect) -> [f32; 4] {
    [0, 1, 2, 3].map(|side| {
        let (way, span) = (side % 2, &area[side % 2]);
        let line = line(kinds, area, way, if side < 2 { span.start } else { span.end - 1 });
        strokes(&line).sum::<usize>() as f32 / line.len() as f32
    })
}

/// Crops an area to its first and last lines that have over `1 / part` of the fullest line's wall.
pub(super) fn frame(kinds: &KindGrid, area: &PixelRect, part: usize) -> Option<PixelRect> {
    let [rows, cols] = WAYS.map(|way| {
        // Letters have many short strokes.
        let weight =
            |along| strokes(&line(kinds, area, way, along)).map(|it| it * it.min(16)).sum();
        let weights: Vec<usize> = area[way].clone().map(weight).collect();
        let most = weights.iter().copied().max()?;
        let is_side = |weight: &usize| part * weight > most;
        let (first, last) =
            weights.iter().position(is_side).zip(weights.iter().rposition(is_side))?;
        Some(area[way].start + first as u16..area[way].start + last as u16 + 1)
    });
    Some([rows?, cols?])
}

/// How many lines at the start and at the end of an area are mostly wall.
pub(super) fn frame_widths(kinds: &KindGrid, area: &PixelRect, way: usize, least: f32) -> [u16; 2] {
    let is_solid = |&along: &u16| {
        let walls = strokes(&line(kinds, area, way, along)).sum::<usize>();
        walls as f32 >= least * area[1 - way].len() as f32
    };
    let lines = area[way].clone();
    [lines.clone().take_while(is_solid).count(), lines.rev().take_while(is_solid).count()]
        .map(|count| count as u16)
}

/// What a closed border holds, if nothing touches the border from inside.
pub(super) fn inside_border(kinds: &KindGrid, area: &PixelRect) -> Option<PixelRect> {
    let inside = WAYS.map(|way| {
        let [first, last] = frame_widths(kinds, area, way, 0.95);
        // One pixel more, for a blurred edge.
        area[way].start + first + 1..area[way].end.saturating_sub(last + 1)
    });
    (inside.iter().all(|it| it.len() > 2)
        && wall_shares(kinds, &inside).iter().all(|&it| it == 0.0))
    .then_some(inside)
}

/// Whether two opposite sides of a frame go on past it, so that it is only a part of the maze.
pub(super) fn extends_past(kinds: &KindGrid, area: &PixelRect) -> bool {
    WAYS.into_iter().any(|way| {
        let (span, sides) = (&area[way], [area[1 - way].start, area[1 - way].end - 1]);
        let is_wall = |at| {
            sides.iter().all(|&side| kinds.get(place(way, at, side)) == Some(&PixelKind::Wall))
        };
        is_wall(span.start.wrapping_sub(4)) || is_wall(span.end + 3)
    })
}
