//! A slide's picture.

use std::{io::Cursor, sync::Arc};

use image::{
    DynamicImage, ImageDecoder, ImageError, Limits,
    codecs::{jpeg::JpegDecoder, png::PngDecoder},
    metadata::Orientation,
};
use resvg::tiny_skia::{BlendMode, ColorU8, Paint, Pixmap, Rect, Transform};

use super::error::SlideImageError;
use crate::theme::VectorImage;

const MAX_SIDE: u32 = 8_192;
/// No projector shows more, so a larger picture is scaled down to this.
const KEPT_SIDE: u32 = 2_048;
const SVG_SIDE: u32 = 1_536;

#[derive(Clone, Debug)]
pub(crate) struct SlideImage {
    /// The words that stand for it.
    pub description: String,
    /// On white, as on paper, so that a diagram's black lines show in the dark theme.
    pub pixels: Arc<Pixmap>,
    /// Its type and its bytes, if an export can take them as they are.
    pub original: Option<(&'static str, Arc<[u8]>)>,
}

impl PartialEq for SlideImage {
    fn eq(&self, other: &Self) -> bool {
        self.description == other.description
            && (Arc::ptr_eq(&self.pixels, &other.pixels) || self.pixels == other.pixels)
    }
}

impl SlideImage {
    pub(super) const MAX_BYTES: usize = 16 << 20;

    /// Reads a PNG, a JPEG or an SVG.
    pub(super) fn read(bytes: &[u8], description: String) -> Result<Self, SlideImageError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(SlideImageError::FileTooLarge);
        }
        let told = |error| match error {
            ImageError::Limits(_) => SlideImageError::SideTooLong,
            error => SlideImageError::Unreadable(error),
        };
        let (kind, (pixels, is_unchanged)) = match bytes {
            [0x89, b'P', b'N', b'G', ..] => {
                ("png", PngDecoder::new(Cursor::new(bytes)).and_then(decode).map_err(told)?)
            }
            [0xff, 0xd8, ..] => {
                ("jpeg", JpegDecoder::new(Cursor::new(bytes)).and_then(decode).map_err(told)?)
            }
            _ => {
                let vector = VectorImage::from_slide_svg(bytes, SVG_SIDE)?;
                // A PDF would leave out what is not UTF-8, and would draw a filter again at a size
                // that is not known to be safe.
                let is_portable = str::from_utf8(bytes).is_ok_and(|svg| svg.starts_with('<'))
                    && vector.tree().filters().is_empty();
                ("svg+xml", (vector.render_fitted(SVG_SIDE), is_portable))
            }
        };
        let pixels = Arc::new(pixels.and_then(on_white).ok_or(SlideImageError::Empty)?);
        Ok(Self { description, pixels, original: is_unchanged.then(|| (kind, bytes.into())) })
    }

    pub(crate) fn size(&self) -> (f32, f32) {
        (self.pixels.width() as f32, self.pixels.height() as f32)
    }
}

fn on_white(mut pixmap: Pixmap) -> Option<Pixmap> {
    let mut white = Paint { blend_mode: BlendMode::DestinationOver, ..Paint::default() };
    white.set_color_rgba8(255, 255, 255, 255);
    let whole = Rect::from_xywh(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32)?;
    pixmap.fill_rect(whole, &white, Transform::identity(), None);
    Some(pixmap)
}

/// The picture turned upright, and whether it was upright already.
fn decode(mut decoder: impl ImageDecoder) -> Result<(Option<Pixmap>, bool), ImageError> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    decoder.set_limits(limits)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?.into_rgba8();
    let longer = image.width().max(image.height());
    if longer > KEPT_SIDE {
        let [width, height] =
            [image.width(), image.height()].map(|side| (side * KEPT_SIDE / longer).max(1));
        image = image::imageops::thumbnail(&image, width, height);
    }
    let mut image = DynamicImage::from(image);
    image.apply_orientation(orientation);
    let mut pixmap = Pixmap::new(image.width(), image.height());
    let pixels = pixmap.iter_mut().flat_map(Pixmap::pixels_mut);
    for (pixel, rgba) in pixels.zip(image.as_bytes().chunks_exact(4)) {
        *pixel = ColorU8::from_rgba(rgba[0], rgba[1], rgba[2], rgba[3]).premultiply();
    }
    Ok((pixmap, orientation == Orientation::NoTransforms))
}
