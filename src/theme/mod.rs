//! The look that the window and the exported pictures share: palettes, art, fonts and skins.
//!
//! It uses no Bevy, so that an export looks like the window and needs no graphics card.

mod art;
mod colour_vision;
mod error;
mod icon;
#[cfg_attr(not(sound), allow(dead_code, reason = "a silent build only checks a score"))]
pub(crate) mod music;
mod palette;
mod skin;
mod sprite;
pub(crate) mod text;
mod tile_art;
mod untrusted;
mod vector;

pub(crate) use art::{Art, SkinDecor};
pub(crate) use error::{ArtError, SkinError};
pub(crate) use icon::Icon;
pub(crate) use palette::{Palette, Rgb, Theme, lightness};
pub use skin::{Skin, SkinFileSource};
pub(crate) use sprite::{Sprite, embedded_svg};
pub(crate) use text::{FontFace, MissingLetters, kerned_width, text_width};
pub(crate) use tile_art::TileArt;
pub use vector::VectorImage;
pub(crate) use vector::straight_rgba;

/// The sizes of a board's parts, as fractions of a cell.
pub(crate) mod board_sizes {
    /// The radius of a wall's outer corners.
    pub(crate) const WALL_RADIUS: f32 = 0.2;
    /// The height of the face that a wall shows above a floor.
    pub(crate) const WALL_FACE: f32 = 0.2;
    /// The same for a skin, whose walls have a picture there.
    pub(crate) const SKINNED_WALL_FACE: f32 = 0.3;
    /// The height of the shadow that a wall casts on the floor below it.
    pub(crate) const WALL_SHADOW: f32 = 0.13;
    /// The gap around the rounded square that tints a searched cell.
    pub(crate) const TINT_INSET: f32 = 0.045;
    pub(crate) const TINT_RADIUS: f32 = 0.16;
    pub(crate) const ROUTE_WIDTH: f32 = 0.2;
}
