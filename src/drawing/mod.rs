//! What a board shows, as plain data.
//!
//! This module alone decides how a tile or a search looks. The window and the exported pictures
//! only paint a [`Drawing`], so they cannot disagree, and tests need no window.

mod appearance;
mod attempt;
mod character;
mod graph;
mod line;
mod manual_search;
mod overlay;
mod panels;
mod placed_sprite;
mod scenery;
mod search;
mod spoken;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use appearance::{CellAppearance, CellBase, Tint};
pub(crate) use attempt::AttemptBoard;
pub(crate) use character::{Character, Pose};
pub(crate) use graph::{FittedGraph, GraphBoard, GraphMarks, GraphPicture, GraphShape, MeltedMaze};
pub(crate) use line::LineStyle;
pub(crate) use manual_search::ManualSearchBoard;
pub(crate) use overlay::GraphOverlay;
pub(crate) use panels::{FrontierChip, FrontierChipKind, LabelledCount};
pub(crate) use placed_sprite::{BoardPoint, NumberBadge, PlacedSprite};
pub(crate) use scenery::CellScenery;
pub(crate) use search::{SearchBoard, SearchPlayback, SearchViewOptions};
pub(crate) use spoken::SpokenBoard;
pub(crate) use tree::TreeDiagram;

use crate::maze::{Cell, Level, Size, edit::CellRect, other_end};
use crate::theme::Sprite;

/// More hostages than this, each drawn large, would cover a maze of small cells.
const FEW_HOSTAGES: usize = 8;

/// When a step is wrong, at most so many of the legal cells get a tick.
const FEW_TICKS: usize = 12;

/// Everything that one board shows at one moment.
pub(crate) struct Drawing<'a> {
    pub size: Size,
    /// A function and not a grid, so that only the cells in view cost any time.
    appearance: Box<dyn Fn(Cell) -> CellAppearance + 'a>,
    portals: Vec<[Cell; 2]>,
    /// Back to front.
    pub lines: Vec<(LineStyle, &'a [Cell])>,
    /// Back to front.
    pub sprites: Vec<PlacedSprite>,
    /// The numbers of cells that sprites cover. They show when cells are large enough.
    pub badges: Vec<NumberBadge>,
    /// The cell under the pointer, or a selection. It gets an outline.
    pub cursor: Option<CellRect>,
    /// Whether rows and columns are numbered along the edges, for text that names cells by them.
    pub has_rulers: bool,
}

impl<'a> Drawing<'a> {
    pub(crate) fn new(size: Size, look: impl Fn(Cell) -> CellAppearance + 'a) -> Self {
        let (lines, figures, badges) = Default::default();
        Self {
            size,
            appearance: Box::new(look),
            portals: Vec::new(),
            lines,
            sprites: figures,
            badges,
            cursor: None,
            has_rulers: false,
        }
    }

    /// A level as it starts.
    pub(crate) fn from_level(level: &'a Level) -> Self {
        Self::from_level_with_tints(level, |_| None)
    }

    /// A level as it starts, with a tint on some cells.
    pub(crate) fn from_level_with_tints(
        level: &'a Level,
        tint: impl Fn(Cell) -> Option<Tint> + 'a,
    ) -> Self {
        let (maze, has_player) = (&level.maze, level.header.mode.has_player());
        let look = move |cell| {
            let look = CellAppearance { tint: tint(cell), ..CellAppearance::at_start(level, cell) };
            if cell == maze.player && !has_player { look.with_start_marker() } else { look }
        };
        let mut drawing = Self::of_level(level, look);
        drawing.add_hostages(maze.hostages.iter().copied());
        let rescuer = PlacedSprite::new(Character::rescuer(&level.header).sprite(), maze.rescuer);
        if has_player {
            drawing.add_sprite_pair(PlacedSprite::new(Sprite::Player, maze.player), rescuer);
        } else {
            drawing.sprites.push(rescuer);
        }
        drawing
    }

    /// A drawing of a level, whose lines go through its portals.
    pub(crate) fn of_level(level: &Level, look: impl Fn(Cell) -> CellAppearance + 'a) -> Self {
        Self { portals: level.portals(), ..Self::new(level.maze.size(), look) }
    }

    /// The steps of a line, each from a cell to its neighbour. A step through a portal goes as far
    /// as the end that it enters, and the line goes on from the other end.
    pub(crate) fn segments(&self, line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
        line.windows(2).map(|pair| [pair[0], other_end(&self.portals, pair[1]).unwrap_or(pair[1])])
    }

    pub(crate) fn appearance(&self, cell: Cell) -> CellAppearance {
        (self.appearance)(cell)
    }

    /// Whether its first and last columns are all wall, with something between them.
    pub(crate) fn has_side_walls(&self) -> bool {
        let Size { rows, cols } = self.size;
        let mut sides = (0..rows).flat_map(|row| [0, cols - 1].map(|col| Cell::new(row, col)));
        cols > 2 && sides.all(|cell| self.appearance(cell).base == CellBase::Wall)
    }

    /// Adds sprites for hostages, which stay visible when cells are tiny. If there are many, only
    /// those that a line leads to get a sprite, so add the lines first.
    pub(crate) fn add_hostages(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mut cells: Vec<Cell> = cells.into_iter().take(FEW_HOSTAGES + 1).collect();
        if cells.len() > FEW_HOSTAGES {
            cells = self.lines.iter().filter_map(|(_, line)| line.last().copied()).collect();
            cells.retain(|&end| self.appearance(end).standing == Some(Sprite::Hostage));
        }
        self.sprites.extend(cells.into_iter().map(|cell| PlacedSprite::new(Sprite::Hostage, cell)));
    }

    /// Passes every cell's appearance through `change`.
    fn map_cells(self, change: impl Fn(Cell, CellAppearance) -> CellAppearance + 'a) -> Self {
        let before = self.appearance;
        Self { appearance: Box::new(move |cell| change(cell, before(cell))), ..self }
    }

    /// Marks a wrongly taken cell in red with a cross, and the legal cells in green with ticks.
    fn with_ruling(mut self, wrong: Option<Cell>, legal: Vec<Cell>) -> Self {
        let ticks = legal.iter().take(FEW_TICKS).map(|&cell| (Sprite::Right, cell));
        for (sprite, cell) in ticks.chain(wrong.map(|cell| (Sprite::Wrong, cell))) {
            self.sprites.push(PlacedSprite::new(sprite, cell).shifted(0.3, -0.3).scaled(0.44));
        }
        self.map_cells(move |cell, look| {
            let warning = (wrong == Some(cell)).then_some(Tint::Warning);
            let good = legal.contains(&cell).then_some(Tint::Good);
            CellAppearance { tint: warning.or(look.tint).or(good), ..look }
        })
    }

    /// Adds the figures of a level in play. The fox shares its cell with the guard once it is caught.
    pub(crate) fn add_cast(
        &mut self,
        fox: PlacedSprite,
        rescuer: PlacedSprite,
        guard: Option<PlacedSprite>,
        is_caught: bool,
    ) {
        match guard {
            Some(guard) if is_caught => {
                self.sprites.push(rescuer);
                self.add_sprite_pair(fox, guard);
            }
            guard => {
                self.sprites.extend(guard);
                self.add_sprite_pair(fox, rescuer);
            }
        }
    }

    /// Adds two sprites. The more they overlap, the more they are shrunk and moved apart.
    pub(crate) fn add_sprite_pair(&mut self, left: PlacedSprite, right: PlacedSprite) {
        let distance = (left.at.x - right.at.x).hypot(left.at.y - right.at.y);
        let overlap = (1.0 - distance * 1.6).max(0.0);
        self.sprites.extend([(left, -0.2), (right, 0.2)].map(|(figure, shift)| {
            figure.shifted(shift * overlap, 0.08 * overlap).scaled(1.0 - 0.24 * overlap)
        }));
    }
}
