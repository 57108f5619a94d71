//! Cells and directions as Bevy's vectors, in cells from the maze's top left corner.

use bevy::prelude::*;

use crate::{
    drawing::Point,
    maze::{Cell, Direction},
};

impl From<Vec2> for Point {
    fn from(vector: Vec2) -> Self {
        Self { x: vector.x, y: vector.y }
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Point::from(cell).into()
}

pub(crate) fn towards(direction: Direction) -> Vec2 {
    let (down, right) = direction.delta();
    Vec2::new(right as f32, down as f32)
}
