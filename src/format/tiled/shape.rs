//! Where an object is, and which cells it covers.

use std::{f64::consts::TAU, ops::Range};

use super::map::{ObjectOutline, TiledMap, TiledObject, TiledPoint};
use crate::maze::{Cell, Size};

/// An ellipse is drawn as a polygon with this many corners.
const ELLIPSE_CORNERS: u16 = 64;

/// An object's outline, in cells from the maze's top left corner.
pub(super) struct ObjectShape {
    corners: Vec<TiledPoint>,
    is_closed: bool,
    /// The line that stands in for the shape where it is too thin to cover the middle of a cell.
    spine: Vec<TiledPoint>,
}

impl ObjectShape {
    /// `offset` is its layer's, in pixels.
    pub(super) fn new(map: &TiledMap, object: &TiledObject, offset: TiledPoint) -> Self {
        let cell = map.tile_size;
        let (mut corners, mut spine) = match &object.outline {
            ObjectOutline::Polygon(points) => {
                (points.to_vec(), points.iter().chain(points.first()).copied().collect())
            }
            ObjectOutline::Polyline(points) => (points.to_vec(), points.to_vec()),
            ObjectOutline::Rectangle | ObjectOutline::Ellipse => boxed(map, object),
        };
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let anchor = [0, 1].map(|axis| object.position[axis] + offset[axis]);
        for point in corners.iter_mut().chain(&mut spine) {
            let [x, y] = *point;
            let turned = [x * cos - y * sin, x * sin + y * cos];
            // Rounding keeps a turned edge on the line between two cells.
            *point = [0, 1].map(|axis| {
                ((anchor[axis] + turned[axis]) / cell[axis] * 65536.0).round() / 65536.0
            });
        }
        Self { corners, is_closed: !matches!(object.outline, ObjectOutline::Polyline(_)), spine }
    }

    fn bounds(&self, axis: usize) -> (f64, f64) {
        let along = || self.corners.iter().map(|point| point[axis]);
        (along().fold(f64::INFINITY, f64::min), along().fold(f64::NEG_INFINITY, f64::max))
    }

    /// The row and column under the middle of its bounds.
    pub(super) fn middle(&self) -> (i32, i32) {
        let index = |(least, most): (f64, f64)| least.midpoint(most).floor() as i32;
        (index(self.bounds(1)), index(self.bounds(0)))
    }

    /// About the most steps that [`Self::cover`] takes.
    pub(super) fn cost_to_cover(&self, size: Size) -> usize {
        let rows = middles_within(self.bounds(1), size.rows).len() + 2;
        let cols = middles_within(self.bounds(0), size.cols).len() + 2;
        (rows * cols).saturating_add((rows + cols).saturating_mul(self.corners.len()))
    }

    /// Visits the cells whose middles it covers, or else those that its spine runs through.
    pub(super) fn cover(&self, size: Size, mut visit: impl FnMut(Cell)) {
        let mut is_thin = true;
        for row in middles_within(self.bounds(1), size.rows).filter(|_| self.is_closed) {
            for &[from, to] in self.crossings(f64::from(row) + 0.5).as_chunks().0 {
                for col in middles_within((from, to), size.cols) {
                    is_thin = false;
                    visit(Cell::new(row, col));
                }
            }
        }
        if is_thin {
            for (&from, &to) in self.spine.iter().zip(self.spine.iter().skip(1)) {
                trace(from, to, size, &mut visit);
            }
        }
    }

    /// Where its edges cross a level line, from the left.
    fn crossings(&self, y: f64) -> Vec<f64> {
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        let mut crossings: Vec<_> = edges
            .filter(|(a, b)| (a[1] <= y) != (b[1] <= y))
            .map(|(a, b)| a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]))
            .collect();
        crossings.sort_by(f64::total_cmp);
        crossings
    }
}

/// The corners and the spine of a rectangle or an ellipse, in pixels from its anchor. A shape hangs
/// from its top left corner, but a tile stands on its bottom left.
fn boxed(map: &TiledMap, object: &TiledObject) -> (Vec<TiledPoint>, Vec<TiledPoint>) {
    let is_unsized = object.tile.is_some() && matches!(object.size, [0.0, 0.0]);
    let [width, height] = if is_unsized { map.tile_size } else { object.size };
    let alignment = object.tile.map_or("topleft", |tile| {
        map.tilesets.range(..=tile).next_back().map_or("bottomleft", |it| &it.1.alignment)
    });
    let side = |word| f64::from(alignment.contains(word));
    let (right, down) = (side("left") - side("right"), side("top") - side("bottom"));
    let at = |(x, y): (f64, f64)| [(right + x) * width / 2.0, (down + y) * height / 2.0];
    let corners = if matches!(object.outline, ObjectOutline::Ellipse) {
        let angle = |step| TAU * f64::from(step) / f64::from(ELLIPSE_CORNERS);
        (0..ELLIPSE_CORNERS).map(|step| at(angle(step).sin_cos())).collect()
    } else {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(at).into()
    };
    let ends = if width > height { [(-1.0, 0.0), (1.0, 0.0)] } else { [(0.0, -1.0), (0.0, 1.0)] };
    (corners, ends.map(at).into())
}

/// The indices of the cells along one side whose middles are in a span.
fn middles_within((least, most): (f64, f64), side: u16) -> Range<u16> {
    (least - 0.5).ceil() as u16..((most - 0.5).ceil() as u16).min(side)
}

/// Visits a cell of a line for each row or column that it passes, which leaves no way through.
fn trace(from: TiledPoint, to: TiledPoint, size: Size, visit: &mut impl FnMut(Cell)) {
    let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
    let (least, most) = (from[along].min(to[along]), from[along].max(to[along]));
    let end = most.ceil().max(least.floor() + 1.0) as u16;
    for index in least.floor() as u16..end.min([size.cols, size.rows][along]) {
        let reach = (f64::from(index) + 0.5).max(least).min(most) - from[along];
        let share = if most > least { reach / (to[along] - from[along]) } else { 0.0 };
        let across = (from[1 - along] + share * (to[1 - along] - from[1 - along])).floor() as i32;
        let (row, col) = if along == 0 { (across, index.into()) } else { (index.into(), across) };
        size.cell(row, col).into_iter().for_each(&mut *visit);
    }
}
