//! Art that can be anywhere on a board, also between cells, so that it can move smoothly.

use super::Character;
use crate::maze::{Cell, Direction};
use crate::theme::{Art, Icon, Rgb, Sprite};

/// A position, in cells from the maze's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardPoint {
    pub x: f32,
    pub y: f32,
}

impl From<Cell> for BoardPoint {
    /// The cell's middle.
    fn from(cell: Cell) -> Self {
        Self { x: f32::from(cell.col) + 0.5, y: f32::from(cell.row) + 0.5 }
    }
}

/// A sprite or an icon, with its centre and size on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlacedSprite {
    pub art: Art,
    pub at: BoardPoint,
    /// In cells.
    pub side: f32,
    pub mirrored: bool,
    /// Clockwise, in radians.
    pub angle: f32,
    /// The colour that white art is given. With `None`, the art keeps its own colours.
    pub colour: Option<Rgb>,
}

impl PlacedSprite {
    pub(crate) fn new(art: impl Into<Art>, at: impl Into<BoardPoint>) -> Self {
        let (art, at) = (art.into(), at.into());
        Self { art, at, side: 1.0, mirrored: false, angle: 0.0, colour: None }
    }

    /// An icon in a bubble, above and to the right of `at`. The bubble sets it off from any floor.
    pub(crate) fn icon_in_bubble(icon: Icon, at: impl Into<BoardPoint>) -> [Self; 2] {
        let bubble = Self::new(Sprite::Bubble, at).shifted(0.42, -0.45).scaled(0.52);
        let icon = Self { art: icon.into(), ..bubble.shifted(0.005, -0.015).scaled(0.6) };
        [bubble, icon.coloured(Rgb::TEXT_ON_ROUTE)]
    }

    /// A white arrowhead, on the way out of a cell.
    pub(crate) fn exit_arrow(cell: Cell, way: Direction) -> Self {
        let (down, right) = (way.delta().0 as f32, way.delta().1 as f32);
        let arrow = Self::new(Sprite::Pointer, cell).shifted(0.58 * right, 0.58 * down);
        Self { angle: down.atan2(right), ..arrow.scaled(0.5) }
    }

    pub(crate) fn shifted(self, right: f32, down: f32) -> Self {
        Self { at: BoardPoint { x: self.at.x + right, y: self.at.y + down }, ..self }
    }

    pub(crate) fn scaled(self, scale: f32) -> Self {
        Self { side: self.side * scale, ..self }
    }

    pub(crate) fn coloured(self, colour: Rgb) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// A character is drawn large enough to find, however small the cells are.
    pub(crate) fn is_character(&self) -> bool {
        let Art::Sprite(sprite) = self.art else { return false };
        matches!(sprite, Sprite::Hostage | Sprite::Freed) || Character::has_sprite(sprite)
    }
}

/// A number on a disc, at the foot of whatever stands on its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NumberBadge {
    pub at: BoardPoint,
    pub number: u32,
}

impl NumberBadge {
    /// In cells.
    pub(crate) const RADIUS: f32 = 0.23;

    pub(super) fn new(cell: Cell, number: u32) -> Self {
        let BoardPoint { x, y } = cell.into();
        Self { at: BoardPoint { x: x + 0.27, y: y + 0.27 }, number }
    }

    /// In cells. A longer number gets a smaller font.
    pub(crate) fn font_size(self) -> f32 {
        (0.62 / (self.number.max(1).ilog10() + 1) as f32).min(0.33)
    }
}
