//! The look that the window and the exported pictures share: palettes, art and fonts.

mod art;
mod palette;

pub use art::Sprite;
pub use palette::{Palette, Rgb, Theme};

/// Inter Medium, for running text.
pub const TEXT_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");
/// Inter Bold, for headings and numbers.
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
/// A face of fixed width, for pseudocode and lines of files.
pub const MONO_FONT: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono-Medium.ttf");

/// How a board is drawn, in cells.
pub mod shape {
    /// The radius of a wall's outer corners.
    pub const WALL_RADIUS: f32 = 0.2;
    /// The height of the face that a wall shows above a floor.
    pub const WALL_FACE: f32 = 0.2;
    /// The height of the shadow that a wall casts on the floor below it.
    pub const WALL_SHADOW: f32 = 0.13;
    /// The gap around the rounded square that tints a searched cell.
    pub const TINT_INSET: f32 = 0.045;
    pub const TINT_RADIUS: f32 = 0.16;
    pub const ROUTE_WIDTH: f32 = 0.2;
}
