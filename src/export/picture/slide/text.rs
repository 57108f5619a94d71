//! Paints text that `deck::rich_text` has laid out.

use super::SlidePage;
use crate::deck::rich_text::{self, DisplayList, FittedText, FontFace, TextRect, TextRun};
use crate::deck::{PageRect, TextArea};
use crate::export::picture::svg::{MONO_FONTS, ShortNumber, Svg};
use crate::format::escape_xml;

impl SlidePage {
    pub(super) fn plain_text(&mut self, area: TextArea, text: &str, face: FontFace) {
        self.prose(area.area, &area.lay_out_plain(text, face));
    }

    pub(super) fn prose(&mut self, area: PageRect, text: &FittedText) {
        let mut shapes = DisplayList::default();
        shapes.append(&text.shapes, (area.x, area.y), 1.0);
        // One path for each colour has no seams where its rectangles overlap.
        for fills in shapes.fills.chunk_by(|a, b| a.tone == b.tone) {
            let mut path = Svg::default();
            for TextRect { x, y, width, height } in fills.iter().map(|fill| fill.area) {
                path.rectangle([x, y, width, height], [0.0; 4]);
            }
            self.svg.fill(&path, fills[0].tone.colour(self.palette));
        }
        shapes.runs.iter().for_each(|run| self.text_run(run));
        for link in &shapes.links {
            let TextRect { x, y, width, height } = link.area;
            let [x, y, width, height] = [x, y, width, height].map(ShortNumber);
            let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
            let url = escape_xml(&link.url);
            writeln!(
                self.svg,
                r#"<a xlink:href="{url}"><rect {place} fill="none" pointer-events="all"/></a>"#
            );
        }
        self.links.append(&mut shapes.links);
    }

    /// A viewer shapes letters together until one has its own `x`. So an `x` is given between signs in
    /// code, or `==` would become one glyph.
    fn text_run(&mut self, run: &TextRun) {
        let font = match run.face {
            FontFace::Regular => r#"font-weight="500""#.into(),
            FontFace::Bold => r#"font-weight="700""#.into(),
            FontFace::Mono => format!(r#"font-family="{MONO_FONTS}""#),
        };
        let [y, size] = [run.baseline, run.size].map(ShortNumber);
        let colour = run.tone.colour(self.palette);
        write!(
            self.svg,
            r#"<text y="{y}" font-size="{size}" {font} fill="{colour}" xml:space="preserve">"#
        );
        let may_join = |a: &char, b: &char| {
            !(run.face == FontFace::Mono && a.is_ascii_punctuation() && b.is_ascii_punctuation())
        };
        let (letters, mut pen) = (run.text.chars().collect::<Vec<_>>(), run.x);
        for piece in letters.chunk_by(may_join).map(String::from_iter) {
            write!(self.svg, r#"<tspan x="{}">{}</tspan>"#, ShortNumber(pen), escape_xml(&piece));
            pen += rich_text::text_width(&piece, run.face) * run.size;
        }
        writeln!(self.svg, "</text>");
    }
}
