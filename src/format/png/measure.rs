//! Works out which pixels make a cell. A pixel is one unless the picture plainly has more to each.

use super::{
    area::Area,
    cuts::Cuts,
    edges::{Changes, gcd},
    frame::{frame, is_frame},
    ink::Ink,
    marks::beside,
    page::Page,
    pattern::{Pattern, has_rooms},
    scale::{NO_GRID, Scale, UNSURE},
};
use crate::maze::Grid;

const NO_FRAME: &str = "the maze has no frame, so it is not clear where it ends and the margin \
                        begins; draw a wall around it, or crop the picture to its cells";
const NARROW: &str = "each pixel is read as a cell, though the picture may show thin walls around \
                      wider cells; if so, enlarge it, and if not, mark the start with one green \
                      pixel";

/// With no more runs a side than this, a picture is too plain to look enlarged.
const MOST_PLAIN_RUNS: usize = 8;
const SAMPLED_ROWS: usize = 64;
/// Even caves, at a pixel to a cell, have a run of one pixel among so many.
const RUNS_A_THIN_ONE: usize = 25;

/// `is_smooth` says that the picture has the many shades of a resized or lossy one.
pub(super) fn measure(inks: &Grid<Ink>, is_smooth: bool) -> Scale {
    let whole = Area::whole(inks.size());
    let [walls, start, hostages] =
        [Ink::Wall, Ink::Start, Ink::Hostage].map(|ink| whole.shrunk_to(ink, inks));
    let is_specks = |ink: Ink| {
        ink.find(inks).all(|pixel| beside(pixel).all(|next| inks.get(next) != Some(&ink)))
    };
    let has_pixel_marks = match start {
        Some(_) => is_specks(Ink::Start),
        None => hostages.is_some() && is_specks(Ink::Hostage),
    };
    if has_pixel_marks && !is_smooth {
        return Scale::pixels(inks);
    }
    let drawing = [walls, start, hostages].into_iter().flatten().reduce(Area::joined);
    let frame = frame(inks);
    // With no frame, the maze may reach the picture's edge, or end with its walls and marks.
    let areas = match frame {
        Some(frame) if drawing == Some(frame) => [Some(frame), None],
        Some(frame) => [Some(whole), Some(frame)],
        None => [Some(whole), drawing.filter(|&drawing| drawing != whole)],
    };
    let by_start = areas.into_iter().flatten().find_map(|area| by_start(inks, area, start?));
    let areas = if frame.is_some() { [frame, None] } else { areas };
    let page = Page { inks, is_smooth };
    let found = (by_start.map(Scale::even))
        .or_else(|| page.within_border(frame?, [start, hostages]))
        .or_else(|| page.maze(areas, walls?));
    let Some(scale) = found else {
        let doubt = if start.is_some() || is_smooth { Some(NO_GRID) } else { enlargement(inks) };
        return Scale { doubt, ..Scale::pixels(inks) };
    };

    let is_unsure = (scale.is_cropped || scale.has_blank_ring(inks))
        && !is_frame(&scale.cuts.ground(inks), Area::whole(scale.cuts.size()));
    let is_chance = is_smooth && scale.pattern > Pattern::Uneven;
    let doubt = is_unsure.then_some(NO_FRAME).or(is_chance.then_some(UNSURE));
    Scale { doubt: doubt.or(scale.doubt), ..scale }
}

/// A start that fills one block shows the size of a cell beyond doubt.
fn by_start(inks: &Grid<Ink>, area: Area, start: Area) -> Option<Cuts> {
    let side = start.size().rows;
    let fits = |ink| gcd(Changes::of(ink, inks, area).exact().common_side(), side) == side;
    let is_block = start.size().cols == side && area.joined(start) == area;
    (is_block && [Ink::Wall, Ink::Start, Ink::Hostage].into_iter().all(fits))
        .then(|| Cuts::blocks(area, side))
}

/// Why a crisp picture in which no cells are found may yet have more than a pixel to each.
fn enlargement(inks: &Grid<Ink>) -> Option<&'static str> {
    let walls = Area::whole(inks.size()).shrunk_to(Ink::Wall, inks)?;
    let (size, edges) = (walls.size(), Changes::of(Ink::Wall, inks, walls).exact());
    let (runs, lines) = (edges.widths().count(), usize::from(size.rows) + usize::from(size.cols));
    if edges.fewest_runs() > MOST_PLAIN_RUNS && 4 * runs < 3 * lines {
        let cells = Cuts::at(&edges, walls)?.ground(inks);
        if has_rooms(&cells, Ink::Wall) {
            return Some(NARROW);
        }
    }

    let (mut thin, mut all) = (0, 0);
    for row in walls.rows(inks).step_by((usize::from(size.rows) / SAMPLED_ROWS) | 1) {
        for run in row.chunk_by(|one, other| (*one == Ink::Wall) == (*other == Ink::Wall)) {
            (thin, all) = (thin + usize::from(run.len() == 1), all + 1);
        }
    }
    let is_sparse = edges.fewest_runs() > MOST_PLAIN_RUNS && 2 * runs < lines;
    (all > SAMPLED_ROWS && RUNS_A_THIN_ONE * thin < all || is_sparse).then_some(NO_GRID)
}
