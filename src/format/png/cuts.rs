//! A picture cut into cells.

use super::{area::Area, edges::Edges, ink::Ink};
use crate::maze::{Cell, Grid, Size};

/// A cell is mixed if more than one part in so many disagrees with the rest.
const MIXED_PART: usize = 6;
/// A post between thin walls is this many times smaller than the average cell.
const POSTS_A_CELL: usize = 6;

/// The pixel where each row and each column of cells begins, and then where the last ends.
#[derive(Clone)]
pub(super) struct Cuts([Vec<u16>; 2]);

impl Cuts {
    /// `None` unless the offsets rise.
    pub(super) fn at(offsets: &Edges, area: Area) -> Option<Self> {
        let from = |origin, offsets: &[u16]| offsets.iter().map(|at| origin + at).collect();
        let rises = offsets.0.iter().all(|it| it.len() > 1 && it.is_sorted_by(|a, b| a < b));
        rises.then(|| {
            Self([from(area.first.row, &offsets.0[0]), from(area.first.col, &offsets.0[1])])
        })
    }

    /// `side` divides both sides of the area.
    pub(super) fn blocks(Area { first, last }: Area, side: u16) -> Self {
        let cuts = |first: u16, last: u16| (first..=last + 1).step_by(side.into()).collect();
        Self([cuts(first.row, last.row), cuts(first.col, last.col)])
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.0[0].len() as u16 - 1, self.0[1].len() as u16 - 1)
    }

    /// The pixels of all cells.
    pub(super) fn area(&self) -> Area {
        let Area { first, last } = Area::whole(self.size());
        self.area_of(first).joined(self.area_of(last))
    }

    pub(super) fn is_pixels(&self) -> bool {
        self.size() == self.area().size()
    }

    #[inline]
    pub(super) fn area_of(&self, cell: Cell) -> Area {
        let ([down, across], row, col) = (&self.0, usize::from(cell.row), usize::from(cell.col));
        Area {
            first: Cell::new(down[row], across[col]),
            last: Cell::new(down[row + 1] - 1, across[col + 1] - 1),
        }
    }

    /// A cell without its rim, where grid lines and blurred edges are.
    pub(super) fn core_of(&self, cell: Cell) -> Area {
        let area @ Area { first, last } = self.area_of(cell);
        let [down, across] = [area.size().rows, area.size().cols].map(|side| (side + 1) / 4);
        Area {
            first: Cell::new(first.row + down, first.col + across),
            last: Cell::new(last.row - down, last.col - across),
        }
    }

    /// The cell that holds a pixel, or is nearest to one in the margin.
    pub(super) fn cell_at(&self, pixel: Cell) -> Cell {
        let index = |cuts: &[u16], at| cuts[1..cuts.len() - 1].partition_point(|&cut| cut <= at);
        Cell::new(index(&self.0[0], pixel.row) as u16, index(&self.0[1], pixel.col) as u16)
    }

    /// Each cell as wall, mud or floor.
    pub(super) fn ground(&self, inks: &Grid<Ink>) -> Grid<Ink> {
        let is_pixels = self.size() == inks.size();
        Grid::from_fn(self.size(), |cell| {
            if is_pixels {
                return if matches!(inks[cell], Ink::Wall | Ink::Mud) {
                    inks[cell]
                } else {
                    Ink::Floor
                };
            }
            match self.tally(inks, cell) {
                [walls, mud, floor] if walls >= mud + floor => Ink::Wall,
                [_, mud, floor] if mud > floor => Ink::Mud,
                _ => Ink::Floor,
            }
        })
    }

    /// Whether no cell is part wall and part open.
    pub(super) fn is_clean(&self, inks: &Grid<Ink>) -> bool {
        let average = self.area().size().area() / self.size().area();
        // Smoothing eats into a small post wherever a wall ends or turns.
        let is_post = |cell| self.area_of(cell).size().area() * POSTS_A_CELL <= average;
        self.size().cells().filter(|&cell| !is_post(cell)).all(|cell| {
            let [walls, mud, floor] = self.tally(inks, cell);
            walls.min(mud + floor) * MIXED_PART <= walls + mud + floor
        })
    }

    /// Whether most pixels of wall are in cells of wall, and not hidden in the rims of open ones.
    pub(super) fn holds_the_walls(&self, inks: &Grid<Ink>) -> bool {
        let ground = self.ground(inks);
        let held = Ink::Wall.find(&ground).map(|cell| self.area_of(cell).count(Ink::Wall, inks));
        2 * held.sum::<usize>() > self.area().count(Ink::Wall, inks)
    }

    /// As [`Self::is_clean`], to the last pixel of each core.
    pub(super) fn is_spotless(&self, inks: &Grid<Ink>) -> bool {
        self.size()
            .cells()
            .map(|cell| self.tally(inks, cell))
            .all(|[walls, mud, floor]| walls.min(mud + floor) == 0)
    }

    /// The pixels of wall, mud and floor in a cell's core.
    fn tally(&self, inks: &Grid<Ink>, cell: Cell) -> [usize; 3] {
        let (mut tally, mut marked) = ([0; 3], 0);
        for ink in self.core_of(cell).inks(inks) {
            match ink {
                Ink::Wall => tally[0] += 1,
                Ink::Mud => tally[1] += 1,
                Ink::Floor => tally[2] += 1,
                Ink::Start | Ink::Hostage | Ink::Stray => marked += 1,
            }
        }
        // Paint hides the ground, unless there is little else.
        if marked > 2 * tally.iter().sum::<usize>() { [0, 0, marked] } else { tally }
    }
}
