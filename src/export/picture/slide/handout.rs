//! Puts several slides on a sheet of A4.

use super::SlidePage;
use crate::deck::PageRect;
use crate::deck::rich_text::DisplayList;
use crate::export::picture::{PdfPage, svg::Svg};
use crate::theme::Rgb;

// In pixels, at 96 to the inch.
const A4: (f32, f32) = (794.0, 1123.0);
const MARGIN: f32 = 44.0;
const GAP: f32 = 22.0;
const BORDER: f32 = 0.5;
const BORDER_COLOUR: Rgb = Rgb(0x0099_9999);

/// The way round, and the rows and columns, in which a sheet's slides are largest.
#[derive(Clone, Copy)]
pub(crate) struct HandoutSheet {
    size: (f32, f32),
    columns: usize,
    rows: usize,
}

impl HandoutSheet {
    /// For so many slides like this one.
    pub(crate) fn new(slides: usize, like: &SlidePage) -> Self {
        let mut best = Self { size: A4, columns: 1, rows: slides.max(1) };
        for size in [A4, (A4.1, A4.0)] {
            for columns in 1..=slides {
                let other = Self { size, columns, rows: slides.div_ceil(columns) };
                // Upright paper is easier to file, so turning it must gain something.
                let gain = if size == best.size { 1.0 } else { 1.1 };
                if other.area(0, like).width > best.area(0, like).width * gain {
                    best = other;
                }
            }
        }
        best
    }

    /// The slides go from left to right, and then down.
    pub(crate) fn page(self, slides: &[SlidePage]) -> PdfPage {
        let (mut borders, mut insets, mut shapes) =
            (Svg::default(), Vec::new(), DisplayList::default());
        for (index, slide) in slides.iter().enumerate() {
            let area @ PageRect { x, y, width, height } = self.area(index, slide);
            let border = [x - BORDER, y - BORDER, width + 2.0 * BORDER, height + 2.0 * BORDER];
            borders.rectangle(border, [0.0; 4]);
            insets.push((area, slide.to_svg()));
            let links = DisplayList { links: slide.links.clone(), ..DisplayList::default() };
            shapes.append(&links, (x, y), width / slide.size.0);
        }
        let mut sheet = Svg::default();
        sheet.stroke(&borders, BORDER_COLOUR, 2.0 * BORDER);
        let svg = sheet.document(self.size.0 as u32, self.size.1 as u32);
        PdfPage { svg, insets, links: shapes.links }
    }

    fn area(self, index: usize, slide: &SlidePage) -> PageRect {
        let pitch = |side: f32, count: usize| (side - 2.0 * MARGIN + GAP) / count as f32;
        let (across, down) = (pitch(self.size.0, self.columns), pitch(self.size.1, self.rows));
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let (x, y) = (MARGIN + column * across, MARGIN + row * down);
        PageRect { x, y, width: across - GAP, height: down - GAP }
            .fitted(slide.size.0, slide.size.1)
    }
}
