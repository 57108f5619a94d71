//! Where the maze may be on a page that also has margins, captions or a border.

use std::ops::Range;

use super::palette::Ink;
use crate::maze::{Cell, Grid, Size};

/// The two ways to go through a picture. Each is an index into a pair of rows and columns.
pub(super) const WAYS: [usize; 2] = [0, 1];
/// Lines may stop a pixel short at each end.
const WIDEST_GAP: u16 = 2;
/// Most strokes of a caption are shorter, and are not joined across gaps.
const LEAST_PIECE: u16 = 5;

/// Rows and columns.
pub(super) type Area = [Range<u16>; 2];

/// The place that is `along` the rows (way 0) or the columns (way 1), and `across` the others.
#[inline]
pub(super) fn place(way: usize, along: u16, across: u16) -> Cell {
    if way == 0 { Cell::new(along, across) } else { Cell::new(across, along) }
}

pub(super) fn whole(size: Size) -> Area {
    [0..size.rows, 0..size.cols]
}

pub(super) fn area_of(Cell { row, col }: Cell) -> Area {
    [row..row + 1, col..col + 1]
}

pub(super) fn places([rows, cols]: &Area) -> impl Iterator<Item = Cell> {
    rows.clone().flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
}

pub(super) fn joined(one: Area, other: &Area) -> Area {
    WAYS.map(|way| one[way].start.min(other[way].start)..one[way].end.max(other[way].end))
}

/// Calls `visit` with each stretch of wall, or of anything else, and the line that it is on.
pub(super) fn runs(
    inks: &Grid<Ink>,
    area: &Area,
    way: usize,
    of_walls: bool,
    mut visit: impl FnMut(Range<u16>, u16),
) {
    // Rows are read in order, whichever way the runs go, since that is how memory lies.
    let mut starts = vec![None; usize::from(area[1 - way].end)];
    for cell in places(area) {
        let [along, across] = if way == 0 { [cell.row, cell.col] } else { [cell.col, cell.row] };
        let start = &mut starts[usize::from(across)];
        if (inks[cell] == Ink::Wall) == of_walls {
            start.get_or_insert(along);
        } else if let Some(start) = start.take() {
            visit(start..along, across);
        }
    }
    for (across, start) in (0..).zip(starts) {
        if let Some(start) = start {
            visit(start..area[way].end, across);
        }
    }
}

/// The bounds of all walls, and then of the long ones only, which leaves captions out.
pub(super) fn drawn_parts(inks: &Grid<Ink>, area: &Area) -> Vec<Area> {
    // For each length, the bounds of the lines that have it.
    let mut bounds: Vec<Option<Area>> = vec![None; area[0].len().max(area[1].len()) + 1];
    for way in WAYS {
        let mut lines = vec![0..0; usize::from(area[1 - way].end)];
        runs(inks, area, way, true, |run, across| {
            let line: &mut Range<u16> = &mut lines[usize::from(across)];
            let goes_on = run.start - line.end <= WIDEST_GAP
                && line.len().min(run.len()) >= LEAST_PIECE.into();
            *line = if goes_on { line.start..run.end } else { run };
            let mut part = [line.clone(), across..across + 1];
            part.swap(0, way);
            let slot = &mut bounds[line.len()];
            *slot = Some(slot.take().map_or(part.clone(), |known| joined(known, &part)));
        });
    }
    let longest = bounds.iter().rposition(Option::is_some).unwrap_or_default();
    let from =
        |length: usize| bounds[length..].iter().flatten().cloned().reduce(|a, b| joined(a, &b));
    let mut parts: Vec<_> =
        [0, longest / 4, longest * 2 / 3].into_iter().filter_map(from).collect();
    parts.dedup();
    parts
}

/// What a closed border holds, if nothing touches the border from inside.
pub(super) fn inside_border(inks: &Grid<Ink>, area: &Area) -> Option<Area> {
    let mut inside = area.clone();
    for way in WAYS {
        let walls = |along, span: &Range<u16>| {
            span.clone().filter(|&across| inks[place(way, along, across)] == Ink::Wall).count()
        };
        let is_solid = |&along: &u16| 20 * walls(along, &area[1 - way]) >= 19 * area[1 - way].len();
        let first = area[way].clone().take_while(is_solid).last()?;
        let last = area[way].clone().rev().take_while(is_solid).last()?;
        // One pixel more, for a blurred edge.
        inside[way] = first + 2..last.saturating_sub(1);
    }
    let is_clear = inside.iter().all(|it| it.len() > 2)
        && wall_shares(inks, &inside).iter().all(|&it| it == 0.0);
    is_clear.then_some(inside)
}

/// How much of each of the four sides is wall.
pub(super) fn wall_shares(inks: &Grid<Ink>, area: &Area) -> [f32; 4] {
    [0, 1, 2, 3].map(|side| {
        let (way, span) = (side % 2, &area[1 - side % 2]);
        let along = if side < 2 { area[way].start } else { area[way].end - 1 };
        let walls = span.clone().filter(|&across| inks[place(way, along, across)] == Ink::Wall);
        walls.count() as f32 / span.len() as f32
    })
}

/// Whether walls go round it, with a few openings at most.
pub(super) fn is_framed(inks: &Grid<Ink>, area: &Area) -> bool {
    let shares = wall_shares(inks, area);
    shares.iter().all(|&share| share >= 0.5) && shares.iter().sum::<f32>() >= 3.2
}
