//! A search's tree of parents, hanging from its start, in the colours of its board.

use std::sync::LazyLock;

use bevy::prelude::*;
use resvg::tiny_skia::{FillRule, LineCap, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use crate::{
    game::kit::ink::{color, paint},
    search::{Tree, TreeNode},
    theme::{Art, Palette, Rgb, Vector},
};

/// In the page's units: the most room that a node takes, and the least radius that holds a number.
const WIDEST: f32 = 46.0;
const NUMBERED_FROM: f32 = 7.5;

static DIGITS: LazyLock<Vec<Vector>> =
    LazyLock::new(|| (0..10).filter_map(|digit| Art::Digit(digit).vector()).collect());

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TreeFigure {
    pub tree: Tree,
    /// The leaves and the depth that there must be room for. Trees side by side share them, or the
    /// wide and the deep would look alike.
    pub room: (usize, u32),
}

impl TreeFigure {
    /// `unit` is in pixels.
    pub(super) fn draw(&self, pixmap: &mut Pixmap, palette: &Palette, unit: f32) {
        let size = Vec2::new(pixmap.width() as f32, pixmap.height() as f32);
        let slots = Vec2::new(self.room.0 as f32, self.room.1 as f32 + 1.0);
        let pitch = ((size - 4.0 * unit) / slots).min(Vec2::splat(WIDEST * unit));
        let corner = Vec2::new(
            (size.x - pitch.x * self.tree.leaves as f32) / 2.0,
            2.0 * unit + pitch.y / 2.0,
        );
        let place = |across: f32, depth: u32| corner + pitch * Vec2::new(across, depth as f32);
        let radius = (0.42 * pitch.min_element()).max(1.3 * unit);

        for (on_route, ink, width) in [(false, palette.muted, 0.2), (true, palette.route, 0.45)] {
            let mut edges = PathBuilder::new();
            for node in self.tree.nodes.iter().filter(|node| node.on_route == on_route) {
                let Some(parent) = node.parent else { continue };
                let (from, to) = (place(parent, node.depth - 1), place(node.across, node.depth));
                edges.move_to(from.x, from.y);
                edges.line_to(to.x, to.y);
            }
            let width = (width * radius).max(5.0 * width * unit);
            let stroke = Stroke { width, line_cap: LineCap::Round, ..default() };
            if let Some(edges) = edges.finish() {
                pixmap.stroke_path(
                    &edges,
                    &paint(color(ink)),
                    &stroke,
                    Transform::identity(),
                    None,
                );
            }
        }
        let is_numbered = radius >= NUMBERED_FROM * unit;
        for node in &self.tree.nodes {
            let (fill, ink) = match node {
                TreeNode { on_route: true, .. } => (palette.route, Rgb::ON_ROUTE),
                TreeNode { in_frontier: true, .. } => (palette.frontier, palette.on_frontier),
                _ if is_numbered => (palette.visited, palette.text),
                // A small dot in the board's quiet tint would be lost.
                _ => (palette.visited.mix(palette.text, 0.25), palette.text),
            };
            let at = place(node.across, node.depth);
            if let Some(disc) = PathBuilder::from_circle(at.x, at.y, radius) {
                pixmap.fill_path(
                    &disc,
                    &paint(color(fill)),
                    FillRule::Winding,
                    Transform::identity(),
                    None,
                );
            }
            if is_numbered {
                write(pixmap, node.order, at, radius, ink);
            }
        }
    }
}

fn write(pixmap: &mut Pixmap, number: u32, at: Vec2, radius: f32, ink: Rgb) {
    let digits = number.to_string().into_bytes();
    let side = radius * (2.5 / digits.len() as f32).min(1.25);
    for (place, digit) in digits.iter().enumerate() {
        let Some((art, mut glyph)) =
            DIGITS.get(usize::from(digit - b'0')).zip(Pixmap::new(side as u32, side as u32))
        else {
            return;
        };
        art.draw(&mut glyph);
        // The art is white, and its alpha is premultiplied.
        for pixel in glyph.data_mut().chunks_exact_mut(4) {
            for (channel, share) in pixel.iter_mut().zip(ink.channels()) {
                *channel = (u16::from(*channel) * u16::from(share) / 255) as u8;
            }
        }
        let middle = at + Vec2::X * 0.62 * side * (place as f32 - (digits.len() - 1) as f32 / 2.0);
        let corner = (middle - side.floor() / 2.0).round().as_ivec2();
        pixmap.draw_pixmap(
            corner.x,
            corner.y,
            glyph.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
}
