//! Draws a plot or a tree at the size that the layout gave it.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::Pixmap;

use super::{plot::Series, tree::TreeFigure};
use crate::game::kit::{Phase, ink::ShownTheme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.in_set(Phase::Paint));
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Drawn, ImageNode)]
pub(crate) enum Sketch {
    Plot(Vec<Series>),
    Tree(TreeFigure),
}

#[derive(Component, Default, PartialEq)]
struct Drawn(UVec2);

fn draw(
    mut sketches: Query<(Ref<Sketch>, &ComputedNode, &mut Drawn, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    theme: Res<ShownTheme>,
) {
    for (sketch, node, mut drawn, mut shown) in &mut sketches {
        // Past this size a texture may be refused; the picture is stretched to fit.
        let size = node.size().as_uvec2().min(UVec2::splat(2048));
        if (drawn.set_if_neq(Drawn(size)) || sketch.is_changed() || theme.is_changed())
            && let Some(mut pixmap) = Pixmap::new(size.x, size.y)
        {
            let (palette, unit) = (theme.palette(), node.inverse_scale_factor().recip());
            match &*sketch {
                Sketch::Plot(curves) => {
                    for curve in curves {
                        curve.draw(&mut pixmap, palette, unit);
                    }
                }
                Sketch::Tree(tree) => tree.draw(&mut pixmap, palette, unit),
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
