//! Art from someone else. It names no other file, is drawn as its maker saw it, and is kept to what
//! the renderer draws safely and quickly. The web page cannot recover from a panic, so the limits
//! are checked before `usvg` and `resvg` get to see what breaks them.

mod cost;
mod markup;
mod style;
#[cfg(test)]
mod tests;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, OnceLock},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::usvg::{ImageHrefResolver, Options, Tree};

use super::vector::{Vector, options};
use crate::{files::pictures, words::grouped};

/// Up to this many pixels a side a picture is pixel art, which stays sharp.
const PIXEL_ART_SIDE: u32 = 128;

const TOO_INTRICATE: &str = "it is too intricate; export it as a PNG";
const OUT_OF_RANGE: &str =
    "it has a position or a size that is too large or too small to draw; export it as a PNG";
const NO_PICTURE: &str = "expected a whole PNG, JPEG, GIF or WebP picture";

struct Limits {
    /// Of the markup, with each reference written out.
    bytes: usize,
    /// Of a picture inside it, in pixels.
    picture_side: u32,
    shapes: usize,
    /// In millions of pixels that are painted.
    work: f32,
    /// Whether it may have filters, patterns and markers.
    has_effects: bool,
}

/// A skin has some sixty pictures, and the window draws each at five sizes.
const CELL: Limits =
    Limits { bytes: 1 << 20, picture_side: 1_024, shapes: 5_000, work: 150.0, has_effects: false };
const SLIDE: Limits = Limits {
    bytes: 1 << 25,
    picture_side: 8_192,
    shapes: usize::MAX,
    work: 4_000.0,
    has_effects: true,
};

impl Vector {
    /// The most pixels a side that a skin's art is drawn with.
    pub(crate) const CELL_SIDE: u32 = 512;

    /// A slide's SVG, which is safe to draw [`Self::fitted`] to exactly this side.
    ///
    /// # Errors
    /// Why it is not SVG, or what it may not hold.
    pub fn of_a_slide(svg: &[u8], side: u32) -> Result<Self, String> {
        let vector = Self::from_untrusted(svg, &SLIDE)?;
        cost::check(vector.tree(), vector.fitted_size(side), &SLIDE).map(|()| vector)
    }

    /// A skin's SVG.
    pub(super) fn of_a_cell(svg: &[u8]) -> Result<Self, String> {
        let vector = Self::from_untrusted(svg, &CELL)?;
        cost::check(vector.tree(), (Self::CELL_SIDE, Self::CELL_SIDE), &CELL).map(|()| vector)
    }

    /// A skin's PNG.
    pub(super) fn of_pixels(png: &[u8]) -> Result<Self, String> {
        let (width, height) = size_of(png, &CELL)?;
        image::load_from_memory_with_format(png, image::ImageFormat::Png)
            .map_err(|error| format!("it is no whole PNG picture: {error}"))?;
        let scaling = if width.max(height) <= PIXEL_ART_SIDE { "Speed" } else { "Quality" };
        let (size, data) =
            (format!(r#"width="{width}" height="{height}""#), BASE64_STANDARD.encode(png));
        Self::parse(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} image-rendering="optimize{scaling}" href="data:image/png;base64,{data}"/></svg>"#
        ))
    }

    fn from_untrusted(svg: &[u8], limits: &Limits) -> Result<Self, String> {
        // Another encoding does no harm in a comment. In text that is drawn, `cost` refuses it.
        let svg = encoding_rs::UTF_8.decode(svg).0;
        let document = markup::screened(&svg, limits)?;
        let fault = OnceLock::new();
        let usual = ImageHrefResolver::default_data_resolver();
        let resolve_data = Box::new(|mime: &str, bytes: Arc<Vec<u8>>, options: &Options| {
            let kind = size_of(&bytes, limits)
                .and_then(|_| usual(mime, bytes, options).ok_or_else(|| NO_PICTURE.into()));
            kind.map_err(|why| fault.set(why)).ok()
        });
        let options = options();
        let image_href_resolver = ImageHrefResolver { resolve_data, ..options.image_href_resolver };
        let options = Options { image_href_resolver, ..options };
        // `usvg` panics if a picture, mask, filter, pattern or marker rounds to no size, which the markup
        // does not always show.
        let tree = catch_unwind(AssertUnwindSafe(|| Tree::from_xmltree(&document, &options)));
        let tree = tree.map_err(|_| OUT_OF_RANGE)?.map_err(|error| error.to_string())?;
        fault.get().cloned().map_or(Ok(tree.into()), Err)
    }
}

/// From a picture's header alone.
fn size_of(bytes: &[u8], limits: &Limits) -> Result<(u32, u32), String> {
    let (width, height) = pictures::size_of(bytes).ok_or(NO_PICTURE)?;
    let most = limits.picture_side;
    let why = || format!("a picture here has at most {} pixels a side", grouped(most as usize));
    (width.max(height) <= most).then_some((width, height)).ok_or_else(why)
}

fn cannot_draw(what: impl std::fmt::Display) -> String {
    format!("{what} cannot be drawn; export it as a PNG")
}
