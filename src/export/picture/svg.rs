//! Writes SVG as text. The few elements that pictures need do not call for a library.

use std::fmt::{self, Display, Write};

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::theme::{Rgb, text};
use crate::{format::escape_xml, maze::Cell};

/// Text is placed by its middle or an end and sized with room to spare, so any of these will do.
const FONTS: &str = "Inter, 'Segoe UI', 'Helvetica Neue', Helvetica, Arial, sans-serif";
pub(super) const MONO_FONTS: &str = "'JetBrains Mono', Menlo, Consolas, monospace";

/// A piece of SVG: elements, or the data of a path. `write!` appends to it, and cannot fail.
#[derive(Default)]
pub(super) struct Svg(String);

/// Which part of a text lies at its `x`.
#[derive(Clone, Copy)]
pub(super) enum TextAnchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    size: f32,
    colour: Rgb,
    weight: u16,
    anchor: TextAnchor,
}

impl TextStyle {
    pub(crate) fn regular(size: f32, colour: Rgb, anchor: TextAnchor) -> Self {
        Self { size, colour, weight: 500, anchor }
    }

    pub(crate) fn bold(size: f32, colour: Rgb, anchor: TextAnchor) -> Self {
        Self { size, colour, weight: 700, anchor }
    }
}

impl Svg {
    /// Begins a picture with its background.
    pub(crate) fn with_background(colour: Rgb) -> Self {
        Self(format!("<rect width=\"100%\" height=\"100%\" fill=\"{colour}\"/>\n"))
    }

    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments) {
        let _always_ok = self.0.write_fmt(text);
    }

    /// A whole document with these elements.
    pub(crate) fn document(&self, width: u32, height: u32) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONTS}" stroke="none" stroke-linecap="round" stroke-linejoin="round">
{self}</svg>
"#
        )
    }

    pub(crate) fn fill(&mut self, path: &Self, colour: Rgb) {
        self.path(path, format_args!(r#"fill="{colour}""#));
    }

    pub(crate) fn stroke(&mut self, path: &Self, colour: Rgb, width: f32) {
        let width = ShortNumber(width);
        self.path(path, format_args!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#));
    }

    pub(crate) fn path(&mut self, path: &Self, attributes: impl Display) {
        if !path.0.is_empty() {
            writeln!(self, r#"<path {attributes} d="{path}"/>"#);
        }
    }

    pub(crate) fn fill_rectangle(&mut self, rectangle: [f32; 4], radius: f32, colour: Rgb) {
        let mut path = Self::default();
        path.rectangle(rectangle, [radius; 4]);
        self.fill(&path, colour);
    }

    pub(crate) fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Rgb) {
        let [x, y, radius] = [x, y, radius].map(ShortNumber);
        writeln!(self, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#);
    }

    /// One line of text, whose digits and capitals are centred on `y`. Markup in it is escaped.
    pub(crate) fn text(&mut self, (x, y): (f32, f32), style: TextStyle, text: &str) {
        let TextStyle { size, colour, weight, anchor } = style;
        let [x, y, size] = [x, y + 0.36 * size, size].map(ShortNumber);
        let anchor = ["start", "middle", "end"][anchor as usize];
        writeln!(
            self,
            r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}">{}</text>"#,
            text::with_embedding(&escape_xml(text), text::is_right_to_left(text))
        );
    }

    /// Adds a rectangle to a path, with the radius of each corner, clockwise from the top left.
    pub(crate) fn rectangle(&mut self, [x, y, width, height]: [f32; 4], radii: [f32; 4]) {
        let [nw, ne, se, sw] = radii;
        write!(self, "M{} {}", ShortNumber(x + nw), ShortNumber(y));
        let sides = [
            ('h', width - nw - ne, ne, (1.0, 1.0)),
            ('v', height - ne - se, se, (-1.0, 1.0)),
            ('h', se + sw - width, sw, (-1.0, -1.0)),
            ('v', sw + nw - height, nw, (1.0, -1.0)),
        ];
        for (line, length, radius, (right, down)) in sides {
            write!(self, "{line}{}", ShortNumber(length));
            if radius > 0.0 {
                let [radius, right, down] =
                    [radius, right * radius, down * radius].map(ShortNumber);
                write!(self, "a{radius} {radius} 0 0 1 {right} {down}");
            }
        }
        write!(self, "z");
    }

    /// Adds a square inside a cell to a path that is measured in cells.
    pub(crate) fn cell_square(&mut self, cell: Cell, inset: f32, radius: f32) {
        let (x, y) = (f32::from(cell.col) + inset, f32::from(cell.row) + inset);
        let side = 1.0 - 2.0 * inset;
        self.rectangle([x, y, side, side], [radius; 4]);
    }

    /// Adds a line through some points to a path.
    pub(crate) fn line(&mut self, points: impl IntoIterator<Item = (f32, f32)>) {
        for (index, (x, y)) in points.into_iter().enumerate() {
            write!(
                self,
                "{}{} {}",
                if index == 0 { 'M' } else { 'L' },
                ShortNumber(x),
                ShortNumber(y)
            );
        }
    }
}

impl Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// An address that holds an image file, so that the SVG needs no other file beside it.
pub(super) fn data_url(format: &str, bytes: &[u8]) -> String {
    format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// Shows a number with at most three decimals.
pub(super) struct ShortNumber(pub f32);

impl Display for ShortNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((f64::from(self.0) * 1000.0).round() / 1000.0).fmt(f)
    }
}
