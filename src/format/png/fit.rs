//! Finds the lattice that explains a picture: the coarsest one whose cells all match it.

use super::{
    area::{drawn_parts, is_framed, places, wall_shares, whole},
    grain::{has_own_cells, is_open_plan, is_pixel_maze, narrow_shares},
    lattice::{Lattice, Style},
    palette::Ink,
    picture::Picture,
    search::{areas, exact_blocks, lattices},
};
use crate::maze::Grid;

/// A lattice is given up after this many cells that do not match.
const MOST_FAULTS: usize = 24;
const FAIR_MISMATCH: f32 = 0.15;

pub(super) struct Fit {
    pub lattice: Lattice,
    /// Each as the ink that covers it.
    pub cells: Grid<Ink>,
    pub is_match: bool,
    pub is_framed: bool,
}

impl Fit {
    /// A pixel to a cell, whatever the picture shows.
    pub(super) fn pixels(picture: &Picture) -> Self {
        Self::forced(picture, Lattice::squares(&whole(picture.inks.size()), 1), true)
    }

    /// With `crops_pixels`, a margin is left out even at a pixel to a cell.
    pub(super) fn best(picture: &Picture, crops_pixels: bool) -> Self {
        if picture.bitmap.has_lone_green() {
            return Self::pixels(picture);
        }
        let (inks, all) = (&picture.inks, whole(picture.inks.size()));
        let parts = drawn_parts(inks, &all);
        let is_hollow = |area| places(area).any(|it| inks[it] != Ink::Wall);
        let frame = parts
            .iter()
            .find(|it| is_framed(inks, it) && is_hollow(it) && picture.has_marks_in(it))
            .unwrap_or(&all);
        let mut exact = exact_blocks(inks, frame);
        if exact.style == Style::Pixels && !crops_pixels {
            exact = Lattice::squares(&all, 1);
        }
        let mut exact = Self::forced(picture, exact, true);
        exact.is_match = picture.is_sharp() && is_open_plan(picture, &exact.lattice, &exact.cells);
        if exact.lattice.style == Style::Pixels
            && (exact.is_match || is_pixel_maze(picture, &exact.lattice, &exact.cells))
        {
            return Self { is_match: true, ..exact };
        }
        let mut best = (1.0, None);
        for area in areas(picture, parts) {
            let lattices = lattices(inks, &area);
            for (index, lattice) in lattices.iter().enumerate() {
                let mismatch = match cells_of(picture, lattice) {
                    Ok(_) if exact.is_match && !lattice.is_made_of(&exact.lattice) => continue,
                    Ok(cells) => {
                        let fit = Self::or_rival(picture, lattice, cells, &lattices[index + 1..]);
                        // Without a frame, only the picture's own edge says where the maze ends.
                        if fit.is_framed || area == all && lattice.is_whole() {
                            return fit;
                        }
                        0.0
                    }
                    Err(mismatch) => mismatch,
                };
                // A finer lattice matches more of any picture, so the first fair one is the best.
                let cost = if mismatch > 0.0 { mismatch.max(FAIR_MISMATCH) } else { 0.0 };
                if cost < best.0 {
                    best = (cost, Some(lattice.clone()));
                }
            }
        }
        match best.1 {
            Some(lattice) if !exact.is_match => Self::forced(picture, lattice, false),
            _ => exact,
        }
    }

    fn forced(picture: &Picture, lattice: Lattice, is_match: bool) -> Self {
        let sample = lattice.sample(&picture.inks, picture.bitmap.is_smooth(), usize::MAX);
        Self::new(lattice, sample.map(|it| it.cells).unwrap_or_default(), is_match)
    }

    /// The coarsest match, unless a finer one with square cells is the likelier.
    fn or_rival(picture: &Picture, lattice: &Lattice, cells: Grid<Ink>, finer: &[Lattice]) -> Self {
        let mut axes = lattice.axes.each_ref();
        axes.sort_by(|a, b| a.pitch.total_cmp(&b.pitch));
        let ([fine, coarse], mut is_match) = (axes, true);
        for rival in
            finer.iter().filter(|it| it.is_square() && it.axes[0].pitch > 0.45 * fine.pitch)
        {
            let is_likelier = |other: &Grid<Ink>, is_match: &mut bool| {
                if rival.size() == lattice.size() {
                    // Thick lines are like blocks, but for the posts in which they end.
                    let gaps = cells.iter().filter(|it| *it.1 == Ink::Floor && rival.is_post(it.0));
                    let drawn: Vec<_> = gaps.map(|it| other[it.0] == Ink::Wall).collect();
                    return drawn.contains(&true) || drawn.is_empty() && !lattice.is_whole();
                }
                // In a small maze, a line may have no wall on it by chance.
                *is_match &= coarse.bands.len() > 5;
                !narrow_shares(other, rival, 1).contains(&0.0)
            };
            let may_rival = if rival.size() == lattice.size() {
                rival.style > lattice.style
            } else {
                !lattice.is_square() && coarse.bands.len() <= 13
            };
            if may_rival
                && let Ok(other) = cells_of(picture, rival)
                && is_likelier(&other, &mut is_match)
            {
                return Self::new(rival.clone(), other, true);
            }
        }
        Self::new(lattice.clone(), cells, is_match)
    }

    fn new(lattice: Lattice, mut cells: Grid<Ink>, is_match: bool) -> Self {
        let area = whole(cells.size());
        let mut is_framed = true;
        if lattice.style == Style::Lines {
            for post in cells.size().cells().filter(|&it| lattice.is_post(it)) {
                cells[post] = Ink::Wall;
            }
            // Posts alone make half a side.
            is_framed = wall_shares(&cells, &area).iter().all(|&share| share > 0.7);
        }
        is_framed &= self::is_framed(&cells, &area);
        Self { lattice, cells, is_match, is_framed }
    }

    /// Whether hardly a wall touches its border, which may then be a margin.
    pub(super) fn has_bare_border(&self) -> bool {
        wall_shares(&self.cells, &whole(self.cells.size())).iter().all(|&share| share < 0.1)
    }
}

/// The cells of a lattice that matches, or else the share of them that do not.
fn cells_of(picture: &Picture, lattice: &Lattice) -> Result<Grid<Ink>, f32> {
    let most_faults = MOST_FAULTS.min(1 + lattice.size().area() / 7);
    match lattice.sample(&picture.inks, picture.bitmap.is_smooth(), most_faults)? {
        sample if !has_own_cells(picture, lattice, &sample.cells) => Err(1.0),
        sample if sample.mismatch > 0.0 => Err(sample.mismatch),
        sample => Ok(sample.cells),
    }
}
