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

pub(super) fn cut(inks: &Grid<Ink>, area: Area) -> Option<(Pattern, Cuts)> {
    let changes = Changes::of(Ink::Wall, inks, area);
    let (exact, sharpened) = (changes.exact(), changes.sharpened());
    let side = exact.common_side();
    let is_drawn = exact.0.iter().any(|edges| edges.len() > 2);
    let blocks = (side > 1 && is_drawn).then(|| Cuts::blocks(area, side));
    // Where no two runs in a row are single blocks, those are thin walls.
    let has_pair = |edges: &Vec<u16>| edges.windows(3).any(|it| it[2] - it[0] == 2 * side);
    let singles = exact.widths().filter(|&width| width == side).count();
    let run_count = exact.widths().count();
    if exact.0.iter().any(has_pair) && 2 * singles > run_count && blocks.is_some() {
        return Some((Pattern::Even, blocks?));
    }
    let length = exact.widths().map(usize::from).sum::<usize>();
    let is_fine = length >= MOST_BLOCKS_A_RUN * usize::from(side) * run_count;
    let both = || [&sharpened, &exact].into_iter().take(if exact == sharpened { 1 } else { 2 });
    let clean = |offsets: &Edges| Cuts::at(offsets, area).filter(|cuts| cuts.is_clean(inks));
    let tiled = |edges: &Edges| {
        let cuts = clean(&spacing::tiles(edges, spacing::seam(edges)?)?)?;
        Some((seams(inks, &cuts)?, cuts))
    };
    let even = |edges: &Edges| {
        let lattice =
            spacing::lattice(edges).filter(is_wider_than_pixels).and_then(|it| clean(&it));
        lattice.or_else(|| {
            clean(&spacing::tiles(edges, 0).filter(|_| side == 1 && edges.fewest_runs() > 2)?)
        })
    };
    let uneven = |edges: &Edges| {
        let cuts = Some(edges).filter(|it| it.fewest_runs() > 4 && is_wider_than_pixels(it));
        let cuts = clean(cuts?)?;
        let cells = cuts.ground(inks);
        (has_rooms(&cells, Ink::Wall) || has_rooms(&cells, Ink::Floor)).then_some(cuts)
    };
    let runs =
        || Cuts::at(&exact, area).filter(|_| exact.narrowest() > 1 && exact.fewest_runs() > 4);
    (both().find_map(|edges| tiled(edges).or_else(|| Some((Pattern::Even, even(edges)?)))))
        .or_else(|| Some((Pattern::Uneven, both().find_map(uneven)?)))
        .or_else(|| Some((Pattern::Coarse, blocks.filter(|_| !is_fine || runs().is_none())?)))
        .or_else(|| Some((Pattern::Runs, runs()?)))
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
    offsets.narrowest() > 1
        || 3 * wide > offsets.widths().count()
            && offsets.fewest_runs() > 4
            && offsets.widths().count() > 10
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
