//! Pictures of searches and of attempts: SVG, PNG, PDF and animated GIF.
//!
//! Every picture is first written as SVG, and the other formats are made from that, so all four
//! look the same. Only a board with very small or very many cells is painted pixel by pixel.

mod animation;
mod attempt;
mod error;
mod gif_palette;
mod gif_writer;
mod graph_boards;
mod labels;
mod layout;
mod maze_boards;
mod options;
#[cfg(not(target_family = "wasm"))]
mod pdf;
mod pdf_page;
mod raster;
mod raster_board;
mod renderer;
mod skin;
mod slide;
mod sprites;
mod svg;
mod svg_board;
mod svg_graph;
mod tables;
#[cfg(test)]
mod tests;

use std::{iter::once, sync::Arc};

pub(crate) use attempt::AttemptPicture;
use error::PictureError;
pub use layout::PictureSize;
pub(crate) use options::{PictureFormat, PictureOptions};
#[cfg(not(target_family = "wasm"))]
pub(crate) use pdf::pdf;
pub(crate) use pdf_page::PdfPage;
pub(crate) use raster::encode_png;
use renderer::PictureRenderer;
pub(crate) use slide::{HandoutSheet, SlidePage, SlideRenderer};
pub(crate) use svg_graph::{GraphPlacement, paint_graph};

use crate::{graph::MazeOrGraph, search::Trace};

pub(crate) struct RenderedPicture {
    pub bytes: Vec<u8>,
    /// Whether numbers were asked for, but the cells are too small to hold them.
    pub lacks_numbers: bool,
}

/// Draws up to four searches side by side, or with none the bare maze or graph. An animation calls
/// `progress(done, frames)`. `options` must have passed [`PictureOptions::check`].
pub(crate) fn render(
    subject: &MazeOrGraph,
    traces: &[Arc<Trace>],
    options: &PictureOptions,
    progress: impl FnMut(usize, usize),
) -> Result<RenderedPicture, PictureError> {
    let mut renderer = PictureRenderer::new(subject, traces, options);
    let bytes = match options.format {
        PictureFormat::Svg => renderer.svg().into_bytes(),
        PictureFormat::Pdf => {
            pdf(options.title.as_deref().unwrap_or_default(), once(renderer.svg().into()))?
        }
        PictureFormat::Png => raster::encode_png(&renderer.pixels(renderer.last_frame())),
        PictureFormat::Gif => animation::gif(&mut renderer, progress),
    };
    Ok(RenderedPicture { bytes, lacks_numbers: renderer.lacks_numbers() })
}

/// As [`render`], as the text of an SVG that goes into a page.
pub(crate) fn svg(
    subject: &MazeOrGraph,
    traces: &[Arc<Trace>],
    options: &PictureOptions,
) -> String {
    PictureRenderer::new(subject, traces, options).svg()
}

/// The web build leaves out the PDF library, since only the command line makes PDFs.
#[cfg(target_family = "wasm")]
pub(crate) fn pdf(_: &str, _: impl Iterator<Item = PdfPage>) -> Result<Vec<u8>, PictureError> {
    Err(PictureError::PdfInBrowser)
}
