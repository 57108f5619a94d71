//! Makes a PDF of pages of SVG. Their text stays text, in fonts that are embedded.

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::PictureError;
use crate::theme::VectorImage;

/// A pixel is a 96th of an inch, and a point a 72nd.
const POINTS_PER_PIXEL: f32 = 0.75;

pub(crate) fn pdf(
    title: &str,
    pages: impl Iterator<Item = String>,
) -> Result<Vec<u8>, PictureError> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("Maze Rescue".into()));
    for svg in pages {
        let vector = VectorImage::parse(&svg)?;
        let pixels = vector.tree().size();
        let [width, height] = [pixels.width(), pixels.height()].map(|it| it * POINTS_PER_PIXEL);
        let size = Size::from_wh(width, height).ok_or(PictureError::EmptyPage)?;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(vector.tree(), size, SvgSettings::default());
        page.finish();
    }
    document.finish().map_err(PictureError::Pdf)
}
