//! Makes a PDF of pages of SVG. Their text stays text, in fonts that are embedded.

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};

use crate::theme::Vector;

/// A pixel is a 96th of an inch, and a point a 72nd.
const POINTS: f32 = 0.75;

/// # Errors
/// If a picture on a page cannot be embedded.
pub(crate) fn of(title: &str, pages: impl Iterator<Item = String>) -> Result<Vec<u8>, String> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("Maze Rescue".into()));
    for svg in pages {
        let vector = Vector::parse(&svg)?;
        let (width, height) = (vector.tree().size().width(), vector.tree().size().height());
        let size = Size::from_wh(width * POINTS, height * POINTS).ok_or("a page has no size")?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(vector.tree(), size, SvgSettings::default());
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| format!("the PDF cannot be made: {error}"))
}
