//! One texture with every sprite, icon and digit, drawn from SVG at each mipmap level.

use std::sync::LazyLock;

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{game::ui::Icon, picture::rasterize, theme::Sprite};

/// `board.wgsl` has these figures and the margin too, and counts on the digits coming first.
const COLUMNS: usize = 8;
const ROWS: usize = 10;
const SLOT: usize = 256;
const LEVELS: usize = 5;
/// Clear pixels around each drawing, so that filtering never reaches its neighbour.
const MARGIN: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    Digit(u8),
    Sprite(Sprite),
    Icon(Icon),
}

impl From<Sprite> for Art {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}

impl From<Icon> for Art {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl Art {
    pub(super) fn slot(self) -> usize {
        match self {
            Self::Digit(digit) => digit.into(),
            Self::Sprite(sprite) => 10 + sprite as usize,
            Self::Icon(icon) => 10 + Sprite::ALL.len() + icon as usize,
        }
    }

    fn svg(self) -> String {
        match self {
            Self::Digit(digit) => format!(
                r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><text x="50" y="86" text-anchor="middle" font-family="Inter" font-weight="bold" font-size="100" fill="#fff">{digit}</text></svg>"##
            ),
            Self::Sprite(sprite) => sprite.svg().into(),
            Self::Icon(icon) => icon.svg(),
        }
    }
}

const _: () = assert!(10 + Sprite::ALL.len() + Icon::ALL.len() <= COLUMNS * ROWS);

#[derive(Resource)]
pub struct Atlas(pub(super) Handle<Image>);

impl Atlas {
    pub fn image(&self, art: Art) -> ImageNode {
        let corner = Vec2::new((art.slot() % COLUMNS) as f32, (art.slot() / COLUMNS) as f32);
        let rect = Rect::from_corners(corner * SLOT as f32, (corner + 1.0) * SLOT as f32)
            .inflate(-(MARGIN as f32));
        ImageNode::new(self.0.clone()).with_rect(rect).with_mode(NodeImageMode::Stretch)
    }
}

impl FromWorld for Atlas {
    fn from_world(world: &mut World) -> Self {
        static PIXELS: LazyLock<Vec<u8>> =
            LazyLock::new(|| (0..LEVELS).flat_map(|level| sheet(SLOT >> level)).collect());
        let (width, height) = ((COLUMNS * SLOT) as u32, (ROWS * SLOT) as u32);
        let mut image = Image::new_uninit(
            Extent3d { width, height, depth_or_array_layers: 1 },
            TextureDimension::D2,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        image.data = Some(PIXELS.clone());
        image.texture_descriptor.mip_level_count = LEVELS as u32;
        // The nearest level alone is sharper than a blend of two, and half the work.
        let mipmap_filter = ImageFilterMode::Nearest;
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            mipmap_filter,
            ..ImageSamplerDescriptor::linear()
        });
        Self(world.resource_mut::<Assets<Image>>().add(image))
    }
}

fn sheet(side: usize) -> Vec<u8> {
    let sprites = Sprite::ALL.iter().map(|&sprite| Art::from(sprite));
    let icons = Icon::ALL.iter().map(|&icon| Art::from(icon));
    let margin = MARGIN * side / SLOT;
    let inner = side - 2 * margin;
    let mut sheet = vec![0; COLUMNS * ROWS * side * side * 4];
    for art in (0..10).map(Art::Digit).chain(sprites).chain(icons) {
        let mut pixels = rasterize(&art.svg(), inner as u32);
        // Filtering blends in the colour of clear pixels, which must not darken a white drawing.
        if matches!(art, Art::Digit(_) | Art::Icon(_) | Art::Sprite(Sprite::Star)) {
            pixels.chunks_exact_mut(4).for_each(|pixel| pixel[..3].fill(255));
        }
        let (left, top) =
            (art.slot() % COLUMNS * side + margin, art.slot() / COLUMNS * side + margin);
        for (y, line) in pixels.chunks_exact(inner * 4).enumerate() {
            sheet[((top + y) * COLUMNS * side + left) * 4..][..inner * 4].copy_from_slice(line);
        }
    }
    sheet
}
