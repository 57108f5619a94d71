//! Makes a PDF of pages of SVG. Their text stays text, in fonts that are embedded.

use krilla::annotation::{Annotation, LinkAnnotation, Target};
use krilla::geom::{Rect, Size, Transform};
use krilla::{Document, action::LinkAction, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};

use super::{PdfPage, PictureError};
use crate::deck::rich_text::LinkArea;
use crate::theme::VectorImage;

/// A pixel is a 96th of an inch, and a point a 72nd.
const POINTS_PER_PIXEL: f32 = 0.75;

pub(crate) fn pdf(
    title: &str,
    pages: impl Iterator<Item = PdfPage>,
) -> Result<Vec<u8>, PictureError> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("Maze Rescue".into()));
    for PdfPage { svg, insets, links } in pages {
        let vector = VectorImage::parse(&svg)?;
        let size = in_points(vector.tree().size().width(), vector.tree().size().height())?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(vector.tree(), size, SvgSettings::default());
        for (area, svg) in insets {
            let (inset, size) = (VectorImage::parse(&svg)?, in_points(area.width, area.height)?);
            let [x, y] = [area.x, area.y].map(|it| it * POINTS_PER_PIXEL);
            surface.push_transform(&Transform::from_translate(x, y));
            surface.draw_svg(inset.tree(), size, SvgSettings::default());
            surface.pop();
        }
        surface.finish();
        links.into_iter().filter_map(annotation).for_each(|link| page.add_annotation(link));
        page.finish();
    }
    document.finish().map_err(PictureError::Pdf)
}

fn in_points(width: f32, height: f32) -> Result<Size, PictureError> {
    Size::from_wh(width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL)
        .ok_or(PictureError::EmptyPage)
}

fn annotation(LinkArea { area, url }: LinkArea) -> Option<Annotation> {
    let [x, y, width, height] =
        [area.x, area.y, area.width, area.height].map(|it| it * POINTS_PER_PIXEL);
    let target = Target::Action(LinkAction::new(url).into());
    Some(LinkAnnotation::new(Rect::from_xywh(x, y, width, height)?, target).into())
}
