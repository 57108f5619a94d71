//! Finds the grid of cells in a picture: the coarsest lattice whose cells all match the pixels.

use super::area::{
    PixelRect, WAYS, extends_past, frame, inside_border, line, place, strokes, wall_shares,
    whole_image,
};
use super::axis::{EdgeProfile, wall_thickness};
use super::bitmap::ShadeMap;
use super::lattice::CellLattice;
use super::palette::{KindGrid, MazePalette, PixelKind};
use super::patch::ColourPatch;

/// The share of the gaps between walls that are one cell wide: in a cave, and in a maze.
const SOME_CORRIDORS: f32 = 0.06;
const MANY_CORRIDORS: f32 = 0.15;

/// A picture whose pixels have each been given a kind by one palette.
pub(super) struct ClassifiedImage<'a> {
    pub bitmap: &'a ShadeMap,
    pub palette: MazePalette,
    pub kinds: KindGrid,
    pub patches: Vec<ColourPatch>,
}

/// A lattice, the cells that it gives, and how well they match the picture.
pub(super) struct GridFit {
    pub lattice: CellLattice,
    pub cells: KindGrid,
    /// The share of its cells that the picture does not show as they are read. It is 1 if they are
    /// only pieces of larger ones, since a fine enough lattice matches anything.
    pub mismatch: f32,
}

impl GridFit {
    /// Whether walls go round it, with a few openings at most.
    pub(super) fn is_framed(&self) -> bool {
        let shares = wall_shares(&self.cells, &whole_image(self.cells.size()));
        let least = if self.lattice.has_lines() { 0.7 } else { 0.5 };
        shares.iter().all(|&share| share >= least) && shares.iter().sum::<f32>() >= 3.2
    }
}

impl<'a> ClassifiedImage<'a> {
    pub(super) fn new(bitmap: &'a ShadeMap, palette: MazePalette) -> Self {
        let kinds = bitmap.map(|colour| palette.kind(colour));
        let patches = ColourPatch::all_in(&kinds, bitmap.is_smooth && !has_lone_green(bitmap));
        Self { bitmap, palette, kinds, patches }
    }

    /// A pixel to a cell, whatever the picture shows.
    pub(super) fn pixels(&self) -> GridFit {
        let lattice = CellLattice::exact(&whole_image(self.kinds.size()), 1);
        GridFit { lattice, cells: self.kinds.clone(), mismatch: 0.0 }
    }

    /// With `crops_pixels`, a margin is left out even at a pixel to a cell.
    pub(super) fn best_fit(&self, crops_pixels: bool) -> GridFit {
        if has_lone_green(self.bitmap) {
            return self.pixels();
        }
        let all = whole_image(self.kinds.size());
        // First crop only the stray ends of lines, and then a caption too.
        let frames = |area: &PixelRect| {
            [12, 2].map(|part| frame(&self.kinds, area, part)).into_iter().flatten()
        };
        let outer: Vec<_> = frames(&all).collect();
        let inside = outer.first().and_then(|it| inside_border(&self.kinds, it));
        let mut areas: Vec<_> =
            inside.iter().flat_map(frames).chain(outer).chain([all.clone()]).collect();
        areas.dedup();
        let mut best = GridFit { mismatch: 1.0, ..self.pixels() };
        for area in areas {
            let fit = self.fit_in(&area);
            // Many patches outside it are the letters of a caption.
            let is_inside =
                |it: &ColourPatch| WAYS.iter().all(|&way| area[way].contains(&it.middle()[way]));
            let holds_marks = self.patches.len() != 2 || self.patches.iter().all(is_inside);
            let is_kept =
                (crops_pixels || fit.lattice.pitch() > 1.0) && !extends_past(&self.kinds, &area);
            if (area == all || fit.is_framed() && holds_marks && is_kept)
                && fit.mismatch < best.mismatch
            {
                best = fit;
            }
            if best.mismatch == 0.0 {
                break;
            }
        }
        best
    }

    fn fit_in(&self, area: &PixelRect) -> GridFit {
        let exact = self.fit(CellLattice::exact(area, common_side(&self.kinds, area)));
        if exact.mismatch == 0.0 && has_corridors(&exact, SOME_CORRIDORS) == [true; 2] {
            return exact;
        }
        let profiles = WAYS.map(|way| EdgeProfile::new(&self.kinds, area, way));
        let pen = wall_thickness(&self.kinds, area);
        let mut lattices = Vec::new();
        let blocks = profiles.each_ref().map(EdgeProfile::blocks);
        for [down, across] in [blocks, profiles.each_ref().map(|it| it.rooms(pen))] {
            let pairs = down.iter().flat_map(|a| across.iter().map(move |b| [a, b]));
            for (index, pair) in pairs.enumerate() {
                // A few walls fit many odd lattices, so all but the coarsest must have square cells.
                let lattice = CellLattice(pair.map(Clone::clone));
                let least = if lattice.has_lines() { 7 } else { 9 };
                if lattice.is_square()
                    || index == 0 && pair.iter().all(|it| it.bands.len() >= least)
                {
                    lattices.push(lattice);
                }
            }
        }
        lattices.sort_by_key(|it| it.size().area());
        if let [Some(down), Some(across)] = profiles.each_ref().map(|it| it.uneven_rooms(pen)) {
            lattices.push(CellLattice([down, across]));
        }
        // Where the size of a mark or a door speaks for the exact blocks, only a real maze does better.
        let is_maze = |it: &GridFit| has_corridors(it, MANY_CORRIDORS) == [true; 2];
        let mut best = exact;
        for fit in lattices.into_iter().map(|lattice| self.fit(lattice)) {
            if fit.mismatch == 0.0 && (best.mismatch > 0.0 || is_maze(&fit)) {
                return fit;
            } else if fit.mismatch < best.mismatch {
                best = fit;
            }
        }
        best
    }

    fn fit(&self, lattice: CellLattice) -> GridFit {
        let cells = lattice.cells(&self.kinds);
        let mut fit = GridFit { lattice, cells, mismatch: 1.0 };
        if self.has_own_cells(&fit) {
            let count = || fit.lattice.mismatches(&self.kinds, &fit.cells, self.bitmap.is_smooth);
            let count = if fit.lattice.pitch() > 1.0 { count() } else { 0 };
            fit.mismatch = count as f32 / fit.cells.size().area() as f32;
        }
        fit
    }

    /// Whether something in the maze is just one cell wide: its corridors, its start or its doors.
    fn has_own_cells(&self, fit @ GridFit { lattice, cells, .. }: &GridFit) -> bool {
        let (pitch, size) = (lattice.pitch(), cells.size());
        let narrow = has_corridors(fit, SOME_CORRIDORS);
        if lattice.has_lines() {
            // With no door at all, the lines are a grid.
            let is_door =
                |at| lattice.lines_at(at) == 1 && size.is_inner(at) && !cells[at].is_wall();
            return narrow.contains(&true) && size.cells().any(is_door);
        }
        let mark = self.patches.iter().min_by_key(|it| it.kind).filter(|it| it.is_dot());
        let mark = mark.map(|it| (it.kind, it.length() / pitch));
        if self.bitmap.is_smooth && pitch < 2.0 || matches!(mark, Some((PixelKind::Start, 1.6..))) {
            return false;
        }
        let is_resized = || has_repeats(cells, if pitch < 3.5 { 25 } else { 3 });
        let walls = 100 * cells.values().iter().filter(|&&it| it.is_wall()).count() / size.area();
        let is_tiny = size.rows.max(size.cols) <= if pitch > 1.0 { 8 } else { 12 }
            && (1..100).contains(&walls);
        let is_open_plan = (is_tiny || has_narrow_doors(fit))
            && !(has_corridors(fit, 0.35) == [true; 2] && (35..80).contains(&walls));
        narrow == [true; 2] && !is_resized()
            || lattice.is_square() && (is_open_plan || matches!(mark, Some((_, 0.5..1.3))))
    }
}

/// Whether it has a frame with a few openings, each of them one cell wide.
fn has_narrow_doors(fit @ GridFit { cells, .. }: &GridFit) -> bool {
    let (area, mut widths) = (whole_image(cells.size()), Vec::new());
    for (way, at) in WAYS.into_iter().flat_map(|way| [(way, 0), (way, area[way].end - 1)]) {
        widths.extend(gaps(&line(cells, &area, way, at)));
    }
    fit.is_framed() && (1..5).contains(&widths.len()) && widths.iter().all(|&width| width == 1)
}

/// The width of each gap between two walls.
fn gaps(line: &[bool]) -> Vec<usize> {
    let mut gaps = line.split(|&is_wall| is_wall);
    // What lies before the first wall and after the last is no gap.
    _ = (gaps.next(), gaps.next_back());
    gaps.map(<[bool]>::len).filter(|&width| width > 0).collect()
}

/// Whether a single pixel is plainly green, which says that a pixel is a cell.
pub(super) fn has_lone_green(bitmap: &ShadeMap) -> bool {
    let greenest = bitmap.swatches.iter().map(|it| it.colour.greenness()).max().unwrap_or(0);
    greenest >= 60 && bitmap.count(|it| it.greenness() > greenest / 4 * 3) == 1
}

/// The side of the largest square blocks that give an area back pixel for pixel. Often it is 1.
fn common_side(kinds: &KindGrid, area: &PixelRect) -> u16 {
    let repeats = |way: usize, at: u16| {
        let kind = |along, across| kinds[place(way, along, across)];
        area[1 - way].clone().all(|across| kind(at, across) == kind(at - 1, across))
    };
    let divides = |&side: &u16| {
        WAYS.iter().zip(area).all(|(&way, span)| {
            span.len().is_multiple_of(side.into())
                && span.clone().all(|at| (at - span.start).is_multiple_of(side) || repeats(way, at))
        })
    };
    (2..=area[0].len() as u16).rev().find(divides).unwrap_or(1)
}

/// For each way, whether this share of the gaps between walls is one cell wide, or two pixels.
fn has_corridors(GridFit { lattice, cells, .. }: &GridFit, share: f32) -> [bool; 2] {
    let (area, width) = (whole_image(cells.size()), if lattice.pitch() > 1.0 { 1 } else { 2 });
    WAYS.map(|way| {
        let (mut narrow, mut all) = (0, 0);
        for (along, _) in (0..).zip(&lattice.0[way].bands).filter(|it| !it.1.is_line) {
            let gaps = gaps(&line(cells, &area, way, along));
            (narrow, all) =
                (narrow + gaps.iter().filter(|&&it| it <= width).count(), all + gaps.len());
        }
        narrow as f32 >= share * all.max(1) as f32
    })
}

/// Whether one in `part` of the lines crosses several walls and comes twice, as they do after a resize.
fn has_repeats(cells: &KindGrid, part: usize) -> bool {
    let area = whole_image(cells.size());
    let repeats = WAYS.map(|way| {
        let is_repeat = |&at: &u16| {
            let own = line(cells, &area, way, at);
            strokes(&own).nth(2).is_some() && own == line(cells, &area, way, at - 1)
        };
        Some(area[way].clone().skip(1).filter(is_repeat).count())
            .filter(|it| part * it > area[way].len())
    });
    !repeats.contains(&None) || repeats.iter().any(|&count| count > Some(4))
}
