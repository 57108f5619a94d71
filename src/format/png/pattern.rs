//! Knows the ways in which mazes are drawn, and cuts an area by the one that fits.

use super::{
    area::Area,
    cuts::Cuts,
    edges::{Changes, Edges},
    ink::Ink,
    spacing,
};
use crate::maze::{Cell, Grid};

/// Walls of one pixel need corridors this wide, or else the pixels are the cells.
const LEAST_HAIRLINE_CORRIDOR: u16 = 4;
/// Two rooms and their walls; fewer runs show no pattern.
const LEAST_RUNS: usize = 5;
/// Fewer thin runs than this are more likely walls than the lines of a grid.
const LEAST_LINES: usize = 4;
/// With this many blocks to the average run, that they fit is chance.
const MOST_BLOCKS_A_RUN: usize = 3;

/// From the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    /// Blocks of one size, or walls of one width and corridors of another.
    Even,
    /// Tiles with a line between every two.
    Ruled,
    /// Walls and corridors in turn, of any widths.
    Uneven,
    /// Blocks of one size, though few runs are as narrow as one.
    Coarse,
    /// Runs of like rows and columns, and no more order than that.
    Runs,
}

/// `is_smooth` says that the picture has the many shades of a resized or lossy one.
pub(super) fn cut(inks: &Grid<Ink>, area: Area, is_smooth: bool) -> Option<(Pattern, Cuts)> {
    let changes = Changes::of(Ink::Wall, inks, area);
    let (exact, sharpened) = (changes.exact(), changes.sharpened());
    // With no smoothing or paint to explain it, a faint edge among hairlines is a cell's.
    let is_noisy = || {
        is_smooth
            || sharpened.narrowest() > 1
            || area.inks(inks).any(|ink| !matches!(ink, Ink::Wall | Ink::Floor))
    };
    let edges =
        if sharpened != exact && is_noisy() { vec![&sharpened, &exact] } else { vec![&exact] };
    let drawing = Drawing { inks, area, exact: &exact };
    let as_a = |pattern, cuts: Option<Cuts>| Some((pattern, cuts?));
    as_a(Pattern::Even, drawing.plain_blocks())
        .or_else(|| {
            edges.iter().find_map(|edges| {
                drawing.tiles_with_seams(edges).or_else(|| as_a(Pattern::Even, drawing.even(edges)))
            })
        })
        .or_else(|| {
            as_a(Pattern::Uneven, edges.iter().rev().find_map(|edges| drawing.uneven(edges)))
        })
        .or_else(|| as_a(Pattern::Coarse, drawing.coarse_blocks()))
        .or_else(|| as_a(Pattern::Runs, drawing.runs()))
}

struct Drawing<'a> {
    inks: &'a Grid<Ink>,
    area: Area,
    exact: &'a Edges,
}

impl Drawing<'_> {
    fn blocks(&self) -> Option<Cuts> {
        let side = self.exact.common_side();
        let is_drawn = self.exact.0.iter().any(|edges| edges.len() > 2);
        (side > 1 && is_drawn).then(|| Cuts::blocks(self.area, side))
    }

    /// Whether two runs side by side are single blocks, which thin walls never are.
    fn has_block_pair(&self) -> bool {
        let side = self.exact.common_side();
        self.exact.0.iter().any(|edges| edges.windows(3).any(|it| it[2] - it[0] == 2 * side))
    }

    fn plain_blocks(&self) -> Option<Cuts> {
        let side = self.exact.common_side();
        let singles = self.exact.widths().filter(|&width| width == side).count();
        self.blocks().filter(|_| self.has_block_pair() && 2 * singles > self.exact.widths().count())
    }

    fn coarse_blocks(&self) -> Option<Cuts> {
        self.blocks().filter(|cuts| {
            let blocks = usize::from(cuts.size().rows) + usize::from(cuts.size().cols);
            let is_chance = blocks >= MOST_BLOCKS_A_RUN * self.exact.widths().count();
            self.has_block_pair() && !is_chance || self.runs().is_none()
        })
    }

    fn tiles_with_seams(&self, edges: &Edges) -> Option<(Pattern, Cuts)> {
        let has_lines =
            |&seam: &u16| edges.widths().filter(|&width| width <= seam).count() >= LEAST_LINES;
        spacing::seams(edges).into_iter().filter(has_lines).find_map(|seam| {
            let tiles = spacing::tiles(edges, seam).filter(|tiles| tiles.fewest_runs() > 2)?;
            let cuts = Cuts::at(&tiles, self.area).filter(|_| edges.fewest_runs() >= LEAST_RUNS)?;
            Some((seams(self.inks, &cuts)?, cuts))
        })
    }

    fn even(&self, edges: &Edges) -> Option<Cuts> {
        let clean = |offsets: Edges| {
            Cuts::at(&offsets, self.area)
                .filter(|it| it.is_clean(self.inks) && it.holds_the_walls(self.inks))
        };
        let lattice = spacing::lattice(edges).filter(is_wider_than_pixels).and_then(clean);
        // Noise can fall into step with some lattice, but does not make rooms.
        lattice.filter(|cuts| edges == self.exact || self.has_rooms(cuts)).or_else(|| {
            let is_resized = self.exact.common_side() == 1 && edges.fewest_runs() > 2;
            let tiles = clean(spacing::tiles(edges, 0).filter(|_| is_resized)?)?;
            // Small tiles fit uneven corridors by chance.
            (self.has_rooms(&tiles) || self.uneven(edges).is_none()).then_some(tiles)
        })
    }

    fn uneven(&self, edges: &Edges) -> Option<Cuts> {
        // A few hairlines at any distances are what a sparse maze at a pixel to a cell has too.
        let least_runs = if edges.narrowest() > 1 { LEAST_RUNS } else { 2 * LEAST_RUNS - 1 };
        let edges =
            Some(edges).filter(|it| it.fewest_runs() >= least_runs && is_wider_than_pixels(it))?;
        // With no even spacing to go by, a speck may be a post whose edges were missed.
        Cuts::at(edges, self.area)
            .filter(|cuts| cuts.is_spotless(self.inks) && self.has_rooms(cuts))
    }

    fn runs(&self) -> Option<Cuts> {
        let is_drawn = self.exact.narrowest() > 1 && self.exact.fewest_runs() >= LEAST_RUNS;
        Cuts::at(self.exact, self.area).filter(|_| is_drawn)
    }

    fn has_rooms(&self, cuts: &Cuts) -> bool {
        let cells = cuts.ground(self.inks);
        has_rooms(&cells, Ink::Wall) || has_rooms(&cells, Ink::Floor)
    }
}

/// Whether rooms and the posts between them take turns in both directions, with `corner` first.
pub(super) fn has_rooms(cells: &Grid<Ink>, corner: Ink) -> bool {
    let size = cells.size();
    let walls_from = |first: usize| {
        let rows = cells.rows().skip(first).step_by(2);
        let inks = rows.flat_map(|row| row.iter().skip(first).step_by(2));
        inks.fold((0, 0), |(walls, all), &ink| (walls + usize::from(ink == Ink::Wall), all + 1))
    };
    let first_post = usize::from(corner != Ink::Wall);
    // A post that no wall meets is often left out.
    let has_posts = |(walls, all): (usize, usize)| 4 * walls > 3 * all;
    size.rows % 2 == 1
        && size.cols % 2 == 1
        && walls_from(1 - first_post).0 == 0
        && has_posts(walls_from(first_post))
}

fn is_wider_than_pixels(offsets: &Edges) -> bool {
    let wide = offsets.widths().filter(|&width| width >= LEAST_HAIRLINE_CORRIDOR).count();
    let runs = offsets.widths().count();
    offsets.narrowest() > 1
        || 3 * wide > runs && offsets.fewest_runs() >= LEAST_RUNS && runs > 2 * LEAST_RUNS
}

/// What the lines between tiles make of them, or `None` if some are walls and some are doors.
fn seams(inks: &Grid<Ink>, cuts: &Cuts) -> Option<Pattern> {
    let cells = cuts.ground(inks);
    // Between two open tiles, and between two walls: whether some are joined, and some parted.
    let mut seen = [[false; 2]; 2];
    for (cell, &ink) in cells.iter() {
        let is_wall = ink == Ink::Wall;
        for next in [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)] {
            if cells.get(next).is_some_and(|&ink| (ink == Ink::Wall) == is_wall) {
                let [first, last] = [cell, next].map(|cell| cuts.area_of(cell).middle());
                let is_parted =
                    Area { first, last }.inks(inks).any(|it| (it == Ink::Wall) != is_wall);
                seen[usize::from(is_wall)][usize::from(is_parted)] = true;
            }
        }
    }
    match seen {
        [[true, true], _] | [_, [true, true]] => None,
        [[false, true], _] | [_, [false, true]] => Some(Pattern::Ruled),
        [[true, false], [true, false]] => Some(Pattern::Even),
        _ => None,
    }
}
