//! The colours and strokes of a graph's marks, which its board and its key share.

use super::GraphShape;
use super::marks::{EdgeMark, NodeFill};
use crate::drawing::Tint;
use crate::graph::Point;
use crate::search::EdgeKind;
use crate::theme::{FontFace, Palette, Rgb, text_width};

/// How a marked edge is drawn. Its width is a multiple of a plain edge's.
pub(super) struct EdgeStyle {
    pub colour: Rgb,
    pub width: f32,
    pub dashes: Option<[f32; 2]>,
}

impl EdgeMark {
    pub(super) fn style(self, palette: &Palette) -> EdgeStyle {
        let (colour, width, dashes) = match self {
            Self::Kind(EdgeKind::Tree) => (palette.frontier, 1.9, None),
            Self::Kind(EdgeKind::Back) | Self::Clash => (palette.danger, 1.9, Some([2.0, 2.0])),
            Self::Kind(EdgeKind::Forward) => (palette.good, 1.9, Some([0.01, 1.9])),
            Self::Kind(EdgeKind::Cross) => (palette.series[3], 1.3, Some([6.0, 3.0])),
            Self::Stack => (palette.text, 2.4, None),
            Self::Route => (palette.route, 3.0, None),
        };
        EdgeStyle { colour, width, dashes }
    }
}

impl NodeFill {
    /// The colour of the node, and of its name.
    pub(super) fn colours(self, palette: &Palette) -> (Rgb, Rgb) {
        match self {
            Self::Tint(Tint::Frontier) => (palette.frontier, palette.on_frontier),
            Self::Tint(tint) => (tint.colour(palette), palette.text),
            Self::Route => (palette.route, Rgb::TEXT_ON_ROUTE),
            Self::Side { is_odd: false } => (palette.text, palette.background),
            Self::Side { is_odd: true } => (palette.heat[2], palette.text),
        }
    }
}

/// A short text on a ground of its own, which hides any line behind it.
pub(super) fn label(
    centre: Point,
    text: String,
    size: f32,
    ground: Rgb,
    colour: Rgb,
) -> [GraphShape; 2] {
    let half_size = ((text_width(&text, FontFace::Bold) / 2.0 + 0.22) * size, 0.6 * size);
    [
        GraphShape::Plate { centre, half_size, radius: 0.4 * size, fill: Some(ground), rim: None },
        GraphShape::Text { centre, text, size, colour },
    ]
}
