//! Art from someone else, which names no other file and is kept to what is quick to draw.

mod markup;

use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::usvg::{
    Group, ImageHrefResolver, ImageKind, Node, Options, Path, Tree, roxmltree::Document,
};

use super::vector::{Vector, options};
use crate::{pixels, words::grouped};

/// Of a skin's SVG and of any other, with each reference written out.
const MOST_CELL_BYTES: usize = 1 << 19;
const MOST_BYTES: usize = 1 << 25;
/// Of a picture of one cell, in pixels.
const MOST_CELL_SIDE: u32 = 1_024;
/// Up to this many pixels a side a picture is pixel art, which stays sharp.
const PIXEL_ART_SIDE: u32 = 128;
/// In shapes. The game's own art has under a hundred.
const MOST_WEIGHT: usize = 5_000;
/// A layer costs about as much as this many shapes.
const LAYER_WEIGHT: usize = 50;

impl Vector {
    /// An SVG, whose own pictures have at most so many pixels a side.
    ///
    /// # Errors
    /// Why it is not SVG, or what it may not hold.
    pub(crate) fn of_a_stranger(svg: &str, most_side: u32) -> Result<Self, String> {
        Self::of_screened(&markup::screened(svg, MOST_BYTES)?, most_side)
    }

    fn of_screened(document: &Document, most_side: u32) -> Result<Self, String> {
        let fault = OnceLock::new();
        let usual = ImageHrefResolver::default_data_resolver();
        let resolve_data = |mime: &str, bytes: Arc<Vec<u8>>, options: &Options| {
            size_of(&bytes, most_side).map_err(|why| fault.set(why)).ok()?;
            usual(mime, bytes, options)
        };
        let resolve_string = |_: &str, _: &Options| -> Option<ImageKind> {
            _ = fault.set(markup::NAMES_A_FILE.into());
            None
        };
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(resolve_data),
            resolve_string: Box::new(resolve_string),
        };
        let tree = Tree::from_xmltree(document, &Options { image_href_resolver, ..options() });
        let tree = tree.map_err(|error| error.to_string())?;
        fault.get().cloned().map_or(Ok(Self(tree)), Err)
    }

    /// A skin's SVG, which is drawn again at every size that the window keeps.
    pub(super) fn of_a_cell(svg: &str) -> Result<Self, String> {
        const REFUSAL: &str = "a skin's SVG has no filters, patterns or markers; save it as a PNG";
        let document = markup::screened(svg, MOST_CELL_BYTES)?;
        // Markers are multiplied while it is converted.
        if document.descendants().any(|it| it.tag_name().name() == "marker") {
            return Err(REFUSAL.into());
        }
        let vector = Self::of_screened(&document, MOST_CELL_SIDE)?;
        let tree = &vector.0;
        if !tree.patterns().is_empty() || !tree.filters().is_empty() {
            return Err(REFUSAL.into());
        }
        let mut room = Some(MOST_WEIGHT);
        weigh(tree.root(), &mut room);
        let why = || format!("it is too intricate; the limit is {} shapes", grouped(MOST_WEIGHT));
        room.map(|_| vector).ok_or_else(why)
    }

    /// A skin's PNG.
    pub(super) fn of_pixels(png: &[u8]) -> Result<Self, String> {
        let (width, height) = size_of(png, MOST_CELL_SIDE)?;
        image::load_from_memory_with_format(png, image::ImageFormat::Png)
            .map_err(|error| format!("it is no whole PNG picture: {error}"))?;
        let scaling = if width.max(height) <= PIXEL_ART_SIDE { "Speed" } else { "Quality" };
        let (size, data) =
            (format!(r#"width="{width}" height="{height}""#), BASE64_STANDARD.encode(png));
        Self::parse(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} image-rendering="optimize{scaling}" href="data:image/png;base64,{data}"/></svg>"#
        ))
    }
}

/// From a picture's header alone.
fn size_of(bytes: &[u8], most_side: u32) -> Result<(u32, u32), String> {
    let (width, height) =
        pixels::size_of(bytes).ok_or("expected a PNG, JPEG, GIF or WebP picture")?;
    let why =
        || format!("a picture here has at most {} pixels a side", grouped(most_side as usize));
    (width.max(height) <= most_side).then_some((width, height)).ok_or_else(why)
}

/// Takes a group's weight from the room, which is none once it is spent.
fn weigh(group: &Group, room: &mut Option<usize>) {
    for node in group.children() {
        let weight = match node {
            Node::Group(inner) if inner.should_isolate() => LAYER_WEIGHT,
            Node::Path(path) => dashes(path).saturating_add(1),
            Node::Image(_) => 20 * LAYER_WEIGHT,
            Node::Group(_) | Node::Text(_) => 1,
        };
        *room = room.and_then(|room| room.checked_sub(weight));
        if room.is_none() {
            return;
        }
        if let Node::Group(inner) = node {
            weigh(inner, room);
        }
        node.subroots(|inner| weigh(inner, room));
    }
}

/// At most, since a curve is no longer than the way through its points.
fn dashes(path: &Path) -> usize {
    let Some(pattern) = path.stroke().and_then(|stroke| stroke.dasharray()) else { return 0 };
    let length: f32 = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    (length * pattern.len() as f32 / pattern.iter().sum::<f32>()) as usize
}
