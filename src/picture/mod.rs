//! Pictures of searches, made with no display: SVG, PNG and animated GIF.

mod animation;
mod bitmap;
mod board;
mod canvas;
mod colours;
mod labels;
mod layout;
mod options;
mod raster;
mod sheet;
mod sprites;
mod svg;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use canvas::Canvas;
pub(crate) use options::{Kind, Options};
use sheet::Sheet;

use crate::{maze::Level, search::Trace};

pub(crate) struct Picture {
    pub bytes: Vec<u8>,
    /// Whether numbers were asked for, but the cells are too small to hold them.
    pub lacks_numbers: bool,
}

/// Draws up to four runs on a maze, side by side, or with none the bare maze. An animation tells
/// `progress` how many of how many frames are done. The options have passed [`Options::check`].
pub(crate) fn render(
    level: &Level,
    traces: &[Arc<Trace>],
    options: &Options,
    progress: impl FnMut(usize, usize),
) -> Picture {
    let mut sheet = Sheet::new(level, traces, options);
    let bytes = match options.kind {
        Kind::Svg => sheet.svg().into_bytes(),
        Kind::Png => raster::png(&sheet.pixels(sheet.last_frame())),
        Kind::Gif => animation::gif(&mut sheet, progress),
    };
    Picture { bytes, lacks_numbers: sheet.lacks_numbers() }
}
