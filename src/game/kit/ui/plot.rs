//! The curves of a plot.

use bevy::prelude::*;
use resvg::tiny_skia::{LineCap, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::game::kit::ui_colour::{UiColour, skia_paint};
use crate::theme::Palette;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlotCurve {
    /// Both coordinates go from 0 to 1, rightwards and upwards.
    pub points: Vec<Vec2>,
    pub ink: UiColour,
    pub dotted: bool,
}

impl PlotCurve {
    /// `unit` is the number of pixels in one UI unit.
    pub(super) fn draw(&self, pixmap: &mut Pixmap, palette: &Palette, unit: f32) {
        let width = 2.5 * unit;
        let (across, down) = (pixmap.width() as f32, pixmap.height() as f32 - 4.0 * width);
        let mut path = PathBuilder::new();
        for point in &self.points {
            let (x, y) = (point.x * across, (1.0 - point.y) * down + 2.0 * width);
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let Some(path) = path.finish() else { return };
        let dash = StrokeDash::new(vec![0.1, 2.2 * width], 0.0).filter(|_| self.dotted);
        let stroke = Stroke { width, dash, line_cap: LineCap::Round, ..default() };
        let paint = skia_paint(self.ink.to_color(palette));
        pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }
}
