//! What a pointer does on a board, in cells.

use crate::{game::prelude::*, maze::edit::SignedCell};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CameraMove {
    /// Zooms by a factor, about a point in cells, or else about the middle.
    Zoom(f32, Option<Vec2>),
    /// Pans by this many cells.
    Pan(Vec2),
    /// Pans by a fixed share of the view, as a key does.
    PanStep(Direction),
    Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PointerPhase {
    Hover,
    Down,
    Drag,
    Up,
}

/// One event of the mouse or a finger on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardGesture {
    pub phase: PointerPhase,
    /// In cells from the maze's top left corner.
    pub at: Vec2,
    /// The right button.
    pub secondary: bool,
    /// The direction in which it has moved since it went down, unless it has hardly moved.
    pub swipe: Option<Direction>,
}

impl BoardGesture {
    pub(crate) fn coords(self) -> SignedCell {
        SignedCell { row: self.at.y.floor() as i32, col: self.at.x.floor() as i32 }
    }

    /// Begins, continues or ends a stroke on a document.
    pub(crate) fn update_stroke(
        self,
        stroke: &mut Option<DragStroke>,
        document: &mut LevelDocument,
        begin: impl FnOnce(&LevelDocument) -> DragStroke,
        occupied: &[Cell],
    ) {
        if self.phase == PointerPhase::Down {
            *stroke = Some(begin(document));
        }
        if let Some(stroke) = stroke.as_mut().filter(|_| self.phase != PointerPhase::Hover) {
            stroke.extend(document, self.coords(), occupied);
        }
        if matches!(self.phase, PointerPhase::Up | PointerPhase::Hover) {
            *stroke = None;
            document.commit();
        }
    }

    /// The direction of a swipe, or of a tap as seen from `origin`. A tap on that cell has none.
    pub(crate) fn direction_from(self, origin: Vec2) -> Option<Direction> {
        self.swipe.or_else(|| dominant_direction(self.at - origin, 0.5))
    }
}

/// The direction in which an offset mostly goes, unless it goes no farther than `least`.
pub(crate) fn dominant_direction(offset: Vec2, least: f32) -> Option<Direction> {
    let way = match (offset.x.abs() > offset.y.abs(), offset.x > 0.0, offset.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (offset.abs().max_element() > least).then_some(way)
}
