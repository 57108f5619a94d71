//! The maze that a picture shows under one palette.

use super::{
    area::Area,
    bitmap::Bitmap,
    frame::{frame, is_firm, is_frame},
    ink::Ink,
    marks::{Marks, beside},
    measure::measure,
    palette::Palette,
    scale::{Scale, UNSURE},
};
use crate::maze::{Cell, Grid, Size};

pub(super) struct Plan {
    pub palette: Palette,
    pub inks: Grid<Ink>,
    pub scale: Scale,
    /// Each cell as wall, mud or floor.
    pub ground: Grid<Ink>,
    pub green: Marks,
    pub red: Marks,
}

impl Plan {
    /// With `is_pixels`, a pixel is a cell whatever the picture shows.
    pub(super) fn new(bitmap: &Bitmap, palette: Palette, is_pixels: bool) -> Self {
        let (inks, is_smooth) = (palette.inks(bitmap), bitmap.is_smooth());
        let mut scale = if is_pixels { Scale::pixels(&inks) } else { measure(&inks, is_smooth) };
        let mut ground = scale.cuts.ground(&inks);
        let [green, red] = [Ink::Start, Ink::Hostage]
            .map(|ink| Marks::of(ink, &inks, &scale.cuts, &ground, is_smooth));
        for &cell in green.cells.iter().chain(&red.cells) {
            ground[cell] = Ink::Floor;
        }
        if !scale.cuts.is_pixels() && !green.is_spread && green.most_filled > 1 {
            // A start is one cell, so these cells are too small.
            scale.doubt.get_or_insert(UNSURE);
        }
        Self { palette, inks, scale, ground, green, red }
    }

    /// The starts and the hostages. An opening stands in for a missing mark, but none is spent on
    /// a start that `is_given`.
    pub(super) fn ends(&self, is_given: bool) -> (Vec<Cell>, Vec<Cell>) {
        let (mut starts, mut hostages) = (self.green.cells.clone(), self.red.cells.clone());
        let is_marked =
            |cell| [&self.green, &self.red].iter().any(|it| it.cells.binary_search(&cell).is_ok());
        let mut openings =
            border(self.ground.size()).filter(|&cell| self.is_open(cell) && !is_marked(cell));
        if starts.is_empty() && !is_given {
            starts.extend(openings.next());
        }
        if hostages.is_empty() {
            hostages.extend(openings.last());
        }
        (starts, hostages)
    }

    /// Those of the start, or else those of hostages.
    pub(super) fn marks(&self, ink: Ink) -> &Marks {
        if ink == Ink::Start { &self.green } else { &self.red }
    }

    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.ground.get(cell).is_some_and(|&ink| ink != Ink::Wall)
    }

    pub(super) fn is_framed(&self) -> bool {
        is_frame(&self.ground, Area::whole(self.ground.size()))
    }

    /// Whether the open cells of its border may be a margin or a missing frame, and not doors.
    pub(super) fn has_ragged_border(&self) -> bool {
        let whole = Area::whole(self.ground.size());
        if self.scale.cuts.is_pixels() {
            // Nothing is cropped at a pixel to a cell, so only a margin is suspect.
            self.scale.has_blank_ring(&self.inks)
                || frame(&self.ground).is_some_and(|it| it != whole)
        } else {
            !is_firm(&self.ground, whole)
        }
    }

    pub(super) fn has_route(&self) -> bool {
        self.has_route_through(|_| true)
    }

    /// Whether open cells that pass the test lead from the start to a hostage.
    pub(super) fn has_route_through(&self, may_enter: impl Fn(Cell) -> bool) -> bool {
        let (mut waiting, hostages) = self.ends(false);
        let mut seen = Grid::filled(self.ground.size(), false);
        while let Some(cell) = waiting.pop() {
            for next in beside(cell).filter(|&next| self.is_open(next)) {
                if hostages.binary_search(&next).is_ok() {
                    return true;
                }
                if !std::mem::replace(&mut seen[next], true) && may_enter(next) {
                    waiting.push(next);
                }
            }
        }
        false
    }
}

/// The outermost cells, in reading order.
fn border(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows).flat_map(move |row| {
        let is_whole = row == 0 || row == size.rows - 1;
        let step = if is_whole { 1 } else { (size.cols - 1).max(1) };
        (0..size.cols).step_by(step.into()).map(move |col| Cell::new(row, col))
    })
}
