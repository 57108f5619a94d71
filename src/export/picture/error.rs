//! Why a picture cannot be made.

use crate::maze::Size;
use crate::theme::ArtError;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("{}", t!("picture-not-a-size"))]
    NotASize,
    #[error("{}", t!("picture-size-out-of-range"))]
    SizeOutOfRange,
    #[error("{}", t!("picture-gif-too-large"))]
    GifTooLarge,
    #[error("{}", t!("picture-no-place-for-tables"))]
    NoPlaceForTables,
    #[error("{}", t!("picture-tables-too-tall"))]
    TablesTooTall,
    #[error("{}", t!("picture-too-many-cells", size = size, panes = panes, most = most))]
    TooManyCells { size: Size, panes: usize, most: usize },
    #[error("{}", t!("picture-attempt-too-large", most = .0))]
    AttemptTooLarge(usize),
    #[error("{}", t!("picture-too-many-turns", most = .0))]
    TooManyTurns(usize),
    #[error(transparent)]
    InvalidSvg(#[from] ArtError),
    #[error("{}", t!("picture-empty-page"))]
    EmptyPage,
    #[cfg(not(target_family = "wasm"))]
    #[error("{}", t!("picture-pdf-failed", why = .0))]
    Pdf(krilla::error::KrillaError),
    #[error("{}", t!("picture-pdf-in-browser"))]
    PdfInBrowser,
}
