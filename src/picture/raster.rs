//! Turns SVG into pixels, and pixels into PNG.

use std::sync::{Arc, LazyLock};

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use resvg::{
    tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8, Transform},
    usvg::{Options, Tree, fontdb::Database},
};

use crate::theme::{self, Rgb};

static OPTIONS: LazyLock<Options> = LazyLock::new(|| {
    let mut fonts = Database::new();
    for font in theme::fonts() {
        fonts.load_font_data(font.to_vec());
    }
    Options { font_family: "Inter".into(), fontdb: Arc::new(fonts), ..Options::default() }
});

/// An SVG document drawn to fill a square, as RGBA with straight alpha. Its text may use the
/// families `Inter` and `JetBrains Mono`.
///
/// # Panics
/// If `svg` is not SVG, or `pixels` is 0.
pub(crate) fn rasterize(svg: &str, pixels: u32) -> Vec<u8> {
    let mut pixmap = blank(pixels, pixels);
    draw(svg, &mut pixmap);
    pixmap.take_demultiplied()
}

/// Draws one of the program's own SVG documents over the whole of a pixmap.
pub(super) fn draw(svg: &str, pixmap: &mut Pixmap) {
    let tree = Tree::from_str(svg, &OPTIONS).expect("the program writes well-formed SVG");
    let across = pixmap.width() as f32 / tree.size().width();
    let down = pixmap.height() as f32 / tree.size().height();
    resvg::render(&tree, Transform::from_scale(across, down), &mut pixmap.as_mut());
}

pub(super) fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width, height).expect("a picture has at least one pixel")
}

pub(super) fn opaque(colour: Rgb) -> PremultipliedColorU8 {
    let [red, green, blue] = colour.channels();
    ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply()
}

/// An opaque pixmap as a PNG file.
pub(super) fn png(pixmap: &Pixmap) -> Vec<u8> {
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive)
        .write_image(pixmap.data(), pixmap.width(), pixmap.height(), ExtendedColorType::Rgba8)
        .expect("writing to memory does not fail");
    bytes
}

#[cfg(test)]
mod tests {
    use super::rasterize;

    fn square(content: &str) -> Vec<u8> {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">"#;
        rasterize(&format!("{svg}{content}</svg>"), 32)
    }

    #[test]
    fn alpha_is_straight() {
        let pixels = square(r#"<rect width="100" height="100" fill="red" opacity=".5"/>"#);
        assert_eq!(pixels, [255, 0, 0, 128].repeat(32 * 32));
    }

    #[test]
    fn each_of_the_fonts_draws_its_own_letters() {
        let fonts = ["", r#"font-weight="700""#, r#"font-family="JetBrains Mono""#];
        let [text, bold, mono] =
            fonts.map(|font| square(&format!(r#"<text y="80" font-size="80" {font}>a</text>"#)));
        assert!(text != bold && text != mono);
        assert!([text, bold, mono].iter().all(|pixels| pixels.contains(&255)));
    }
}
