//! One texture with every sprite, icon and digit, drawn from SVG at each mipmap level.

use std::sync::LazyLock;

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        renderer::RenderDevice,
    },
};

use crate::{
    picture::rasterize,
    theme::{Art, Icon, Sprite},
};

const DIGITS: usize = 10;
const SLOTS: usize = DIGITS + Sprite::ALL.len() + Icon::ALL.len();
/// The smallest square of slots that holds all the art.
pub(super) const SLOTS_A_SIDE: usize = (SLOTS - 1).isqrt() + 1;
/// A slot's side in pixels: about the largest cell on a 4K screen.
const SLOT: usize = 256;
/// Down to 16 pixels a slot, where the margin is one pixel.
const LEVELS: usize = 5;
/// Clear pixels around each drawing, so that filtering never reaches its neighbour.
/// `board.wgsl` has its share of a slot too.
const MARGIN: usize = 16;

const _: () = assert!(DIGITS + Sprite::ALL.len() <= 256, "a cell names its sprite in one byte");

pub(super) fn plugin(app: &mut App) {
    // The device is known only once the plugins have finished.
    app.add_systems(PreStartup, |world: &mut World| _ = world.init_resource::<Atlas>());
}

/// The shader counts on the digits coming first.
pub(super) fn slot_of(art: impl Into<Art>) -> usize {
    match art.into() {
        Art::Digit(digit) => digit.into(),
        Art::Sprite(sprite) => DIGITS + sprite as usize,
        Art::Icon(icon) => DIGITS + Sprite::ALL.len() + icon as usize,
    }
}

/// A slot's column and row.
fn place_of(art: Art) -> (usize, usize) {
    let slot = slot_of(art);
    (slot % SLOTS_A_SIDE, slot / SLOTS_A_SIDE)
}

#[derive(Resource)]
pub(crate) struct Atlas {
    pub(super) texture: Handle<Image>,
    /// A slot's side in the texture's first level.
    slot: usize,
}

impl Atlas {
    pub(crate) fn image(&self, art: Art) -> ImageNode {
        let (column, row) = place_of(art);
        let corner = Vec2::new(column as f32, row as f32);
        let rect = Rect::from_corners(corner * self.slot as f32, (corner + 1.0) * self.slot as f32)
            .inflate(-((MARGIN * self.slot / SLOT) as f32));
        ImageNode::new(self.texture.clone()).with_rect(rect).with_mode(NodeImageMode::Stretch)
    }
}

impl FromWorld for Atlas {
    fn from_world(world: &mut World) -> Self {
        static PIXELS: LazyLock<Vec<Vec<u8>>> =
            LazyLock::new(|| (0..LEVELS).map(|level| sheet(SLOT >> level)).collect());
        let limit =
            world.get_resource::<RenderDevice>().map(|it| it.limits().max_texture_dimension_2d);
        let first = first_level(limit.unwrap_or(u32::MAX));
        let slot = SLOT >> first;
        let side = (SLOTS_A_SIDE * slot) as u32;
        let mut image = Image::new_uninit(
            Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            TextureDimension::D2,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        image.data = Some(PIXELS[first..].concat());
        image.texture_descriptor.mip_level_count = (LEVELS - first) as u32;
        // The nearest level alone is sharper than a blend of two, and half the work.
        let mipmap_filter = ImageFilterMode::Nearest;
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            mipmap_filter,
            ..ImageSamplerDescriptor::linear()
        });
        Self { texture: world.resource_mut::<Assets<Image>>().add(image), slot }
    }
}

/// The sharpest level that a device holds. WebGL2 promises only 2048 pixels a side.
fn first_level(limit: u32) -> usize {
    (0..LEVELS).find(|level| SLOTS_A_SIDE * (SLOT >> level) <= limit as usize).unwrap_or(LEVELS - 1)
}

fn sheet(side: usize) -> Vec<u8> {
    let sprites = Sprite::ALL.iter().map(|&sprite| Art::from(sprite));
    let icons = Icon::ALL.iter().map(|&icon| Art::from(icon));
    let margin = MARGIN * side / SLOT;
    let inner = side - 2 * margin;
    let mut sheet = vec![0; SLOTS_A_SIDE.pow(2) * side * side * 4];
    for art in (0..DIGITS as u8).map(Art::Digit).chain(sprites).chain(icons) {
        let mut pixels = rasterize(&art.svg(), inner as u32);
        // Filtering blends in the colour of clear pixels, which must not darken a white drawing.
        if art.is_white() {
            pixels.chunks_exact_mut(4).for_each(|pixel| pixel[..3].fill(255));
        }
        let (column, row) = place_of(art);
        let (left, top) = (column * side + margin, row * side + margin);
        for (y, line) in pixels.chunks_exact(inner * 4).enumerate() {
            sheet[((top + y) * SLOTS_A_SIDE * side + left) * 4..][..inner * 4]
                .copy_from_slice(line);
        }
    }
    sheet
}
