//! The maze that a fit shows: its tiles, its ends, and what its other colours are.

use super::{
    area::{area_of, joined, places},
    bitmap::{Swatch, gathered},
    fit::Fit,
    grain::border,
    lattice::Style,
    marks::marks,
    palette::{Ink, NEAR},
    patch::flood,
    picture::Picture,
};
use crate::{
    format::ReadOptions,
    maze::{Cell, Grid, Size, Tile},
};

/// How many colours a user is asked about.
pub(super) const MOST_COLOURS: usize = 8;

pub(super) struct Plan {
    pub tiles: Grid<Tile>,
    pub starts: Vec<Cell>,
    pub hostages: Vec<Cell>,
    pub has_rooms: bool,
    pub style: Style,
    /// Whether its corridors are lines between walls that are far thicker.
    pub has_thin_corridors: bool,
    pub is_framed: bool,
    /// Why all of it may be wrong.
    pub flaw: Option<Flaw>,
    /// The colours of the cells that are read as floor, and may be walls.
    pub unclear: Vec<Swatch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NoMatch,
    NoFrame,
    /// Green or red is neither a mark nor a route.
    StrayMarks,
}

impl Plan {
    pub(super) fn new(picture: &Picture, fit: Fit, options: &ReadOptions) -> Self {
        let (lattice, size) = (&fit.lattice, fit.cells.size());
        let (mut tiles, mut unclear_cells) = tiles_of(picture, &fit);
        let [green, red] = [Ink::Start, Ink::Hostage].map(|ink| marks(picture, &fit, ink));
        let has_stray_marks = green.is_none() || red.is_none();
        let (mut starts, mut hostages) = (green.unwrap_or_default(), red.unwrap_or_default());
        let is_on_post = starts.iter().chain(&hostages).any(|&cell| lattice.is_post(cell));
        starts.iter().chain(&hostages).for_each(|&cell| tiles[cell] = Tile::Floor);

        let is_free = |cell: &Cell| {
            tiles[*cell] != Tile::Wall
                && [&starts, &hostages].iter().all(|it| it.binary_search(cell).is_err())
        };
        let mut openings = border(size).filter(is_free).collect::<Vec<_>>().into_iter();
        let needs_start = starts.is_empty() && options.start.is_none();
        let needs_openings = needs_start || hostages.is_empty() && options.goal.is_none();
        if needs_start {
            starts.extend(openings.next());
        }
        if hostages.is_empty() {
            hostages.extend(openings.last());
        }

        let has_thin_corridors = lattice.axes.iter().all(|axis| {
            let room = axis.bands.iter().find(|it| !it.is_line);
            room.is_some_and(|it| 3.0 * (it.span.end - it.span.start) < axis.pitch)
        });
        let mut plan = Self {
            tiles,
            starts,
            hostages,
            has_rooms: lattice.is_post(Cell::default()),
            style: lattice.style,
            has_thin_corridors,
            is_framed: fit.is_framed,
            flaw: None,
            unclear: Vec::new(),
        };
        // Paint that leads from end to end is a route that was drawn in.
        let is_painted = |cell| places(&lattice.core(cell)).any(|it| picture.inks[it].is_paint());
        let may_have_route = has_stray_marks || !unclear_cells.is_empty();
        let route = may_have_route.then(|| plan.route(options, is_painted)).flatten();
        unclear_cells.retain(|&it| route.as_ref().is_none_or(|on| !on[it]));
        let colours =
            unclear_cells.into_iter().map(|it| picture.bitmap.colour_at(lattice.middle(it)));
        plan.unclear =
            gathered(colours.map(|colour| Swatch { colour, count: 1 }), NEAR, MOST_COLOURS);
        let lacks_frame =
            !fit.is_framed && (lattice.style != Style::Pixels || fit.has_bare_border());
        let flaws = [
            (Flaw::NoMatch, !fit.is_match || is_on_post),
            (Flaw::StrayMarks, has_stray_marks && route.is_none()),
            (Flaw::NoFrame, lacks_frame && needs_openings),
        ];
        plan.flaw = flaws.into_iter().find(|it| it.1).map(|it| it.0);
        plan
    }

    /// Whether a corridor goes all the way round it.
    pub(super) fn has_outer_corridor(&self) -> bool {
        let open = self.tiles.iter().filter(|it| *it.1 != Tile::Wall);
        let Some([rows, cols]) = open.map(|it| area_of(it.0)).reduce(|a, b| joined(a, &b)) else {
            return false;
        };
        let ring = border(Size::new(rows.len() as u16, cols.len() as u16));
        let walls = ring.filter(|it| {
            self.tiles[Cell::new(it.row + rows.start, it.col + cols.start)] == Tile::Wall
        });
        walls.count() <= 2 + (rows.len() + cols.len()) / 20
    }

    /// Whether the open cells that pass the test lead to a hostage, and which of them are reached.
    pub(super) fn route(
        &self,
        options: &ReadOptions,
        may_enter: impl Fn(Cell) -> bool,
    ) -> Option<Grid<bool>> {
        let size = self.tiles.size();
        let first =
            self.starts.first().copied().or(options.start).filter(|&it| size.contains(it))?;
        let is_goal =
            |cell| options.goal == Some(cell) || self.hostages.binary_search(&cell).is_ok();
        let (mut reached, mut arrives) = (Grid::filled(size, false), false);
        let is_open = |it| self.tiles[it] != Tile::Wall && (is_goal(it) || may_enter(it));
        flood(&mut reached, first, is_open, |it| arrives |= is_goal(it));
        arrives.then_some(reached)
    }

    pub(super) fn openings(&self) -> usize {
        border(self.tiles.size()).filter(|&it| self.tiles[it] != Tile::Wall).count()
    }

    /// Whether it is a maze of rooms, with a wall at each of their corners.
    pub(super) fn has_posts(&self) -> bool {
        let mut posts = self.tiles.iter().filter(|(at, _)| at.row % 2 == 0 && at.col % 2 == 0);
        posts.all(|(_, &tile)| tile == Tile::Wall)
    }

    /// Whether it has one start and a hostage, by its own marks or by those that are given.
    pub(super) fn has_ends(&self, options: &ReadOptions) -> bool {
        let is_inside = |cell| self.tiles.size().contains(cell);
        options.start.map_or(self.starts.len() == 1, is_inside)
            && options.goal.map_or(!self.hostages.is_empty(), is_inside)
    }
}

/// The tiles, and the cells among them that are floor though their colour does not say so.
fn tiles_of(picture: &Picture, Fit { lattice, cells, .. }: &Fit) -> (Grid<Tile>, Vec<Cell>) {
    let has_unclear_colour = picture.bitmap.map(|colour| picture.palette.is_unclear(colour));
    // A thin wall is pale where it is blurred, and so is a small block.
    let shows_greys = lattice.style != Style::Lines
        && (lattice.axes[0].pitch >= 4.0 || !picture.bitmap.is_smooth());
    let is_unclear = |cell| {
        has_unclear_colour[lattice.middle(cell)]
            && (cells[cell] == Ink::Other
                || shows_greys && places(&lattice.core(cell)).all(|it| has_unclear_colour[it]))
    };
    // Otherwise the darkest colour drew only grid lines.
    let has_clear_walls = cells.iter().any(|(cell, &ink)| ink == Ink::Wall && !is_unclear(cell));
    let mut unclear = Vec::new();
    let tiles = Grid::from_fn(cells.size(), |cell| match cells[cell] {
        Ink::Wall if !has_clear_walls => Tile::Wall,
        _ if is_unclear(cell) => {
            unclear.push(cell);
            Tile::Floor
        }
        Ink::Wall => Tile::Wall,
        Ink::Mud => Tile::Mud,
        _ => Tile::Floor,
    });
    (tiles, unclear)
}
