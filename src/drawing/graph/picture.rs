//! A graph's board as plain shapes, in a page's units.

use crate::graph::Point;
use crate::theme::{Rgb, Sprite};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GraphPicture {
    /// Back to front.
    pub shapes: Vec<GraphShape>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GraphShape {
    /// A rectangle with round corners: a node, a ring, a label's ground or a wall.
    Plate {
        centre: Point,
        half_size: (f32, f32),
        radius: f32,
        fill: Option<Rgb>,
        /// Its colour and width.
        rim: Option<(Rgb, f32)>,
    },
    /// A cubic Bézier curve.
    Curve {
        points: [Point; 4],
        colour: Rgb,
        width: f32,
        /// The lengths of a dash and of a gap, in widths.
        dashes: Option<[f32; 2]>,
    },
    Arrowhead([Point; 3], Rgb),
    /// One bold line, about its centre.
    Text {
        centre: Point,
        text: String,
        size: f32,
        colour: Rgb,
    },
    Sprite {
        centre: Point,
        side: f32,
        sprite: Sprite,
    },
}
