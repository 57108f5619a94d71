//! A page that words, boards and pictures are put on.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::{
    deck::{
        Area, Image, Qr, TextArea,
        prose::{self, Face, Light, Line, Setting, Span},
    },
    drawing::{Drawing, TreeFigure},
    export::picture::{
        bitmap::Bitmap,
        board::{Board, MOST_SHAPES},
        layout::{Pane, SHAPES_FROM},
        raster,
        skin::Worn,
        sprites::{Definitions, Sprites},
        svg::{Anchor, MONO_FONTS, Short, Svg, Type},
    },
    format::xml_text,
    theme::{Palette, Rgb},
};

/// The room for the numbers of rows and columns, and the largest cell.
const RULER: f32 = 24.0;
const LARGEST_CELL: f32 = 128.0;

pub(crate) struct Page {
    pub size: (f32, f32),
    pub(super) palette: &'static Palette,
    pub(super) svg: Svg,
    sprites: Definitions<'static>,
    /// They lie under all else. The rasteriser draws no picture that is inside an SVG, so they are kept apart.
    images: Vec<(Area, Image)>,
}

impl Page {
    pub(super) fn new(width: f32, height: f32, palette: &'static Palette) -> Self {
        let (svg, sprites, images) = Default::default();
        Self { size: (width, height), palette, svg, sprites, images }
    }

    pub(crate) fn document(&self) -> String {
        let mut svg = Svg::default();
        writeln!(svg, r#"<rect width="100%" height="100%" fill="{}"/>"#, self.palette.background);
        for (area, image) in &self.images {
            let (kind, bytes) = image
                .original
                .clone()
                .unwrap_or_else(|| ("png", raster::png(&image.pixels).into()));
            let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(Short);
            if image.original.is_some() {
                writeln!(
                    svg,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="white"/>"#
                );
            }
            let (data, words) = (BASE64_STANDARD.encode(bytes), xml_text(&image.description));
            writeln!(
                svg,
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" xlink:href="data:image/{kind};base64,{data}"><title>{words}</title></image>"#
            );
        }
        write!(svg, "{}", self.svg);
        svg.document(self.size.0 as u32, self.size.1 as u32)
    }

    pub(crate) fn pixels(&self, width: u32) -> Pixmap {
        let scale = width as f32 / self.size.0;
        let mut pixmap = raster::blank(width, (self.size.1 * scale).round() as u32);
        pixmap.pixels_mut().fill(raster::opaque(self.palette.background));
        for (area, image) in &self.images {
            let zoom = scale * area.width / image.size().0;
            let place = Transform::from_row(zoom, 0.0, 0.0, zoom, area.x * scale, area.y * scale);
            let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
            pixmap.draw_pixmap(0, 0, Pixmap::as_ref(&image.pixels), &paint, place, None);
        }
        raster::draw(&self.svg.document(self.size.0 as u32, self.size.1 as u32), &mut pixmap);
        pixmap
    }

    pub(super) fn plate(&mut self, Area { x, y, width, height }: Area, colour: Rgb, radius: f32) {
        let mut path = Svg::default();
        path.rectangle([x, y, width, height], [radius; 4]);
        self.svg.fill(&path, colour);
    }

    pub(super) fn plain(&mut self, area: TextArea, text: &str, face: Face) {
        self.prose(area.area, &area.set_plain(text, face));
    }

    /// Whatever it says stays text.
    pub(super) fn prose(&mut self, area: Area, setting: &Setting) {
        for line in &setting.lines {
            let top = area.y + line.top;
            if let Some(light) = line.light {
                let ground =
                    if light == Light::Lit { self.palette.raised } else { self.palette.panel };
                // It laps over the next, or a reader shows a hairline between them.
                self.plate(Area { y: top, height: line.height + 0.5, ..area }, ground, 0.0);
            }
            self.line(line, area.x + line.left, top + line.height / 2.0 + 0.36 * line.size);
        }
    }

    /// Letters with no place of their own are shaped together. Then the font of code would join `==`
    /// into one sign, and lend its letters to a whole line that has a sign which only it has.
    fn line(&mut self, line: &Line, left: f32, baseline: f32) {
        let is_mono = |span: &Span| span.face == Face::Mono;
        // Places count no kerning.
        let kerning =
            if line.spans.iter().any(is_mono) { r#" style="font-kerning:none""# } else { "" };
        let [x, y, size] = [left, baseline, line.size].map(Short);
        write!(
            self.svg,
            r#"<text x="{x}" y="{y}" font-size="{size}" xml:space="preserve"{kerning}>"#
        );
        let (mut pen, mut was_mono) = (left, line.spans.first().is_some_and(is_mono));
        for span in &line.spans {
            let font = match span.face {
                Face::Text => r#"font-weight="500""#.into(),
                Face::Bold => r#"font-weight="700""#.into(),
                Face::Mono => format!(r#"font-family="{MONO_FONTS}""#),
            };
            let (colour, letters) =
                (span.tone.colour(self.palette), span.text.chars().collect::<Vec<_>>());
            let changes_font = std::mem::replace(&mut was_mono, is_mono(span)) != is_mono(span);
            let may_join = |a: &char, b: &char| {
                !(is_mono(span) && a.is_ascii_punctuation() && b.is_ascii_punctuation())
            };
            for (index, piece) in letters.chunk_by(may_join).map(String::from_iter).enumerate() {
                let place = if index > 0 || changes_font {
                    format!(r#" x="{}""#, Short(pen))
                } else {
                    String::new()
                };
                write!(
                    self.svg,
                    r#"<tspan{place} {font} fill="{colour}">{}</tspan>"#,
                    xml_text(&piece)
                );
                pen += prose::width(&piece, span.face) * line.size;
            }
        }
        writeln!(self.svg, "</text>");
    }

    pub(super) fn image(&mut self, image: &Image, area: Area) {
        self.images.push((area.fitted(image.size().0, image.size().1), image.clone()));
    }

    /// Black on white in every theme.
    pub(super) fn qr(&mut self, qr: &Qr, area: Area) {
        self.plate(area, Rgb(0x00ff_ffff), 0.0);
        let mut path = Svg::default();
        qr.dark.iter().for_each(|(col, row)| write!(path, "M{col} {row}h1v1h-1z"));
        let [x, y, scale] = [area.x, area.y, area.width / qr.side as f32].map(Short);
        self.svg.path(
            &path,
            format_args!(
                r#"shape-rendering="crispEdges" transform="translate({x} {y}) scale({scale})""#
            ),
        );
    }

    pub(super) fn board(&mut self, drawing: &Drawing, mut area: Area) {
        let (rows, cols) = (f32::from(drawing.size.rows), f32::from(drawing.size.cols));
        if drawing.has_rulers {
            area.take_top(RULER, 0.0);
            area.take_left(RULER, 0.0);
        }
        let cell = (area.width / cols).min(area.height / rows).min(LARGEST_CELL);
        let cell = if cell >= SHAPES_FROM { cell.floor() } else { cell };
        let [width, height] = [cols, rows].map(|cells| (cells * cell).round().max(1.0));
        let (x, y) = (
            (area.x + (area.width - width) / 2.0).round(),
            (area.y + (area.height - height) / 2.0).round(),
        );
        let (pane, sprites) =
            (Pane { x, y, width, height, cell, room: width }, Sprites::new(drawing));
        let has_shapes =
            cell >= SHAPES_FROM && drawing.size.area() <= MOST_SHAPES && !sprites.are_too_many();
        let board = has_shapes.then_some(Board { drawing, pane, palette: self.palette });
        if let Some(board) = &board {
            board.base(&mut self.svg, &Worn::default());
        } else {
            let pixels = Arc::new(Bitmap::new(drawing, pane).draw(drawing, self.palette));
            self.images.push((
                Area { x, y, width, height },
                Image { description: String::new(), pixels, original: None },
            ));
        }
        self.sprites.over_a_board(&mut self.svg, drawing, (pane, board.as_ref()), &sprites, 20.0);
        if drawing.has_rulers {
            pane.rulers(&mut self.svg, drawing.size, 15.0, self.palette.muted);
        }
    }

    pub(super) fn tree(&mut self, tree: &TreeFigure, area: Area) {
        let shapes = tree.shapes(area.width, area.height, self.palette);
        let place = |(x, y): (f32, f32)| (area.x + x, area.y + y);
        for (colour, width, lines) in &shapes.edges {
            let mut path = Svg::default();
            for line in lines {
                path.line(line.map(place));
            }
            self.svg.stroke(&path, *colour, *width);
        }
        for disc in &shapes.discs {
            self.svg.disc(place(disc.at), shapes.radius, disc.fill);
            if let Some((number, colour)) = disc.number {
                let style =
                    Type { size: shapes.radius * 1.05, colour, bold: true, anchor: Anchor::Middle };
                self.svg.text(place(disc.at), style, &number.to_string());
            }
        }
    }
}
