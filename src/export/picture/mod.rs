//! Pictures of searches, made with no display: SVG, PNG, PDF and animated GIF.

mod animation;
mod bitmap;
mod board;
mod canvas;
mod colours;
mod labels;
mod layout;
mod options;
#[cfg(not(target_family = "wasm"))]
mod pdf;
mod raster;
mod sheet;
mod skin;
mod slide;
mod sprites;
mod svg;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use canvas::Canvas;
pub(crate) use options::{Kind, Options};
#[cfg(not(target_family = "wasm"))]
pub(crate) use pdf::of as pdf;
pub(crate) use raster::png;
use sheet::Sheet;
pub(crate) use slide::{Page, Slides};

use crate::{maze::Level, search::Trace};

pub(crate) struct Picture {
    pub bytes: Vec<u8>,
    /// Whether numbers were asked for, but the cells are too small to hold them.
    pub lacks_numbers: bool,
}

/// Draws up to four runs on a maze, side by side, or with none the bare maze. An animation tells
/// `progress` how many of how many frames are done. The options have passed [`Options::check`].
///
/// # Errors
/// If a PDF cannot be made.
pub(crate) fn render(
    level: &Level,
    traces: &[Arc<Trace>],
    options: &Options,
    progress: impl FnMut(usize, usize),
) -> Result<Picture, String> {
    let mut sheet = Sheet::new(level, traces, options);
    let bytes = match options.kind {
        Kind::Svg => sheet.svg().into_bytes(),
        Kind::Pdf => pdf(options.title.as_deref().unwrap_or_default(), [sheet.svg()].into_iter())?,
        Kind::Png => raster::png(&sheet.pixels(sheet.last_frame())),
        Kind::Gif => animation::gif(&mut sheet, progress),
    };
    Ok(Picture { bytes, lacks_numbers: sheet.lacks_numbers() })
}

/// The bare maze.
pub(crate) fn svg(level: &Level, options: &Options) -> String {
    Sheet::new(level, &[], options).svg()
}

/// A page has no command line, and so makes none.
#[cfg(target_family = "wasm")]
pub(crate) fn pdf(_: &str, _: impl Iterator<Item = String>) -> Result<Vec<u8>, String> {
    Err("a PDF is made on the command line".into())
}
