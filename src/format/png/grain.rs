//! Tells whether cells are the ones that a maze was made of, or only pieces of larger ones.
//!
//! A fine enough lattice matches any picture, so a match alone proves nothing.

use super::{
    area::{WAYS, is_framed, place, runs, whole},
    lattice::{Lattice, Style},
    palette::Ink,
    picture::Picture,
};
use crate::maze::{Cell, Grid, Size};

/// A grid with no more cells a side has too few walls to judge their grain by.
const TINY_SIDE: u16 = 8;
/// No drawing fits into so few pixels a side.
const TINY_PIXELS: u16 = 12;
/// The least share of narrow gaps in a maze or a cave.
const LEAST_NARROW: f32 = 0.04;

/// For a lattice that matches.
pub(super) fn has_own_cells(picture: &Picture, lattice: &Lattice, cells: &Grid<Ink>) -> bool {
    let pitch = lattice.axes[0].pitch.max(lattice.axes[1].pitch);
    let narrow = narrow_shares(cells, lattice, 1).map(|share| share >= LEAST_NARROW);
    let has_corridors = narrow == [true; 2] || lattice.is_square() && narrow.contains(&true);
    if lattice.style == Style::Lines {
        // With no door at all, the lines are a grid.
        return has_corridors
            && cells.iter().any(|(at, &ink)| ink != Ink::Wall && lattice.is_door(at));
    }
    has_corridors && picture.marks_suit(pitch) && (pitch >= 3.5 || !has_repeats(cells))
        || lattice.is_square() && is_open_plan(picture, lattice, cells)
}

/// Whether pixels are cells by their narrow passages.
pub(super) fn is_pixel_maze(picture: &Picture, lattice: &Lattice, cells: &Grid<Ink>) -> bool {
    picture.is_sharp()
        && picture.marks_suit(1.0)
        && narrow_shares(cells, lattice, 2).iter().all(|&share| share >= 2.0 * LEAST_NARROW)
        && !has_repeats(cells)
}

/// Whether blocks are cells by the size of the marks or of the openings, as in a wide room.
pub(super) fn is_open_plan(picture: &Picture, lattice: &Lattice, cells: &Grid<Ink>) -> bool {
    let (pitch, Size { rows, cols }) = (lattice.axes[0].pitch, cells.size());
    let is_tiny = rows.max(cols) <= if pitch > 1.0 { TINY_SIDE } else { TINY_PIXELS }
        && cells.values().iter().any(|&it| it != cells.values()[0]);
    let is_resized = || {
        let walls = cells.values().iter().filter(|&&it| it == Ink::Wall).count();
        (35..80).contains(&(100 * walls as u64 / cells.size().area() as u64))
            && narrow_shares(cells, lattice, 2).iter().all(|&share| share > 0.25)
            && has_repeats(cells)
    };
    (picture.has_marks_of(pitch) || has_narrow_openings(cells) || is_tiny)
        && picture.marks_suit(pitch)
        && (pitch < 2.0 && picture.has_marks_of(pitch) || !is_resized())
}

/// The share of the gaps between walls that are at most `width` cells wide, each way.
pub(super) fn narrow_shares(cells: &Grid<Ink>, lattice: &Lattice, width: usize) -> [f32; 2] {
    let area = whole(cells.size());
    WAYS.map(|way| {
        let (mut narrow, mut all) = (0_usize, 0_usize);
        runs(cells, &area, way, false, |gap, across| {
            let is_between_walls = gap.start > 0 && gap.end < area[way].end;
            all += usize::from(is_between_walls);
            // Lines that stop short leave narrow gaps too, but only small ones, or at posts.
            let [at_line, on_line] = [(way, gap.start), (1 - way, across)]
                .map(|(way, at)| lattice.axes[way].bands[usize::from(at)].is_line);
            let is_crack = at_line || on_line && lattice.axes[way].pitch < 6.0;
            narrow += usize::from(is_between_walls && gap.len() <= width && !is_crack);
        });
        narrow as f32 / all.max(1) as f32
    })
}

/// Whether rows and columns that cross several walls often come twice, as they do after a resize.
fn has_repeats(cells: &Grid<Ink>) -> bool {
    let area = whole(cells.size());
    let repeats = WAYS.map(|way| {
        let line =
            |along| area[1 - way].clone().map(move |at| cells[place(way, along, at)] == Ink::Wall);
        let is_busy =
            |along| line(along).zip(line(along).skip(1)).filter(|it| it.0 != it.1).count() >= 4;
        let repeats =
            area[way].clone().skip(1).filter(|&at| line(at).eq(line(at - 1)) && is_busy(at));
        Some(repeats.count()).filter(|count| 25 * count > area[way].len()).unwrap_or_default()
    });
    !repeats.contains(&0) || repeats.iter().any(|&count| count > 4)
}

/// Whether it has a frame with a few openings, each of them one cell wide.
fn has_narrow_openings(cells: &Grid<Ink>) -> bool {
    let is_open = |cell: Cell| cells.get(cell).is_some_and(|&ink| ink != Ink::Wall);
    let is_wide = |Cell { row, col }| {
        let next = [Cell::new(row + 1, col), Cell::new(row, col + 1)];
        next.into_iter().any(|it| !cells.size().is_inner(it) && is_open(it))
    };
    // Lines that stop short leave a notch there.
    let Size { rows, cols } = cells.size();
    let is_corner = |it: &Cell| [0, rows - 1].contains(&it.row) && [0, cols - 1].contains(&it.col);
    let openings: Vec<_> =
        border(cells.size()).filter(|it| is_open(*it) && !is_corner(it)).take(5).collect();
    is_framed(cells, &whole(cells.size()))
        && (1..5).contains(&openings.len())
        && !openings.into_iter().any(is_wide)
}

/// The outermost cells, in reading order.
pub(super) fn border(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows).flat_map(move |row| {
        let is_whole = row == 0 || row == size.rows - 1;
        let step = if is_whole { 1 } else { (size.cols - 1).max(1) };
        (0..size.cols).step_by(step.into()).map(move |col| Cell::new(row, col))
    })
}
