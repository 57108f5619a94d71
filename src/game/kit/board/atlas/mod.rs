//! One texture with every sprite, icon and digit, drawn from SVG at each mipmap level. The skin that
//! is showing is drawn over the slots that it replaces. A level's own tiles are drawn when they first show.
//!
//! The texture is too large to send again, so only the slots that change are sent. A skin's decor
//! takes several frames' time to draw, so it shows at once as a draft, and is then sharpened.

mod pixels;
mod prepared;
#[cfg(test)]
mod tests;
mod tile_slots;
mod upload;

use std::sync::{Arc, Mutex};

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::render::{
    render_resource::{Extent3d, TextureDimension, TextureFormat},
    renderer::RenderDevice,
};
use pixels::{DRAFT_LEVEL, LEVELS, MARGIN, SLOT, SlotPixels};
pub(crate) use prepared::PreparedSkins;
use strum::VariantArray;
use tile_slots::TileSlots;

use crate::game::kit::jobs::BackgroundJob;
use crate::game::kit::{FramePhase, clock::Clock, skin::ActiveSkin, ui_colour::ActiveTheme};
use crate::game::prelude::*;
use crate::pausable;
use crate::theme::{Icon, Skin, SkinDecor};

const DIGITS: usize = 10;
/// How many slots hold art that can lie on a cell. These slots come first.
const CELL_SLOTS: usize = FIRST_TILE_SLOT + TileSlots::COUNT;
const FIRST_TILE_SLOT: usize = DIGITS + Sprite::ALL.len() + SkinDecor::VARIANTS.len();
const SLOTS: usize = CELL_SLOTS + Icon::ALL.len();
/// The smallest square of slots that holds all the art.
pub(super) const SLOTS_PER_SIDE: usize = (SLOTS - 1).isqrt() + 1;
/// Sending more of the sharp decor in one frame would hold it up in a browser.
const SHARPENED_PER_FRAME: usize = 3;

const _: () = assert!(CELL_SLOTS <= 256, "a cell names its sprite in one byte");

pub(super) fn plugin(app: &mut App) {
    // The device is known only once the plugins have finished.
    app.add_systems(PreStartup, |world: &mut World| _ = world.init_resource::<SpriteAtlas>())
        .add_systems(
            PostUpdate,
            (
                (draw_skin, sharpen).chain().before(FramePhase::Paint),
                draw_tiles.after(FramePhase::Paint),
            ),
        )
        .add_plugins(upload::plugin);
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
    /// The sharpest level that the texture has.
    first_level: usize,
    /// The skin that is drawn into it.
    skin: Option<Arc<Skin>>,
    decor: Decor,
    pub prepared: PreparedSkins,
    /// Many systems show art, and each only reads the atlas.
    tiles: Mutex<TileSlots>,
    /// What the renderer has yet to take.
    unsent: Vec<SlotPixels>,
}

/// How far the skin's decor has come. Until it is sharp, only its draft level may be shown.
enum Decor {
    Drawing(BackgroundJob<Vec<Vec<SlotPixels>>>),
    /// The pieces that are left, each at every level.
    Sending(Vec<Vec<SlotPixels>>),
    Sharp,
}

impl SpriteAtlas {
    /// An own tile keeps its slot only while this is asked in every frame that shows it.
    pub(crate) fn slot(&self, art: Art) -> usize {
        let Art::Tile(tile) = art else { return slot_of(art) };
        FIRST_TILE_SLOT + self.tiles.lock().map_or(0, |mut tiles| tiles.slot_for(tile))
    }

    pub(crate) fn image(&self, art: Art) -> ImageNode {
        let (column, row) = place_of(self.slot(art));
        let (corner, side) = (Vec2::new(column as f32, row as f32), SLOT >> self.first_level);
        let rect = Rect::from_corners(corner * side as f32, (corner + 1.0) * side as f32)
            .inflate(-((MARGIN >> self.first_level) as f32));
        ImageNode::new(self.texture.clone()).with_rect(rect).with_mode(NodeImageMode::Stretch)
    }

    /// For the shader: the range of slots that are only drafts, and the level that has them.
    pub(super) fn drafts(&self) -> Vec4 {
        if matches!(self.decor, Decor::Sharp) {
            return Vec4::ZERO;
        }
        let level = DRAFT_LEVEL.saturating_sub(self.first_level);
        Vec4::from([slot_of(SkinDecor::VARIANTS[0]), FIRST_TILE_SLOT, level, 0].map(|it| it as f32))
    }
}

impl FromWorld for SpriteAtlas {
    fn from_world(world: &mut World) -> Self {
        let limit =
            world.get_resource::<RenderDevice>().map(|it| it.limits().max_texture_dimension_2d);
        let first_level = first_level(limit.unwrap_or(u32::MAX));
        let side = (SLOTS_PER_SIDE * (SLOT >> first_level)) as u32;
        let mut image = Image::new_uninit(
            Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            TextureDimension::D2,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        image.texture_descriptor.mip_level_count = (LEVELS - first_level) as u32;
        // The nearest level alone is sharper than a blend of two, and half the work.
        let mipmap_filter = ImageFilterMode::Nearest;
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            mipmap_filter,
            ..ImageSamplerDescriptor::linear()
        });
        let sprites = Sprite::ALL.iter().map(|&sprite| Art::from(sprite));
        let icons = Icon::ALL.iter().map(|&icon| Art::from(icon));
        let usual = (0..DIGITS as u8).map(Art::Digit).chain(sprites).chain(icons);
        let draw =
            |art| pausable::finish(pixels::draw(slot_of(art), art, None, first_level..LEVELS));
        Self {
            texture: world.resource_mut::<Assets<Image>>().add(image),
            first_level,
            skin: None,
            decor: Decor::Sharp,
            prepared: default(),
            tiles: default(),
            // With no renderer, nobody would take them.
            unsent: usual.filter(|_| limit.is_some()).flat_map(draw).collect(),
        }
    }
}

/// The sharpest level that a device holds. WebGL2 promises only 2048 pixels a side.
fn first_level(limit: u32) -> usize {
    let fits = |level: &usize| SLOTS_PER_SIDE * (SLOT >> level) <= limit as usize;
    (0..DRAFT_LEVEL).find(fits).unwrap_or(DRAFT_LEVEL)
}

/// When the skin changes, draws its art into the atlas, and restores what the old skin replaced.
fn draw_skin(atlas: ResMut<SpriteAtlas>, skin: Res<ActiveSkin>, theme: Res<ActiveTheme>) {
    let atlas = atlas.into_inner();
    let skin = skin.for_theme(**theme).and_then(|_| skin.shared());
    let fingerprint = |skin: &Option<Arc<Skin>>| skin.as_ref().map(|skin| skin.fingerprint);
    if fingerprint(&skin) == fingerprint(&atlas.skin) {
        return;
    }
    let old = std::mem::replace(&mut atlas.skin, skin.clone());
    let is_replaced = |art| [&old, &skin].into_iter().flatten().any(|it| it.picture(art).is_some());
    let sprites = Sprite::ALL.iter().map(|&sprite| sprite.into()).filter(|&art| is_replaced(art));
    // Decor shows only on a skin's own ground.
    let ground = skin.clone().filter(|skin| skin.has_ground());
    for art in sprites.chain(ground.iter().flat_map(|_| all_decor())) {
        atlas.unsent.extend(atlas.prepared.first_pixels(skin.as_deref(), art));
    }
    let levels = atlas.first_level..LEVELS;
    atlas.decor = ground.map_or(Decor::Sharp, |skin| {
        Decor::Drawing(BackgroundJob::spawn_pausable(async move {
            let mut pieces = Vec::new();
            for art in all_decor() {
                pieces
                    .push(pixels::draw(slot_of(art), art, skin.picture(art), levels.clone()).await);
            }
            pieces
        }))
    });
    _ = atlas.tiles.get_mut().map(TileSlots::redraw_all);
}

fn all_decor() -> impl Iterator<Item = Art> {
    SkinDecor::VARIANTS.iter().copied().map(Art::Decor)
}

fn sharpen(atlas: ResMut<SpriteAtlas>, clock: Res<Clock>) {
    let SpriteAtlas { decor, unsent, .. } = atlas.into_inner();
    if let Decor::Drawing(job) = decor
        && let Some(pieces) = job.poll()
    {
        *decor = Decor::Sending(pieces);
    }
    if let Decor::Sending(pieces) = decor {
        unsent.extend(pieces.drain(..SHARPENED_PER_FRAME.min(pieces.len())).flatten());
        if pieces.is_empty() {
            *decor = Decor::Sharp;
        }
        clock.stay_awake();
    }
}

/// Draws the own tiles that have shown for the first time in this frame.
fn draw_tiles(atlas: ResMut<SpriteAtlas>) {
    let SpriteAtlas { tiles, skin, first_level, unsent, .. } = atlas.into_inner();
    for (slot, tile) in tiles.get_mut().map(TileSlots::take_undrawn).unwrap_or_default() {
        let own = skin.as_ref().and_then(|skin| skin.tile_picture(tile));
        let drawing =
            pixels::draw(FIRST_TILE_SLOT + slot, Art::Tile(tile), own, *first_level..LEVELS);
        unsent.extend(pausable::finish(drawing));
    }
}
