//! A coarse map of what is drawn so far, for finding free places for loops and labels.

use super::{
    curve::{self, Curve},
    shapes::NodeShape,
};
use crate::graph::{Point, layout::Bounds};

/// How much worse it is to cover a node, an arrowhead or a label than to cover a line.
pub(super) const SOLID: f32 = 4.0;

pub(super) struct Ink {
    pub area: Bounds,
    cell: f32,
    columns: usize,
    amounts: Vec<f32>,
}

impl Ink {
    pub(super) fn new(area: Bounds, radius: f32) -> Self {
        let cell = (radius / 6.0).max(area.max.x.max(area.max.y) / 300.0);
        let count = |side: f32| (side / cell) as usize + 1;
        let columns = count(area.max.x);
        Self { area, cell, columns, amounts: vec![0.0; columns * count(area.max.y)] }
    }

    pub(super) fn add_node(&mut self, node: &NodeShape, radius: f32) {
        for index in self.cells(Bounds::around(node.centre, Point::new(node.half_width, radius))) {
            let cell = Point::new(
                (index % self.columns) as f32 + 0.5,
                (index / self.columns) as f32 + 0.5,
            );
            if node.distance(cell * self.cell, radius) < 0.0 {
                self.amounts[index] += SOLID;
            }
        }
    }

    /// An amount of -1 takes the curve away again.
    pub(super) fn add_curve(&mut self, curve: &Curve, amount: f32) {
        let length: f32 = curve.windows(2).map(|it| (it[1] - it[0]).length()).sum();
        for point in curve::samples(curve, (length / self.cell) as usize + 1) {
            let (column, row) = self.cell_at(point);
            self.amounts[row * self.columns + column] += amount;
        }
    }

    pub(super) fn add_box(&mut self, bounds: Bounds) {
        self.cells(bounds).for_each(|index| self.amounts[index] += SOLID);
    }

    pub(super) fn under(&self, bounds: Bounds) -> f32 {
        self.cells(bounds).map(|index| self.amounts[index]).sum()
    }

    fn cell_at(&self, point: Point) -> (usize, usize) {
        let point = self.area.clamp(point);
        ((point.x / self.cell) as usize, (point.y / self.cell) as usize)
    }

    fn cells(&self, bounds: Bounds) -> impl Iterator<Item = usize> + use<> {
        let ((left, top), (right, bottom)) = (self.cell_at(bounds.min), self.cell_at(bounds.max));
        let columns = self.columns;
        (top..=bottom).flat_map(move |row| row * columns + left..row * columns + right + 1)
    }
}
