//! What a screen says about its board.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use super::Art;
use crate::{
    maze::{
        Cell, Direction, Maze, Size, Tile,
        edit::{ChangedCells, Region},
    },
    theme::{Palette, Rgb, Sprite},
};

/// The middle of a cell, in cells from the maze's top left corner.
pub fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.col.into(), cell.row.into()) + 0.5
}

pub fn towards(direction: Direction) -> Vec2 {
    let (down, right) = direction.delta();
    Vec2::new(right as f32, down as f32)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Floor,
    Wall,
    Fog,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Visited,
    Frontier,
    /// From 0, near, to 1, far.
    Heat(f32),
    Warning,
    Good,
}

impl Tint {
    pub(super) fn color(self, palette: &Palette) -> Rgb {
        let [near, middle, far] = palette.heat;
        match self {
            Self::Visited => palette.visited,
            Self::Frontier => palette.frontier,
            Self::Heat(heat) if heat < 0.5 => near.mix(middle, heat * 2.0),
            Self::Heat(heat) => middle.mix(far, heat * 2.0 - 1.0),
            Self::Warning => palette.floor.mix(palette.danger, 0.28),
            Self::Good => palette.floor.mix(palette.good, 0.4),
        }
    }
}

/// How one cell looks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub ground: Ground,
    pub tint: Option<Tint>,
    /// Lies under the route.
    pub item: Option<Sprite>,
    /// Stands on the route.
    pub standing: Option<Sprite>,
    /// Shows when cells are large enough.
    pub number: Option<u32>,
    pub arrow: Option<Direction>,
    pub ringed: bool,
}

impl Look {
    pub fn of(tile: Tile) -> Self {
        let ground = if tile == Tile::Wall { Ground::Wall } else { Ground::Floor };
        Self { ground, item: Sprite::of(tile), ..default() }
    }

    /// A cell as a maze starts, with its hostage but no other figure.
    pub fn in_maze(maze: &Maze, cell: Cell) -> Self {
        let mut look = Self::of(maze.tiles[cell]);
        if let Tile::Gate(channel) = maze.tiles[cell]
            && !maze.blocks(cell)
        {
            look.item = Some(Sprite::open_gate(channel));
        }
        look.standing = maze.has_hostage(cell).then_some(Sprite::Hostage);
        look
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// Broad, with chevrons that show its direction.
    Route,
    /// A route that ends badly: striped, in the colour of danger.
    Doomed,
    /// Thin: a search's path so far.
    Trail,
    /// Dotted: a way not taken.
    Ghost,
}

/// An image at any position.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub art: Art,
    pub at: Vec2,
    /// In cells. A negative width mirrors it.
    pub size: Vec2,
    pub angle: f32,
    pub color: Color,
}

impl Figure {
    pub fn new(art: impl Into<Art>, at: Vec2) -> Self {
        Self { art: art.into(), at, size: Vec2::ONE, angle: 0.0, color: Color::WHITE }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { size: self.size * scale, ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Two figures, shrunk and set apart as far as they share a cell.
    pub fn side_by_side(left: Self, right: Self) -> [Self; 2] {
        let overlap = (1.0 - left.at.distance(right.at) * 1.6).max(0.0);
        [(left, -0.2), (right, 0.2)].map(|(figure, shift)| Self {
            at: figure.at + Vec2::new(shift, 0.08) * overlap,
            ..figure.scaled(1.0 - 0.24 * overlap)
        })
    }
}

/// Tells a zoomed-out board which cells look different, so that it need not ask about millions.
#[derive(Debug)]
pub struct Freshness {
    pub(super) version: u64,
    pub(super) touched: Vec<Cell>,
}

impl Default for Freshness {
    fn default() -> Self {
        static VERSIONS: AtomicU64 = AtomicU64::new(0);
        Self { version: VERSIONS.fetch_add(1, Ordering::Relaxed), touched: Vec::new() }
    }
}

impl Freshness {
    pub fn touch_all(&mut self) {
        *self = Self::default();
    }

    pub fn seen(&mut self) {
        self.touched.clear();
    }

    pub fn note(&mut self, news: &ChangedCells) {
        if news.everything || self.touched.len() + news.cells.len() > 20_000 {
            self.touch_all();
        } else {
            self.touched.extend(&news.cells);
        }
    }
}

pub struct Drawing<'a> {
    pub size: Size,
    pub look: &'a dyn Fn(Cell) -> Look,
    pub lines: Vec<(Line, &'a [Cell])>,
    /// Back to front.
    pub figures: Vec<Figure>,
    /// Outlined: the cell under the pointer, or a selection.
    pub cursor: Option<Region>,
}

impl<'a> Drawing<'a> {
    pub fn new(size: Size, look: &'a dyn Fn(Cell) -> Look) -> Self {
        Self { size, look, lines: Vec::new(), figures: Vec::new(), cursor: None }
    }

    /// Adds figures for the first few hostages, which keep a visible size when cells are specks.
    pub fn hostages(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let figure = |cell| Figure::new(Sprite::Hostage, centre(cell));
        self.figures.extend(cells.into_iter().take(4).map(figure));
    }

    /// Adds a maze's figures, where they start.
    pub fn cast(&mut self, maze: &Maze) {
        self.hostages(maze.hostages.iter().copied());
        let player = Figure::new(Sprite::Player, centre(maze.player));
        let rescuer = Figure::new(Sprite::Rescuer, centre(maze.rescuer));
        self.figures.extend(Figure::side_by_side(player, rescuer));
    }
}
