//! Finds the maze on a page, among margins, captions and borders.

use super::{area::Area, ink::Ink};
use crate::maze::{Cell, Grid};

/// A stroke of a frame is at least this part of its side, which a letter's seldom is.
const STROKES_A_SIDE: usize = 8;
/// In pixels; letters are seldom in line with two sides of a frame for so long.
const LEAST_STROKE: usize = 8;

/// The rectangle around the walls, if they draw most of each of its sides.
pub(super) fn frame(inks: &Grid<Ink>) -> Option<Area> {
    Area::whole(inks.size()).shrunk_to(Ink::Wall, inks).filter(|&area| is_frame(inks, area))
}

pub(super) fn is_frame(inks: &Grid<Ink>, area: Area) -> bool {
    area.sides().iter().all(|side| 2 * side.count(Ink::Wall, inks) > side.size().area())
        && area.inks(inks).any(|ink| ink != Ink::Wall)
}

/// Whether a frame has no more gaps than a few doors make.
pub(super) fn is_firm(inks: &Grid<Ink>, area: Area) -> bool {
    let walls: usize = area.sides().iter().map(|side| side.count(Ink::Wall, inks)).sum();
    5 * walls >= 4 * area.sides().iter().map(|side| side.size().area()).sum::<usize>()
}

/// Parts of the area around all walls that may be the maze, the widest first.
pub(super) fn parts(inks: &Grid<Ink>, walls: Area) -> Vec<Area> {
    let (rows, cols) = (tallest_piece(inks, walls), widest_piece(inks, walls));
    // The second round parts what only a caption to one side held together.
    let piece = widest_piece(inks, tallest_piece(inks, widest_piece(inks, rows)));
    let mut areas = vec![walls, rows, cols, piece];
    areas.dedup();
    let framed = areas.into_iter().filter_map(|area| peeled(inks, area));
    let mut parts = Vec::new();
    for part in framed.chain([piece]) {
        if part != walls && !parts.contains(&part) && !goes_on(inks, part, walls) {
            parts.push(part);
        }
    }
    parts
}

/// Whether two opposite sides of a part go on past it, as a frame does past two openings in line.
fn goes_on(inks: &Grid<Ink>, Area { first, last }: Area, walls: Area) -> bool {
    let cols = (walls.first.col..first.col).chain(last.col + 1..=walls.last.col);
    let rows = (walls.first.row..first.row).chain(last.row + 1..=walls.last.row);
    let across = cols.map(|col| [Cell::new(first.row, col), Cell::new(last.row, col)]);
    let down = rows.map(|row| [Cell::new(row, first.col), Cell::new(row, last.col)]);
    let is_line = |pair: &[Cell; 2]| {
        let [first, last] = *pair;
        // A banner or a rule is solid between the two, where a maze has corridors.
        let line = Area { first, last };
        let is_open = || 3 * line.count(Ink::Wall, inks) < 2 * line.size().area();
        inks[first] == Ink::Wall && inks[last] == Ink::Wall && is_open()
    };
    across.filter(is_line).count().max(down.filter(is_line).count()) >= LEAST_STROKE
}

/// Whether some wall outside a part touches it.
pub(super) fn is_touched(inks: &Grid<Ink>, Area { first, last }: Area) -> bool {
    let size = inks.size();
    let around = Area {
        first: Cell::new(first.row.saturating_sub(1), first.col.saturating_sub(1)),
        last: Cell::new((last.row + 1).min(size.rows - 1), (last.col + 1).min(size.cols - 1)),
    };
    around.count(Ink::Wall, inks) > Area { first, last }.count(Ink::Wall, inks)
}

/// Takes off the least drawn side until all four are mostly long strokes.
fn peeled(inks: &Grid<Ink>, mut area: Area) -> Option<Area> {
    let drawn_percent = |side: Area| {
        let line: Vec<bool> = side.inks(inks).map(|ink| ink == Ink::Wall).collect();
        let strokes = line.split(|&is_wall| !is_wall).map(<[bool]>::len);
        100 * strokes.filter(|length| length * STROKES_A_SIDE >= line.len()).sum::<usize>()
            / line.len()
    };
    loop {
        let (least, side) = area.sides().map(drawn_percent).into_iter().zip(0..).min()?;
        if least > 50 {
            return is_frame(inks, area).then_some(area);
        }
        area = area.peeled(side)?;
    }
}

/// The walls inside an unbroken border or a dark page, if none of them touches it.
pub(super) fn within_border(inks: &Grid<Ink>, mut area: Area) -> Option<Area> {
    let is_border = |side: &Area| side.inks(inks).all(|ink| ink == Ink::Wall);
    if !area.sides().iter().all(is_border) {
        return None;
    }
    while let Some(side) = area.sides().iter().position(is_border) {
        area = area.peeled(side)?;
    }
    // One more line takes with it what smoothing leaves in the corners.
    let area = (0..4).try_fold(area, Area::peeled)?;
    let is_clear = area.sides().iter().all(|side| side.count(Ink::Wall, inks) == 0);
    area.shrunk_to(Ink::Wall, inks).filter(|_| is_clear)
}

/// The longest stretch of rows that all have a wall.
fn tallest_piece(inks: &Grid<Ink>, mut area: Area) -> Area {
    let rows: Vec<bool> = area.rows(inks).map(|row| row.contains(&Ink::Wall)).collect();
    (area.first.row, area.last.row) = longest_stretch(&rows, area.first.row);
    area
}

/// The same of columns.
fn widest_piece(inks: &Grid<Ink>, mut area: Area) -> Area {
    let mut cols = vec![false; area.size().cols.into()];
    for row in area.rows(inks) {
        cols.iter_mut().zip(row).for_each(|(has_wall, &ink)| *has_wall |= ink == Ink::Wall);
    }
    (area.first.col, area.last.col) = longest_stretch(&cols, area.first.col);
    area
}

/// The first and last of the most lines in a row that are filled, counted from `origin`.
fn longest_stretch(filled: &[bool], origin: u16) -> (u16, u16) {
    let (mut best, mut first) = ((origin, origin), origin);
    for (at, &is_filled) in (origin..).zip(filled) {
        if !is_filled {
            first = at + 1;
        } else if at - first >= best.1 - best.0 {
            best = (first, at);
        }
    }
    best
}
