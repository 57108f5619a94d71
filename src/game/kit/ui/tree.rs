//! Paints a search's tree of parents.

use std::sync::LazyLock;

use resvg::tiny_skia::{FillRule, LineCap, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use crate::drawing::TreeDiagram;
use crate::game::kit::ui_colour::{skia_paint, to_bevy_color};
use crate::game::prelude::*;
use crate::theme::VectorImage;

static DIGITS: LazyLock<Vec<VectorImage>> =
    LazyLock::new(|| (0..10).filter_map(|digit| Art::Digit(digit).default_image()).collect());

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
        if let Some((number, ink)) = disc.number {
            write(pixmap, number, Vec2::from(disc.at) * unit, shapes.radius * unit, ink);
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
        let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
        pixmap.draw_pixmap(corner.x, corner.y, glyph.as_ref(), &paint, unmoved, None);
    }
}
