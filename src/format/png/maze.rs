//! The maze that a picture shows: its tiles, its ends, and what its other colours are.

use super::axis::GridAxis;
use super::bitmap::ShadeMap;
use super::colour::{ColourCount, Rgb24, group_similar};
use super::fit::{ClassifiedImage, GridFit, has_lone_green};
use super::palette::{MazePalette, NEAR, PixelKind};
use super::patch::ColourPatch;
use crate::format::{ReadAs, ReadOptions, rooms::doors};
use crate::maze::{Cell, Grid, Tile};
use crate::words::Message;

/// The maze that a picture shows under one palette.
pub(super) struct PictureMaze {
    pub tiles: Grid<Tile>,
    pub starts: Vec<Cell>,
    pub hostages: Vec<Cell>,
    pub has_rooms: bool,
    /// Why the whole reading may be wrong.
    pub flaw: Option<Message>,
    /// The colours of the cells that are read as floor, and may be walls.
    pub unclear: Vec<ColourCount>,
    /// Whether it is meant as a maze, and is no cover, screenshot or page of text.
    pub is_a_maze: bool,
    likeness: MazeLikeness,
}

/// How much a reading is like a maze, which tells whether the walls are dark or light.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MazeLikeness {
    None,
    /// It has a frame with a few openings at most, and a route between its ends.
    Sound,
    /// Beside that, there is a wall wherever an even row meets an even column.
    Classic,
}

/// Reads dark walls, or light ones if only they draw a maze. The flag says that both are possible.
pub(super) fn best_maze(
    bitmap: &ShadeMap,
    palette: MazePalette,
    options: &ReadOptions,
) -> (MazePalette, PictureMaze, bool) {
    let read = |palette| {
        let picture = ClassifiedImage::new(bitmap, palette);
        let maze = PictureMaze::new(&picture, options);
        (picture.palette, maze)
    };
    let (palette, dark) = read(palette);
    let MazePalette { wall, floor, .. } = palette;
    let is_told = [wall, floor].iter().any(|&it| palette.named(it).is_some());
    let is_written = has_lone_green(bitmap) && bitmap.count(|it| it == Rgb24::GREEN) == 1;
    let is_fixed = is_told || is_written || options.reads_as(ReadAs::Pixels);
    if is_fixed || dark.likeness == MazeLikeness::Classic {
        return (palette, dark, false);
    }
    let (swapped, light) = read(palette.swapped());
    match light.likeness {
        MazeLikeness::Classic => (swapped, light, false),
        likeness => (palette, dark, likeness == MazeLikeness::Sound),
    }
}

impl PictureMaze {
    fn new(picture: &ClassifiedImage, options: &ReadOptions) -> Self {
        let fit = if options.reads_as(ReadAs::Pixels) {
            picture.pixels()
        } else {
            picture.best_fit(options.start.or(options.goal).is_none())
        };
        let (lattice, size) = (&fit.lattice, fit.cells.size());
        let (mut tiles, mut unclear) = tiles_of(picture, &fit);
        let [green, red] =
            [PixelKind::Start, PixelKind::Hostage].map(|kind| marks(picture, &fit, kind));
        let has_stray_marks = green.is_none() || red.is_none();
        let (mut starts, mut hostages) = (green.unwrap_or_default(), red.unwrap_or_default());
        let is_on_post = starts.iter().chain(&hostages).any(|&cell| lattice.lines_at(cell) == 2);
        starts.iter().chain(&hostages).for_each(|&cell| tiles[cell] = Tile::Floor);

        let is_marked = !starts.is_empty() && !hostages.is_empty();
        let has_mark = |cell| [&starts, &hostages].iter().any(|it| it.binary_search(&cell).is_ok());
        let openings: Vec<_> = doors(&tiles).filter(|&it| !has_mark(it)).collect();
        let mut openings = openings.into_iter();
        let needs_start = starts.is_empty() && options.start.is_none();
        let needs_openings = needs_start || hostages.is_empty() && options.goal.is_none();
        let (has_few_openings, is_all_open) =
            (openings.len() <= 4, openings.len() + 4 >= 2 * usize::from(size.rows + size.cols));
        starts.extend(needs_start.then(|| openings.next()).flatten());
        hostages.extend(openings.last().filter(|_| hostages.is_empty()));

        let has_posts =
            tiles.iter().all(|(at, &it)| at.row % 2 + at.col % 2 > 0 || it == Tile::Wall);
        let is_roomy = |axis: &GridAxis| {
            axis.bands.iter().any(|it| !it.is_line && 5.0 * it.pixels.len() as f32 >= axis.pitch)
        };
        let is_classic = has_posts && lattice.0.iter().all(is_roomy);
        let has_rooms = lattice.lines_at(Cell::default()) == 2;
        let is_a_maze = starts.len() <= 1 && is_a_maze(picture, &fit, &tiles, is_marked);
        let (flaw, likeness) = (None, MazeLikeness::None);
        let mut maze =
            Self { tiles, starts, hostages, has_rooms, flaw, unclear: vec![], is_a_maze, likeness };
        // Paint that leads from end to end is a route that was drawn in.
        let is_painted = |cell| lattice.pixels(cell).any(|it| picture.kinds[it].is_paint());
        let route = (has_stray_marks || !unclear.is_empty())
            .then(|| maze.reached(options, is_painted))
            .flatten();
        unclear.retain(|it| route.as_ref().is_none_or(|on| !on[it.0]));
        maze.unclear =
            group_similar(unclear.into_iter().map(|it| ColourCount { count: 1, ..it.1 }), NEAR);
        maze.flaw = if fit.mismatch > 0.0 || is_on_post {
            Some(message!("png-no-grid"))
        } else if has_stray_marks && route.is_none() {
            Some(message!("png-stray-marks"))
        } else {
            (needs_openings && !fit.is_framed() && (lattice.pitch() > 1.0 || is_all_open))
                .then_some(message!("png-no-frame"))
        };
        let is_sound =
            maze.flaw.is_none() && fit.is_framed() && has_few_openings && maze.has_ends(options);
        if is_sound && maze.reached(options, |_| true).is_some() {
            maze.likeness = if is_classic { MazeLikeness::Classic } else { MazeLikeness::Sound };
        }
        maze
    }

    /// The open cells that pass a test and can be reached, if they lead to a hostage.
    fn reached(
        &self,
        options: &ReadOptions,
        may_enter: impl Fn(Cell) -> bool,
    ) -> Option<Grid<bool>> {
        let size = self.tiles.size();
        let first =
            self.starts.first().copied().or(options.start).filter(|&it| size.contains(it))?;
        let is_goal =
            |cell| options.goal == Some(cell) || self.hostages.binary_search(&cell).is_ok();
        let is_open = |it| self.tiles[it] != Tile::Wall && (is_goal(it) || may_enter(it));
        let mut reached = Grid::filled(size, false);
        let goals = reached.flood_fill(first, is_open).filter(|&it| is_goal(it)).count();
        (goals > 0).then_some(reached)
    }

    /// Whether it has one start and a hostage, by its own marks or by those that are given.
    pub(super) fn has_ends(&self, options: &ReadOptions) -> bool {
        (options.start.is_some() || self.starts.len() == 1)
            && (options.goal.is_some() || !self.hostages.is_empty())
    }
}

/// Whether a picture is a grid, or else a plain drawing inside walls.
fn is_a_maze(
    picture: &ClassifiedImage,
    fit: &GridFit,
    tiles: &Grid<Tile>,
    is_marked: bool,
) -> bool {
    let area = tiles.size().area();
    // Any page of text matches at a pixel to a cell.
    let is_grid = fit.mismatch == 0.0
        && (fit.is_framed() || is_marked || fit.lattice.pitch() > 1.0 || area <= 64 * 64);
    let paint = picture.bitmap.count(|it| picture.palette.kind(it).is_paint());
    let is_drawing = fit.is_framed() && 100 * paint < picture.kinds.size().area();
    // A dark screenshot is nearly all wall.
    let walls = tiles.values().iter().filter(|&&tile| tile == Tile::Wall).count();
    (is_grid || is_drawing) && (is_marked || (1..area * 4 / 5).contains(&walls))
}

/// The tiles, and the cells among them that are floor though their colour does not say so.
fn tiles_of(picture: &ClassifiedImage, fit: &GridFit) -> (Grid<Tile>, Vec<(Cell, ColourCount)>) {
    let (ClassifiedImage { bitmap, palette, .. }, GridFit { lattice, cells, .. }) = (picture, fit);
    let (is_unclear, mut unclear) = (bitmap.map(|colour| palette.is_unclear(colour)), Vec::new());
    // A thin wall is pale where it is blurred, and so is a small block.
    let shows_greys = !lattice.has_lines() && (lattice.pitch() >= 4.0 || !bitmap.is_smooth);
    let is_odd = |cell| {
        cells[cell] == PixelKind::Other
            || shows_greys && lattice.pixels(cell).all(|it| is_unclear[it])
    };
    // Otherwise the darkest colour drew only grid lines.
    let has_clear_walls = cells.iter().any(|(cell, &kind)| kind.is_wall() && !is_odd(cell));
    let tiles = Grid::from_fn(cells.size(), |cell| match cells[cell] {
        PixelKind::Wall if !has_clear_walls || !is_odd(cell) => Tile::Wall,
        PixelKind::Mud => Tile::Mud,
        _ => {
            let pixel = lattice.pixels(cell).find(|&it| is_unclear[it]).filter(|_| is_odd(cell));
            unclear.extend(pixel.map(|it| (cell, bitmap.by_shade[usize::from(bitmap.shades[it])])));
            Tile::Floor
        }
    });
    (tiles, unclear)
}

/// The cells that one kind of mark covers, in reading order. `None` if it runs on like a route.
fn marks(picture: &ClassifiedImage, fit: &GridFit, kind: PixelKind) -> Option<Vec<Cell>> {
    let (lattice, cells, pitch) = (&fit.lattice, &fit.cells, fit.lattice.pitch());
    let is_inside = |patch: &ColourPatch| {
        lattice.0.iter().zip(patch.middle()).all(|(GridAxis { bands, .. }, at)| {
            (bands[0].pixels.start..bands[bands.len() - 1].pixels.end).contains(&at)
        })
    };
    let cell_of = |it: &ColourPatch| {
        Cell::new(lattice.0[0].index_of(it.middle()[0]), lattice.0[1].index_of(it.middle()[1]))
    };
    let speck = if picture.bitmap.is_smooth { (pitch * pitch / 20.0).min(14.0) } else { 0.0 };
    let patches =
        || picture.patches.iter().filter(|it| it.kind == kind && it.pixels as f32 >= speck);
    // A lone dot beside an opening points at it, while the letters of a caption are many.
    let counts = |it: &&ColourPatch| {
        is_inside(it) || patches().nth(1).is_none() && it.is_dot() && !cells[cell_of(it)].is_wall()
    };
    let longest = if lattice.has_lines() { pitch + 1.5 } else { 1.6 * pitch };
    let (dots, long): (Vec<_>, Vec<_>) =
        patches().filter(counts).partition(|it| it.length() <= longest);
    let mut marked: Vec<_> = dots.into_iter().map(cell_of).collect();
    // Hostages may stand side by side.
    let fills_cells = kind == PixelKind::Hostage && !lattice.has_lines();
    marked.extend(cells.iter().filter(|it| fills_cells && *it.1 == kind).map(|it| it.0));
    marked.sort_unstable();
    marked.dedup();
    let is_group = |it: &&ColourPatch| {
        fills_cells
            && (0.7 * it.length() * pitch..4.5 * pitch * pitch).contains(&(it.pixels as f32))
    };
    (has_lone_green(picture.bitmap) || long.iter().all(is_group)).then_some(marked)
}
