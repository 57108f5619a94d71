//! Why a picture cannot be made.

use crate::maze::Size;
use crate::theme::ArtError;
use crate::words::{count, with_commas};

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("expected WIDTH or WIDTHxHEIGHT in pixels, such as 1920x1080")]
    NotASize,
    #[error("a picture has from 128 to 8,192 pixels a side")]
    SizeOutOfRange,
    #[error("a GIF has at most 2,048 pixels a side")]
    GifTooLarge,
    #[error("a table needs a PNG, an SVG or a PDF, and a --size with no height")]
    NoPlaceForTables,
    #[error("the tables would be over 8,192 pixels high; try a smaller --size, or an SVG")]
    TablesTooTall,
    #[error("{size} in {} is too large to draw: the limit is {} cells in all", count(.panes, "pane"), with_commas(.most))]
    TooManyCells { size: Size, panes: usize, most: usize },
    #[error("moves are drawn on a level of at most {} cells", with_commas(.0))]
    AttemptTooLarge(usize),
    #[error("a GIF shows at most {0} turns")]
    TooManyTurns(usize),
    #[error(transparent)]
    InvalidSvg(#[from] ArtError),
    #[error("a page has no size")]
    EmptyPage,
    #[cfg(not(target_family = "wasm"))]
    #[error("the PDF cannot be made: {0}")]
    Pdf(krilla::error::KrillaError),
    #[error("a PDF is made on the command line")]
    PdfInBrowser,
}
