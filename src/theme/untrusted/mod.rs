//! Reads art that comes from a skin or a talk, and so cannot be trusted. It is refused if it names
//! another file, would look different from what its maker saw, or is slow or unsafe to draw. The
//! web page cannot recover from a panic, so the limits are checked before `usvg` and `resvg` run.

mod cost;
mod markup;
mod style;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::usvg::{ImageHrefResolver, Options, Tree};

use super::error::ArtError;
use super::vector::{VectorImage, svg_options};
use crate::files::pictures;

type ArtResult<T = ()> = Result<T, ArtError>;

/// Up to this many pixels a side a picture is pixel art, which stays sharp.
const PIXEL_ART_SIDE: u32 = 128;

/// The most that one picture may hold or cost.
struct ArtLimits {
    /// The size of the markup, with each reference written out.
    bytes: usize,
    /// The longest side of an embedded picture, in pixels.
    picture_side: u32,
    shapes: usize,
    /// The cost of drawing, in millions of pixels painted.
    work: f32,
    /// Whether it may have filters, patterns and markers.
    has_effects: bool,
}

/// A skin has some sixty pictures, and the window draws each at five sizes.
const SKIN_LIMITS: ArtLimits = ArtLimits {
    bytes: 1 << 20,
    picture_side: 1_024,
    shapes: 5_000,
    work: 150.0,
    has_effects: false,
};
const SLIDE_LIMITS: ArtLimits = ArtLimits {
    bytes: 1 << 25,
    picture_side: 8_192,
    shapes: usize::MAX,
    work: 4_000.0,
    has_effects: true,
};

impl VectorImage {
    /// The most pixels a side that a skin's art is drawn with.
    pub(crate) const MAX_CELL_PIXELS: u32 = 512;

    /// Reads a slide's SVG. It is safe for [`Self::render_fitted`] only with exactly this `side`.
    ///
    /// # Errors
    /// Why it is not SVG, or what it may not hold.
    pub fn from_slide_svg(svg: &[u8], side: u32) -> Result<Self, ArtError> {
        let vector = Self::from_untrusted(svg, &SLIDE_LIMITS)?;
        cost::check(vector.tree(), vector.fitted_size(side), &SLIDE_LIMITS).map(|()| vector)
    }

    pub(super) fn from_skin_svg(svg: &[u8]) -> Result<Self, ArtError> {
        let vector = Self::from_untrusted(svg, &SKIN_LIMITS)?;
        cost::check(vector.tree(), (Self::MAX_CELL_PIXELS, Self::MAX_CELL_PIXELS), &SKIN_LIMITS)?;
        Ok(vector)
    }

    /// Wraps the PNG in an SVG, so that all art is drawn in one way.
    pub(super) fn from_skin_png(png: &[u8]) -> Result<Self, ArtError> {
        let (width, height) = picture_size(png, &SKIN_LIMITS)?;
        image::load_from_memory_with_format(png, image::ImageFormat::Png)
            .map_err(ArtError::BadPng)?;
        let scaling = if width.max(height) <= PIXEL_ART_SIDE { "Speed" } else { "Quality" };
        let (size, data) =
            (format!(r#"width="{width}" height="{height}""#), BASE64_STANDARD.encode(png));
        Self::parse(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} image-rendering="optimize{scaling}" href="data:image/png;base64,{data}"/></svg>"#
        ))
    }

    fn from_untrusted(svg: &[u8], limits: &ArtLimits) -> Result<Self, ArtError> {
        // Another encoding does no harm in a comment. In text that is drawn, `cost` refuses it.
        let svg = encoding_rs::UTF_8.decode(svg).0;
        let document = markup::parse_checked(&svg, limits)?;
        let fault = OnceLock::new();
        let usual = ImageHrefResolver::default_data_resolver();
        let resolve_data = Box::new(|mime: &str, bytes: Arc<Vec<u8>>, options: &Options| {
            let kind = picture_size(&bytes, limits)
                .and_then(|_| usual(mime, bytes, options).ok_or(ArtError::BadPicture));
            kind.map_err(|why| fault.set(why)).ok()
        });
        let options = svg_options();
        let image_href_resolver = ImageHrefResolver { resolve_data, ..options.image_href_resolver };
        let options = Options { image_href_resolver, ..options };
        // `usvg` panics if a picture, mask, filter, pattern or marker rounds to no size, which the markup
        // does not always show.
        let tree = catch_unwind(AssertUnwindSafe(|| Tree::from_xmltree(&document, &options)));
        let tree = tree.map_err(|_| ArtError::NumberOutOfRange)??;
        drop(options);
        fault.into_inner().map_or(Ok(tree.into()), Err)
    }
}

/// Reads only the header, so that a huge picture is refused before it is decoded.
fn picture_size(bytes: &[u8], limits: &ArtLimits) -> Result<(u32, u32), ArtError> {
    let (width, height) = pictures::picture_size(bytes).ok_or(ArtError::BadPicture)?;
    if width.max(height) > limits.picture_side {
        return Err(ArtError::PictureTooLarge { max_side: limits.picture_side });
    }
    Ok((width, height))
}
