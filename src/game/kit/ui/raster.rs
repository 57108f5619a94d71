//! Draws a plot, a tree, a picture or a QR code at the size that the layout gave it.

use std::sync::Arc;

use bevy::prelude::*;
use image::{ImageBuffer, Rgba, imageops};
use resvg::tiny_skia::{self, FilterQuality, IntSize, Pixmap, PixmapPaint};

use super::{plot::PlotCurve, tree};
use crate::deck::QrModules;
use crate::drawing::TreeDiagram;
use crate::game::kit::FramePhase;
use crate::game::kit::ui_colour::{ActiveTheme, MAX_TEXTURE_SIDE, skia_paint, to_image};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.in_set(FramePhase::Paint));
}

/// A picture that the CPU draws again whenever its size, its data or the theme changes.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(DrawnSize, ImageNode)]
pub(crate) enum RasterFigure {
    Plot(Vec<PlotCurve>),
    Tree(TreeDiagram),
    Pixels(SharedPixmap),
    Qr(Arc<QrModules>),
}

/// A picture's pixels. It is equal only to its own clones, because pages are compared in every
/// frame and comparing pixels would be slow.
#[derive(Clone, Debug)]
pub(crate) struct SharedPixmap(pub Arc<Pixmap>);

impl PartialEq for SharedPixmap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Component, Default, PartialEq)]
struct DrawnSize(UVec2);

fn draw(
    mut sketches: Query<(Ref<RasterFigure>, &ComputedNode, &mut DrawnSize, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    theme: Res<ActiveTheme>,
) {
    for (sketch, node, mut drawn, mut shown) in &mut sketches {
        // A larger picture is stretched to fit.
        let size = node.size().as_uvec2().min(UVec2::splat(MAX_TEXTURE_SIDE));
        if (drawn.set_if_neq(DrawnSize(size)) || sketch.is_changed() || theme.is_changed())
            && let Some(mut pixmap) = Pixmap::new(size.x, size.y)
        {
            let (palette, unit) = (theme.palette(), node.inverse_scale_factor().recip());
            match &*sketch {
                RasterFigure::Plot(curves) => {
                    for curve in curves {
                        curve.draw(&mut pixmap, palette, unit);
                    }
                }
                RasterFigure::Tree(figure) => tree::draw(figure, &mut pixmap, palette, unit),
                RasterFigure::Pixels(SharedPixmap(picture)) => scale(picture, &mut pixmap),
                RasterFigure::Qr(code) => draw_qr_code(code, &mut pixmap),
            }
            *shown = ImageNode::new(images.add(to_image(pixmap))).with_mode(NodeImageMode::Stretch);
        }
    }
}

/// Shrinking averages every pixel, or thin lines would break up.
fn scale(picture: &Pixmap, pixmap: &mut Pixmap) {
    let (from, to) = ((picture.width(), picture.height()), (pixmap.width(), pixmap.height()));
    let source = ImageBuffer::<Rgba<u8>, _>::from_raw(from.0, from.1, picture.data());
    let shrunk = source.filter(|_| from.0 > to.0 && from.1 > to.1).and_then(|source| {
        Pixmap::from_vec(
            imageops::thumbnail(&source, to.0, to.1).into_raw(),
            IntSize::from_wh(to.0, to.1)?,
        )
    });
    if let Some(shrunk) = shrunk {
        *pixmap = shrunk;
    } else {
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..default() };
        let stretch = tiny_skia::Transform::from_scale(
            to.0 as f32 / from.0 as f32,
            to.1 as f32 / from.1 as f32,
        );
        pixmap.draw_pixmap(0, 0, picture.as_ref(), &smooth, stretch, None);
    }
}

/// Draws a QR code. Cameras need it black on white, with each square a whole number of pixels.
fn draw_qr_code(code: &QrModules, pixmap: &mut Pixmap) {
    let room = pixmap.width().min(pixmap.height()) as usize;
    let module = (room / code.side).max(1);
    let margin = room.saturating_sub(module * code.side) / 2;
    let black = skia_paint(Color::BLACK);
    pixmap.fill(tiny_skia::Color::WHITE);
    for &(col, row) in &code.dark {
        let [x, y, side] =
            [margin + col * module, margin + row * module, module].map(|it| it as f32);
        if let Some(square) = tiny_skia::Rect::from_xywh(x, y, side, side) {
            pixmap.fill_rect(square, &black, tiny_skia::Transform::identity(), None);
        }
    }
}
