//! The line under a graph that says what an overlay shows.

use strum::VariantArray;

use super::marks::{EdgeMark, GraphKey, NodeFill};
use super::style::{EdgeStyle, label};
use super::{GraphMarks, GraphShape};
use crate::graph::{Geometry, NodeId, Point};
use crate::search::EdgeKind;
use crate::theme::{FontFace, Palette, Rgb, text_width};

/// In ems.
const GAP: f32 = 0.45;
const SAMPLE_LINE: f32 = 2.6;

enum KeyPart {
    Words(String, Rgb),
    Line(EdgeMark),
    /// A word on a node's colours.
    Chip(String, (Rgb, Rgb)),
}

impl KeyPart {
    /// In ems.
    fn width(&self) -> f32 {
        match self {
            Self::Words(text, _) => text_width(text, FontFace::Bold) + 0.6,
            Self::Line(_) => SAMPLE_LINE + 2.0 * GAP,
            Self::Chip(text, _) => text_width(text, FontFace::Bold) + 0.44,
        }
    }
}

/// The room that it takes under a graph of this width.
pub(super) fn height(width: f32) -> f32 {
    (width / 18.0).clamp(24.0, 46.0)
}

pub(super) fn shapes(
    marks: &GraphMarks,
    geometry: &Geometry,
    palette: &Palette,
    (width, bottom): (f32, f32),
) -> Vec<GraphShape> {
    let parts = parts(marks, geometry, palette);
    let ems: f32 = parts.iter().map(|part| part.width() + GAP).sum();
    let size = (0.52 * height(width)).min(width / ems);
    let (mut left, y) = ((width - (ems - GAP) * size) / 2.0, bottom - 0.45 * height(width));
    let mut shapes = Vec::new();
    for part in parts {
        let own = part.width() * size;
        let along = |share: f32| Point { x: left + share * own, y };
        match part {
            KeyPart::Words(text, colour) => {
                shapes.push(GraphShape::Text { centre: along(0.5), text, size, colour });
            }
            KeyPart::Line(mark) => {
                let EdgeStyle { colour, width, dashes } = mark.style(palette);
                let (points, width) = ([0.3, 0.5, 0.8, 1.0].map(along), width * size / 8.0);
                shapes.push(GraphShape::Curve { points, colour, width, dashes });
            }
            KeyPart::Chip(text, (ground, colour)) => {
                shapes.extend(label(along(0.5), text, size, ground, colour));
            }
        }
        left += own + GAP * size;
    }
    shapes
}

fn parts(marks: &GraphMarks, geometry: &Geometry, palette: &Palette) -> Vec<KeyPart> {
    let words = |text| KeyPart::Words(text, palette.text);
    let warning = |mark, text| [KeyPart::Line(mark), KeyPart::Words(text, palette.danger)];
    match &marks.key {
        GraphKey::None => Vec::new(),
        GraphKey::Sides { clashes } => {
            let side =
                |text, is_odd| KeyPart::Chip(text, NodeFill::Side { is_odd }.colours(palette));
            let clash = clashes.then(|| warning(EdgeMark::Clash, t!("drawing-ends-alike")));
            [
                side(t!("drawing-even"), false),
                side(t!("drawing-odd"), true),
                words(t!("drawing-steps-from-start")),
            ]
            .into_iter()
            .chain(clash.into_iter().flatten())
            .collect()
        }
        GraphKey::EdgeKinds => {
            let kinds = &EdgeKind::VARIANTS[..if geometry.is_two_way() { 2 } else { 4 }];
            kinds
                .iter()
                .flat_map(|&kind| {
                    [
                        KeyPart::Line(EdgeMark::Kind(kind)),
                        words(t!("drawing-edge-kind", kind = kind)),
                    ]
                })
                .collect()
        }
        GraphKey::Order { has_cycle: true, .. } if !geometry.is_two_way() => {
            warning(EdgeMark::Kind(EdgeKind::Back), t!("drawing-cycle")).into()
        }
        GraphKey::Order { nodes, .. } => {
            let name = |node: &NodeId| {
                let own = marks.nodes[node.index()].text.as_ref();
                own.unwrap_or(&geometry.nodes[node.index()].text).clone()
            };
            let chips = nodes
                .iter()
                .map(|node| KeyPart::Chip(name(node), (palette.expanded, palette.text)));
            [words(t!("drawing-finish-order"))].into_iter().chain(chips).collect()
        }
    }
}
