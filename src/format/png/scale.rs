//! Works out which pixels make a cell. A pixel is one unless the picture plainly has more to each.

use super::{
    area::Area,
    cuts::Cuts,
    edges::{Changes, gcd},
    frame::{frame, is_frame, is_touched, parts, within_border},
    ink::Ink,
    pattern::{Pattern, cut, has_rooms},
};
use crate::maze::{Cell, Grid};

const NO_GRID: &str = "the picture follows no even grid, so each of its pixels is read as a cell";
const NO_FRAME: &str = "the maze has no frame, so it is not clear where it ends and the margin \
                        begins; draw a wall around it, or crop the picture to its cells";
const NARROW: &str = "each pixel is read as a cell, though the picture may show thin walls around \
                      wider cells; if so, enlarge it, and if not, mark the start with one green pixel";
/// With fewer cells a side, a part of a picture is more likely a letter or a room than the maze.
const LEAST_PART_SIDE: u16 = 5;

#[derive(Clone)]
pub(super) struct Scale {
    pub cuts: Cuts,
    pub pattern: Pattern,
    /// Whether something in the walls' colour is left out, as a caption is.
    pub is_cropped: bool,
    /// What to tell the user if the picture could be cut another way.
    pub doubt: Option<&'static str>,
}

impl Scale {
    pub(super) fn pixels(inks: &Grid<Ink>) -> Self {
        Self::even(Cuts::blocks(Area::whole(inks.size()), 1))
    }

    fn even(cuts: Cuts) -> Self {
        Self { cuts, pattern: Pattern::Even, is_cropped: false, doubt: None }
    }

    /// `is_smooth` says that the picture has the many shades of a resized or lossy one.
    pub(super) fn of(inks: &Grid<Ink>, is_smooth: bool) -> Self {
        let whole = Area::whole(inks.size());
        let [walls, start, hostages] =
            [Ink::Wall, Ink::Start, Ink::Hostage].map(|ink| whole.shrunk_to(ink, inks));
        let is_speck = |Cell { row, col }| {
            let beside = [Cell::new(row, col + 1), Cell::new(row + 1, col)];
            beside.iter().all(|&pixel| inks.get(pixel) != Some(&Ink::Hostage))
        };
        let has_pixel_marks = match start {
            Some(start) => start.size().area() == 1,
            None => hostages.is_some() && Ink::Hostage.find(inks).all(is_speck),
        };
        if has_pixel_marks && !is_smooth {
            return Self::pixels(inks);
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
        let found = (by_start.map(Self::even))
            .or_else(|| Self::within_border(inks, frame?, [start, hostages]))
            .or_else(|| Self::by_walls(inks, areas, walls?));
        let Some(scale) = found else {
            let doubt =
                if start.is_some() || is_smooth { Some(NO_GRID) } else { enlargement(inks) };
            return Self { doubt, ..Self::pixels(inks) };
        };
        let area = scale.cuts.area();
        let has_blank_ring =
            area.sides().iter().all(|it| it.inks(inks).all(|ink| ink == Ink::Floor));
        let is_unsure = (scale.is_cropped || has_blank_ring)
            && !is_frame(&scale.cuts.ground(inks), Area::whole(scale.cuts.size()));
        Self { doubt: is_unsure.then_some(NO_FRAME), ..scale }
    }

    /// A maze with a frame of its own inside a page's border, unless a mark is between the two.
    fn within_border(inks: &Grid<Ink>, border: Area, marks: [Option<Area>; 2]) -> Option<Self> {
        let walls = within_border(inks, border)?;
        let scale = Self::by_walls(inks, [Some(walls), None], walls)?;
        let (area, size) = (scale.cuts.area(), scale.cuts.size());
        let is_maze = is_frame(inks, area)
            && size.rows.min(size.cols) >= LEAST_PART_SIDE
            && marks.iter().flatten().all(|marks| area.contains(marks.middle()));
        is_maze.then_some(Self { is_cropped: true, ..scale })
    }

    /// The surest cut of the areas that hold all `walls`, or else of a part of them.
    fn by_walls(inks: &Grid<Ink>, areas: [Option<Area>; 2], walls: Area) -> Option<Self> {
        let scale = |area, is_cropped| {
            cut(inks, area).map(|(pattern, cuts)| Self { cuts, pattern, is_cropped, doubt: None })
        };
        // Without a frame, a margin makes a run of its own, so the tighter area wins a tie.
        let tight = areas[1].and_then(|area| scale(area, false));
        let wide = areas[0].and_then(|area| scale(area, false));
        let all = match (wide, tight) {
            (Some(wide), _) if wide.pattern <= Pattern::Ruled => return Some(wide),
            (wide, tight) => tight.into_iter().chain(wide).min_by_key(|it| it.pattern),
        };
        if all.as_ref().is_some_and(|it| it.pattern <= Pattern::Ruled) {
            return all;
        }
        // Walls that go on past a part make it a room of the maze, unless they are a caption's few.
        let is_most = |part: Area| {
            let percent =
                100 * part.count(Ink::Wall, inks) as u64 / walls.count(Ink::Wall, inks) as u64;
            match is_touched(inks, part) {
                true => percent >= 50 && all.as_ref().is_none_or(|it| it.pattern > Pattern::Uneven),
                false => percent >= 20,
            }
        };
        let parts = parts(inks, walls).into_iter().filter_map(|part| scale(part, true));
        let parts = parts.filter(|it| {
            let (size, area) = (it.cuts.size(), it.cuts.area());
            size.rows.min(size.cols) >= LEAST_PART_SIDE
                && is_most(area)
                && (all.is_none() || is_frame(inks, area))
        });
        let is_framed_part = |it: &Self| it.is_cropped && is_frame(inks, it.cuts.area());
        parts.chain(all.clone()).min_by_key(|it| (it.pattern, !is_framed_part(it)))
    }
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
    if edges.fewest_runs() > 8 && 4 * runs < 3 * lines {
        let cells = Cuts::at(&edges, walls)?.ground(inks);
        if has_rooms(&cells, Ink::Wall) {
            return Some(NARROW);
        }
    }
    // At a pixel to a cell, a good share of walls and corridors are one pixel wide.
    let (mut thin, mut all) = (0, 0);
    for row in walls.rows(inks).step_by((usize::from(size.rows) / 64) | 1) {
        for run in row.chunk_by(|one, other| (*one == Ink::Wall) == (*other == Ink::Wall)) {
            (thin, all) = (thin + usize::from(run.len() == 1), all + 1);
        }
    }
    let is_sparse = edges.fewest_runs() > 8 && 2 * runs < lines;
    (all > 64 && 25 * thin < all || is_sparse).then_some(NO_GRID)
}
