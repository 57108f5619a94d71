//! Paints a search's tree of parents.

use resvg::tiny_skia::{FillRule, LineCap, PathBuilder, Pixmap, Stroke, Transform};

use crate::drawing::TreeDiagram;
use crate::export::picture::{GraphPlacement, paint_graph};
use crate::game::kit::ui_colour::{skia_paint, to_bevy_color};
use crate::game::prelude::*;

/// `unit` is the number of pixels in one UI unit.
pub(super) fn draw(tree: &TreeDiagram, pixmap: &mut Pixmap, palette: &Palette, unit: f32) {
    let shapes = tree.shapes(pixmap.width() as f32 / unit, pixmap.height() as f32 / unit, palette);
    let scale = Transform::from_scale(unit, unit);
    for (colour, width, lines) in shapes.edges {
        let mut path = PathBuilder::new();
        for [from, to] in lines {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        if let Some(path) = path.finish() {
            let stroke = Stroke { width, line_cap: LineCap::Round, ..default() };
            pixmap.stroke_path(&path, &skia_paint(to_bevy_color(colour)), &stroke, scale, None);
        }
    }
    for disc in shapes.discs {
        if let Some(path) = PathBuilder::from_circle(disc.at.0, disc.at.1, shapes.radius) {
            pixmap.fill_path(
                &path,
                &skia_paint(to_bevy_color(disc.fill)),
                FillRule::Winding,
                scale,
                None,
            );
        }
    }
    paint_graph(&shapes.labels, GraphPlacement { x: 0.0, y: 0.0, scale: unit }, pixmap);
}
