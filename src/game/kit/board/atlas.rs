//! One texture with every sprite, icon and digit, drawn from SVG at each mipmap level. The skin that
//! is showing is drawn over the slots that it replaces. A level's own tiles are drawn when they first show.

use std::sync::{LazyLock, Mutex};

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::render::{
    render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
    renderer::RenderDevice,
};
use strum::VariantArray;

use super::tile_slots::TileSlots;
use crate::game::kit::{FramePhase, skin::ActiveSkin, ui_colour::ActiveTheme};
use crate::game::prelude::*;
use crate::theme::{Icon, Skin, SkinDecor, VectorImage};

const DIGITS: usize = 10;
/// How many slots hold art that can lie on a cell. These slots come first.
const CELL_SLOTS: usize = FIRST_TILE_SLOT + TileSlots::COUNT;
const FIRST_TILE_SLOT: usize = DIGITS + Sprite::ALL.len() + SkinDecor::VARIANTS.len();
const SLOTS: usize = CELL_SLOTS + Icon::ALL.len();
/// The smallest square of slots that holds all the art.
pub(super) const SLOTS_PER_SIDE: usize = (SLOTS - 1).isqrt() + 1;
/// A slot's side in pixels: about the largest cell on a 4K screen.
const SLOT: usize = 256;
/// Down to 16 pixels a slot, where the margin is one pixel.
const LEVELS: usize = 5;
/// Clear pixels around each drawing, so that filtering never reaches its neighbour.
/// `board.wgsl` has its share of a slot too.
const MARGIN: usize = 16;

const _: () = assert!(CELL_SLOTS <= 256, "a cell names its sprite in one byte");

pub(super) fn plugin(app: &mut App) {
    // The device is known only once the plugins have finished.
    app.add_systems(PreStartup, |world: &mut World| _ = world.init_resource::<SpriteAtlas>())
        .add_systems(
            PostUpdate,
            (draw_skin.before(FramePhase::Paint), draw_tiles.after(FramePhase::Paint)),
        );
}

/// The index of a picture's slot. The shader relies on the digits coming first, and on the order of
/// the decor. For an own tile it is the first of their slots: ask [`SpriteAtlas::slot`].
pub(super) fn slot_of(art: impl Into<Art>) -> usize {
    match art.into() {
        Art::Digit(digit) => digit.into(),
        Art::Sprite(sprite) => DIGITS + sprite as usize,
        Art::Decor(decor) => DIGITS + Sprite::ALL.len() + decor as usize,
        Art::Tile(_) => FIRST_TILE_SLOT,
        Art::Icon(icon) => CELL_SLOTS + icon as usize,
    }
}

/// A slot's column and row.
fn place_of(slot: usize) -> (usize, usize) {
    (slot % SLOTS_PER_SIDE, slot / SLOTS_PER_SIDE)
}

#[derive(Resource)]
pub(crate) struct SpriteAtlas {
    pub(super) texture: Handle<Image>,
    /// A slot's side in the texture's first level.
    slot: usize,
    /// The fingerprint of the skin that is drawn into it, and the art that this replaces.
    skin_art: Option<(u64, Vec<Art>)>,
    /// Many systems show art, and each only reads the atlas.
    tiles: Mutex<TileSlots>,
}

impl SpriteAtlas {
    /// An own tile keeps its slot only while this is asked in every frame that shows it.
    pub(crate) fn slot(&self, art: Art) -> usize {
        let Art::Tile(tile) = art else { return slot_of(art) };
        FIRST_TILE_SLOT + self.tiles.lock().map_or(0, |mut tiles| tiles.slot_for(tile))
    }

    /// Paints pictures into their slots, at every mipmap level.
    fn paint_all(
        &self,
        images: &mut Assets<Image>,
        pictures: &[(usize, Art, Option<&VectorImage>)],
    ) {
        let Some(mut image) = images.get_mut(&self.texture) else { return };
        let (mut rest, mut side) = (image.data.as_deref_mut().unwrap_or_default(), self.slot);
        while let Some(sheet) = rest.split_off_mut(..bytes_of(side)) {
            for &(slot, art, vector) in pictures {
                paint(sheet, side, slot, art, vector);
            }
            side /= 2;
        }
    }

    pub(crate) fn image(&self, art: Art) -> ImageNode {
        let (column, row) = place_of(self.slot(art));
        let corner = Vec2::new(column as f32, row as f32);
        let rect = Rect::from_corners(corner * self.slot as f32, (corner + 1.0) * self.slot as f32)
            .inflate(-((MARGIN * self.slot / SLOT) as f32));
        ImageNode::new(self.texture.clone()).with_rect(rect).with_mode(NodeImageMode::Stretch)
    }
}

impl FromWorld for SpriteAtlas {
    fn from_world(world: &mut World) -> Self {
        static PIXELS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(default_art);
        let limit =
            world.get_resource::<RenderDevice>().map(|it| it.limits().max_texture_dimension_2d);
        let first = first_level(limit.unwrap_or(u32::MAX));
        let slot = SLOT >> first;
        let side = (SLOTS_PER_SIDE * slot) as u32;
        let mut image = Image::new_uninit(
            Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            TextureDimension::D2,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        image.data = Some(PIXELS[first..].concat());
        image.texture_descriptor.mip_level_count = (LEVELS - first) as u32;
        // Bevy updates a texture that it may copy to in place, and then only its first level.
        image.texture_descriptor.usage = TextureUsages::TEXTURE_BINDING;
        // The nearest level alone is sharper than a blend of two, and half the work.
        let mipmap_filter = ImageFilterMode::Nearest;
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            mipmap_filter,
            ..ImageSamplerDescriptor::linear()
        });
        Self {
            texture: world.resource_mut::<Assets<Image>>().add(image),
            slot,
            skin_art: None,
            tiles: default(),
        }
    }
}

/// The sharpest level that a device holds. WebGL2 promises only 2048 pixels a side.
fn first_level(limit: u32) -> usize {
    let fits = |level: &usize| SLOTS_PER_SIDE * (SLOT >> level) <= limit as usize;
    (0..LEVELS).find(fits).unwrap_or(LEVELS - 1)
}

/// The pixels of each mipmap level, with no skin.
fn default_art() -> Vec<Vec<u8>> {
    let sprites = Sprite::ALL.iter().map(|&sprite| Art::from(sprite));
    let icons = Icon::ALL.iter().map(|&icon| Art::from(icon));
    let mut levels: Vec<_> = (0..LEVELS).map(|level| vec![0; bytes_of(SLOT >> level)]).collect();
    for art in (0..DIGITS as u8).map(Art::Digit).chain(sprites).chain(icons) {
        let vector = art.default_image();
        for (level, sheet) in levels.iter_mut().enumerate() {
            paint(sheet, SLOT >> level, slot_of(art), art, vector.as_ref());
        }
    }
    levels
}

/// The size in bytes of the mipmap level whose slots have this side.
fn bytes_of(side: usize) -> usize {
    4 * (SLOTS_PER_SIDE * side).pow(2)
}

/// When the skin changes, draws its art into the atlas, and restores what the old skin replaced.
fn draw_skin(
    mut atlas: ResMut<SpriteAtlas>,
    mut images: ResMut<Assets<Image>>,
    (skin, theme): (Res<ActiveSkin>, Res<ActiveTheme>),
) {
    let skin = skin.for_theme(**theme);
    if skin.map(|skin| skin.fingerprint) == atlas.skin_art.as_ref().map(|it| it.0) {
        return;
    }
    let own: Vec<_> = skin.into_iter().flat_map(Skin::art).collect();
    let skin_art = skin.map(|skin| (skin.fingerprint, own.iter().map(|it| it.0).collect()));
    let removed = std::mem::replace(&mut atlas.skin_art, skin_art).into_iter().flat_map(|it| it.1);
    let removed = removed.filter(|art| own.iter().all(|own| own.0 != *art));
    let usual: Vec<_> = removed.map(|art| (art, art.default_image())).collect();
    let usual = usual.iter().map(|(art, vector)| (*art, vector.as_ref()));
    let pictures = usual.chain(own.iter().map(|&(art, vector)| (art, Some(vector))));
    let pictures: Vec<_> = pictures.map(|(art, vector)| (slot_of(art), art, vector)).collect();
    atlas.paint_all(&mut images, &pictures);
    _ = atlas.tiles.get_mut().map(TileSlots::redraw_all);
}

/// Draws the own tiles that have shown for the first time in this frame.
fn draw_tiles(
    atlas: Res<SpriteAtlas>,
    mut images: ResMut<Assets<Image>>,
    (skin, theme): (Res<ActiveSkin>, Res<ActiveTheme>),
) {
    let undrawn = atlas.tiles.lock().map(|mut tiles| tiles.take_undrawn()).unwrap_or_default();
    let usual: Vec<_> = undrawn.iter().map(|&(_, tile)| Art::Tile(tile).default_image()).collect();
    let picture = |(&(slot, tile), usual)| {
        let own = skin.for_theme(**theme).and_then(|skin| skin.tile_picture(tile));
        (FIRST_TILE_SLOT + slot, Art::Tile(tile), own.or(Option::as_ref(usual)))
    };
    if !undrawn.is_empty() {
        atlas.paint_all(&mut images, &undrawn.iter().zip(&usual).map(picture).collect::<Vec<_>>());
    }
}

/// Fills a slot of one level, whose slots have this side.
fn paint(sheet: &mut [u8], side: usize, slot: usize, art: Art, vector: Option<&VectorImage>) {
    let margin = MARGIN * side / SLOT;
    let inner = side - 2 * margin;
    let mut pixels = vector
        .map_or_else(|| vec![0; 4 * inner * inner], |vector| vector.render_rgba(inner as u32));
    // Filtering blends in the colour of clear pixels, which must not darken a white drawing.
    if art.is_white() {
        pixels.chunks_exact_mut(4).for_each(|pixel| pixel[..3].fill(255));
    }
    // A tile's edges run on into its margin, so that filtering leaves no seam.
    let bleed = if matches!(art, Art::Decor(decor) if decor.is_tile()) { margin } else { 0 };
    let (column, row) = place_of(slot);
    let (sheet, pixels) = (sheet.as_chunks_mut::<4>().0, pixels.as_chunks::<4>().0);
    for y in margin - bleed..side - margin + bleed {
        let from = &pixels[y.saturating_sub(margin).min(inner - 1) * inner..][..inner];
        let to = &mut sheet[((row * side + y) * SLOTS_PER_SIDE + column) * side..][..side];
        to[margin..][..inner].copy_from_slice(from);
        to[margin - bleed..margin].fill(from[0]);
        to[margin + inner..][..bleed].fill(from[inner - 1]);
    }
}
