//! Cells and directions as Bevy's vectors, in cells from the maze's top left corner.

use crate::{drawing::BoardPoint, game::prelude::*};

impl From<Vec2> for BoardPoint {
    fn from(vector: Vec2) -> Self {
        Self { x: vector.x, y: vector.y }
    }
}

impl From<BoardPoint> for Vec2 {
    fn from(point: BoardPoint) -> Self {
        Self::new(point.x, point.y)
    }
}

pub(crate) fn cell_centre(cell: Cell) -> Vec2 {
    BoardPoint::from(cell).into()
}

pub(crate) fn unit_vector(direction: Direction) -> Vec2 {
    let (down, right) = direction.delta();
    Vec2::new(right as f32, down as f32)
}
