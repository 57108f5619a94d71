//! Draws the curves of a plot at the size that the layout gave it.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::{LineCap, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use crate::game::kit::{
    Phase,
    ink::{Ink, ShownTheme},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.in_set(Phase::Paint));
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    /// From 0 to 1, rightwards and upwards.
    pub points: Vec<Vec2>,
    pub ink: Ink,
    pub dotted: bool,
}

#[derive(Component)]
#[require(Drawn, ImageNode)]
pub(super) struct Plot(pub Vec<Series>);

#[derive(Component, Default, PartialEq)]
struct Drawn(UVec2);

fn draw(
    mut plots: Query<(Ref<Plot>, &ComputedNode, &mut Drawn, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    theme: Res<ShownTheme>,
) {
    for (plot, node, mut drawn, mut shown) in &mut plots {
        // Past this size a texture may be refused; the picture is stretched to fit.
        let size = node.size().as_uvec2().min(UVec2::splat(2048));
        if (drawn.set_if_neq(Drawn(size)) || plot.is_changed())
            && let Some(mut pixmap) = Pixmap::new(size.x, size.y)
        {
            for curve in &plot.0 {
                let color = curve.ink.on(theme.palette());
                stroke(&mut pixmap, curve, color, 2.5 / node.inverse_scale_factor());
            }
            let image = Image::new(
                Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                TextureDimension::D2,
                pixmap.take_demultiplied(),
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::default(),
            );
            *shown = ImageNode::new(images.add(image)).with_mode(NodeImageMode::Stretch);
        }
    }
}

fn stroke(pixmap: &mut Pixmap, curve: &Series, color: Color, width: f32) {
    let (across, down) = (pixmap.width() as f32, pixmap.height() as f32 - 4.0 * width);
    let mut path = PathBuilder::new();
    for point in &curve.points {
        let (x, y) = (point.x * across, (1.0 - point.y) * down + 2.0 * width);
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    let Some(path) = path.finish() else { return };
    let mut paint = Paint::default();
    let [red, green, blue, alpha] = color.to_srgba().to_u8_array();
    paint.set_color_rgba8(red, green, blue, alpha);
    let dash = StrokeDash::new(vec![0.1, 2.2 * width], 0.0).filter(|_| curve.dotted);
    let stroke = Stroke { width, dash, line_cap: LineCap::Round, ..default() };
    pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
}
