//! Art from someone else: it names no other file, and is never slow or large to draw.

use std::{
    io::Cursor,
    sync::{Arc, OnceLock},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageReader;
use quick_xml::{Reader, events::Event};
use resvg::usvg::{Group, ImageHrefResolver, ImageKind, Node, Options, Tree, filter::Kind};

use super::vector::{Vector, options};
use crate::words::grouped;

/// The parser calls itself for each element inside another.
const MOST_DEPTH: usize = 100;
/// Of a picture of one cell, in pixels.
const MOST_CELL_SIDE: u32 = 1_024;
/// Up to this many pixels a side a picture is pixel art, which stays sharp.
const PIXEL_ART_SIDE: u32 = 128;
/// In shapes. The game's own art has under a hundred.
const MOST_WEIGHT: usize = 5_000;
/// A layer, a picture and a step of a filter each cost about as much as this many shapes.
const LAYER_WEIGHT: usize = 50;

impl Vector {
    /// An SVG, whose own pictures have at most so many pixels a side.
    ///
    /// # Errors
    /// Why it is not SVG, or what it may not hold.
    pub(crate) fn of_a_stranger(svg: &str, most_side: u32) -> Result<Self, String> {
        check_depth(svg)?;
        let fault = OnceLock::new();
        let usual = ImageHrefResolver::default_data_resolver();
        let resolve_data = |mime: &str, bytes: Arc<Vec<u8>>, options: &Options| {
            size_of(&bytes, most_side).map_err(|why| fault.set(why)).ok()?;
            usual(mime, bytes, options)
        };
        let resolve_string = |_: &str, _: &Options| -> Option<ImageKind> {
            _ = fault.set("it names another file, and must hold its pictures itself".into());
            None
        };
        let image_href_resolver = ImageHrefResolver {
            resolve_data: Box::new(resolve_data),
            resolve_string: Box::new(resolve_string),
        };
        let tree = Tree::from_str(svg, &Options { image_href_resolver, ..options() });
        let tree = tree.map_err(|error| error.to_string())?;
        fault.get().cloned().map_or(Ok(Self(tree)), Err)
    }

    /// A skin's SVG, which is drawn again at every size that the window keeps.
    pub(super) fn of_a_cell(svg: &str) -> Result<Self, String> {
        let vector = Self::of_a_stranger(svg, MOST_CELL_SIDE)?;
        let tree = &vector.0;
        let mut steps = tree.filters().iter().flat_map(|filter| filter.primitives());
        if !tree.patterns().is_empty() || steps.any(|step| !is_quick(step.kind())) {
            return Err("a skin's art has no patterns, and no filters but blurs and shadows".into());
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
    let unreadable = || "expected a PNG, JPEG, GIF or WebP picture".to_owned();
    let mut reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| unreadable())?;
    reader.no_limits();
    let (width, height) = reader.into_dimensions().map_err(|_| unreadable())?;
    let why =
        || format!("a picture here has at most {} pixels a side", grouped(most_side as usize));
    (width.max(height) <= most_side).then_some((width, height)).ok_or_else(why)
}

fn check_depth(svg: &str) -> Result<(), String> {
    let (mut reader, mut depth) = (Reader::from_str(svg), 0_usize);
    while depth <= MOST_DEPTH {
        match reader.read_event().map_err(|error| format!("it is no whole SVG: {error}"))? {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            // An entity could hold elements, at any depth.
            Event::DocType(text) if text.windows(2).any(|it| it[0] == b'<' && it[1] != b'!') => {
                break;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
    Err(format!("its elements are nested over {MOST_DEPTH} deep"))
}

fn is_quick(step: &Kind) -> bool {
    use Kind::{Blend, ColorMatrix, Composite, DropShadow, Flood, GaussianBlur, Merge, Offset};
    matches!(
        step,
        Blend(_)
            | ColorMatrix(_)
            | Composite(_)
            | DropShadow(_)
            | Flood(_)
            | GaussianBlur(_)
            | Merge(_)
            | Offset(_)
    )
}

/// Takes a group's weight from the room, which is none once it is spent.
fn weigh(group: &Group, room: &mut Option<usize>) {
    for node in group.children() {
        let weight = match node {
            Node::Group(inner) if inner.should_isolate() => {
                LAYER_WEIGHT
                    * (1 + inner.filters().iter().map(|it| it.primitives().len()).sum::<usize>())
            }
            Node::Image(_) => 20 * LAYER_WEIGHT,
            Node::Group(_) | Node::Path(_) | Node::Text(_) => 1,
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
