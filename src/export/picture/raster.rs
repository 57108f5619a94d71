//! Turns SVG into pixels, and pixels into PNG.

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use resvg::tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};

use crate::theme::{Rgb, VectorImage, straight_rgba};

/// Draws one of the program's own SVG documents over the whole of a pixmap.
pub(super) fn draw(svg: &str, pixmap: &mut Pixmap) {
    VectorImage::parse(svg).expect("the program writes well-formed SVG").draw(pixmap);
}

pub(super) fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width, height).expect("a picture has at least one pixel")
}

pub(super) fn opaque(colour: Rgb) -> PremultipliedColorU8 {
    let [red, green, blue] = colour.channels();
    ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply()
}

pub(crate) fn encode_png(pixmap: &Pixmap) -> Vec<u8> {
    let (mut bytes, pixels) = (Vec::new(), straight_rgba(pixmap.clone()));
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive)
        .write_image(&pixels, pixmap.width(), pixmap.height(), ExtendedColorType::Rgba8)
        .expect("writing to memory does not fail");
    bytes
}
