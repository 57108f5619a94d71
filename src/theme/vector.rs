//! An SVG document that is ready to draw at any size.

use resvg::{
    tiny_skia::{Pixmap, PixmapPaint, PremultipliedColorU8, Transform},
    usvg::{ImageHrefResolver, Options, Tree},
};

use super::error::ArtError;
use super::text::{font_database, font_resolver, laid_out_for_resvg};

/// Text is in `JetBrains Mono` if it asks for that or for `monospace`, and otherwise in `Inter`.
/// No file that it names is read.
pub(super) fn svg_options() -> Options<'static> {
    let image_href_resolver =
        ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..ImageHrefResolver::default() };
    let (font_family, fontdb, font_resolver) = ("Inter".into(), font_database(), font_resolver());
    Options { font_family, fontdb, font_resolver, image_href_resolver, ..Options::default() }
}

#[derive(Debug)]
pub struct VectorImage {
    tree: Tree,
    /// Whether it fills a square, whatever its own proportions are.
    is_stretched: bool,
}

impl From<Tree> for VectorImage {
    fn from(tree: Tree) -> Self {
        Self { tree, is_stretched: false }
    }
}

impl VectorImage {
    /// Parses an SVG that the game itself wrote. Any other must go through [`super::untrusted`].
    pub(crate) fn parse(svg: &str) -> Result<Self, ArtError> {
        Ok(Tree::from_str(&laid_out_for_resvg(svg), &svg_options())?.into())
    }

    pub(super) fn stretched(self) -> Self {
        Self { is_stretched: true, ..self }
    }

    /// Draws the image, stretched over the whole pixmap.
    pub(crate) fn draw(&self, pixmap: &mut Pixmap) {
        let across = pixmap.width() as f32 / self.tree.size().width();
        let down = pixmap.height() as f32 / self.tree.size().height();
        resvg::render(&self.tree, Transform::from_scale(across, down), &mut pixmap.as_mut());
    }

    /// Renders the image in its own proportions, with `side` pixels on its longer side.
    pub fn render_fitted(&self, side: u32) -> Option<Pixmap> {
        let (width, height) = self.fitted_size(side);
        let mut pixmap = Pixmap::new(width, height)?;
        self.draw(&mut pixmap);
        Some(pixmap)
    }

    pub(super) fn fitted_size(&self, side: u32) -> (u32, u32) {
        let (width, height) = (self.tree.size().width(), self.tree.size().height());
        let fit = |own: f32| ((own / width.max(height) * side as f32).round() as u32).max(1);
        if self.is_stretched { (side, side) } else { (fit(width), fit(height)) }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Renders the image in its own proportions, in the middle of a square.
    pub(crate) fn render_square(&self, side: u32) -> Option<Pixmap> {
        let art = self.render_fitted(side)?;
        if art.width() == art.height() {
            return Some(art);
        }
        let [x, y] = [art.width(), art.height()].map(|own| ((side - own) / 2) as i32);
        let mut square = Pixmap::new(side, side)?;
        let paint = PixmapPaint::default();
        square.draw_pixmap(x, y, art.as_ref(), &paint, Transform::identity(), None);
        Some(square)
    }

    /// [`Self::render_square`] as RGBA, with straight alpha.
    pub(crate) fn render_rgba(&self, side: u32) -> Vec<u8> {
        self.render_square(side).map_or_else(Vec::new, straight_rgba)
    }
}

/// A pixmap's pixels with straight alpha. Its own method divides for every clear pixel too, and
/// most of a picture's are clear.
pub(crate) fn straight_rgba(pixmap: Pixmap) -> Vec<u8> {
    let mut bytes = pixmap.take();
    for pixel in bytes.as_chunks_mut::<4>().0 {
        if let [red, green, blue, alpha @ 1..=254] = *pixel
            && let Some(colour) = PremultipliedColorU8::from_rgba(red, green, blue, alpha)
        {
            let colour = colour.demultiply();
            *pixel = [colour.red(), colour.green(), colour.blue(), alpha];
        }
    }
    bytes
}

#[cfg(test)]
pub(super) mod tests {
    use super::VectorImage;

    pub(crate) fn svg(content: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#)
    }

    fn square(content: &str) -> Vec<u8> {
        VectorImage::parse(&svg(content)).unwrap().render_rgba(32)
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
