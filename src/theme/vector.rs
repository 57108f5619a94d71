//! An SVG document that is ready to draw at any size.

use std::sync::{Arc, LazyLock};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{ImageHrefResolver, Options, Tree, fontdb::Database},
};

/// Text is in `JetBrains Mono` if it asks for that or for `monospace`, and otherwise in `Inter`.
/// No other file is read.
pub(super) fn options() -> Options<'static> {
    static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
        let mut fonts = Database::new();
        for font in super::fonts() {
            fonts.load_font_data(font.to_vec());
        }
        // `serif` is what any family that is not found comes to.
        fonts.set_serif_family("Inter");
        fonts.set_monospace_family("JetBrains Mono");
        Arc::new(fonts)
    });
    let image_href_resolver =
        ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..ImageHrefResolver::default() };
    let (font_family, fontdb) = ("Inter".into(), FONTS.clone());
    Options { font_family, fontdb, image_href_resolver, ..Options::default() }
}

#[derive(Debug)]
pub(crate) struct Vector(pub(super) Tree);

impl Vector {
    /// # Errors
    /// Why it is not SVG.
    pub(crate) fn parse(svg: &str) -> Result<Self, String> {
        Tree::from_str(svg, &options()).map(Self).map_err(|error| error.to_string())
    }

    /// Over the whole of a pixmap.
    pub(crate) fn draw(&self, pixmap: &mut Pixmap) {
        let across = pixmap.width() as f32 / self.0.size().width();
        let down = pixmap.height() as f32 / self.0.size().height();
        resvg::render(&self.0, Transform::from_scale(across, down), &mut pixmap.as_mut());
    }

    /// In its own proportions, with this many pixels on its longer side.
    pub(crate) fn fitted(&self, side: u32) -> Option<Pixmap> {
        let size = self.0.size();
        let scale = side as f32 / size.width().max(size.height());
        let mut pixmap =
            Pixmap::new((size.width() * scale) as u32, (size.height() * scale) as u32)?;
        self.draw(&mut pixmap);
        Some(pixmap)
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn tree(&self) -> &Tree {
        &self.0
    }

    /// A square of RGBA, with straight alpha.
    pub(crate) fn pixels(&self, side: u32) -> Vec<u8> {
        Pixmap::new(side, side).map_or_else(Vec::new, |mut pixmap| {
            self.draw(&mut pixmap);
            pixmap.take_demultiplied()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Vector;

    fn svg(content: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#)
    }

    fn square(content: &str) -> Vec<u8> {
        Vector::parse(&svg(content)).unwrap().pixels(32)
    }

    #[test]
    fn alpha_is_straight() {
        let pixels = square(r#"<rect width="100" height="100" fill="red" opacity=".5"/>"#);
        assert_eq!(pixels, [255, 0, 0, 128].repeat(32 * 32));
    }

    #[test]
    fn each_of_the_fonts_draws_its_own_letters() {
        let letter = |font| square(&format!(r#"<text y="80" font-size="80" {font}>a</text>"#));
        let [text, bold, mono] =
            ["", r#"font-weight="700""#, r#"font-family="JetBrains Mono""#].map(letter);
        assert_eq!(letter(r#"font-family="Arial, sans-serif""#), text);
        assert_eq!(letter(r#"font-family="Menlo, monospace""#), mono);
        assert!(text != bold && text != mono);
        assert!([text, bold, mono].iter().all(|pixels| pixels.contains(&255)));
    }

    #[test]
    fn no_other_file_is_drawn() {
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join("other.svg");
        std::fs::write(&other, svg(r#"<rect width="100" height="100"/>"#)).unwrap();
        let image = format!(r#"<image width="100" height="100" href="{}"/>"#, other.display());
        assert_eq!(square(&image), [0; 4 * 32 * 32]);
    }
}
