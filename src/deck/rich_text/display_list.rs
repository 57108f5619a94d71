//! Text that is laid out, as the window and the exports paint it: first the fills, then the runs.

use super::{FontFace, TextColourRole};
use crate::theme::text::baseline_drop;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DisplayList {
    pub fills: Vec<TextFill>,
    pub runs: Vec<TextRun>,
    /// A link that is broken over lines has an area on each.
    pub links: Vec<LinkArea>,
}

/// Letters on one line, in one face, one colour and one direction, with no space at either end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextRun {
    pub x: f32,
    pub baseline: f32,
    pub size: f32,
    pub text: String,
    pub face: FontFace,
    pub tone: TextColourRole,
}

/// The background of code, a rule, an underline, or a part of a tall bracket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextFill {
    pub area: TextRect,
    pub tone: TextColourRole,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LinkArea {
    pub area: TextRect,
    /// In printable ASCII. Its scheme is `http`, `https` or `mailto`.
    pub url: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextRect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl TextRun {
    /// The middle of its line, for a painter that centres text and knows no baseline.
    #[cfg_attr(not(feature = "game"), allow(dead_code))]
    pub(crate) fn middle(&self) -> f32 {
        self.baseline - baseline_drop(&self.text, self.face) * self.size
    }
}

impl DisplayList {
    /// Adds another list, scaled, with its origin at a place in this one.
    pub(crate) fn append(&mut self, other: &Self, (x, y): (f32, f32), scale: f32) {
        let moved = |it: TextRect| TextRect {
            x: x + it.x * scale,
            y: y + it.y * scale,
            width: it.width * scale,
            height: it.height * scale,
        };
        for fill in &other.fills {
            self.fills.push(TextFill { area: moved(fill.area), ..*fill });
        }
        for run in &other.runs {
            let (x, baseline) = (x + run.x * scale, y + run.baseline * scale);
            self.runs.push(TextRun { x, baseline, size: run.size * scale, ..run.clone() });
        }
        for link in &other.links {
            self.links.push(LinkArea { area: moved(link.area), url: link.url.clone() });
        }
    }

    pub(super) fn fill(&mut self, [x, y, width, height]: [f32; 4], tone: TextColourRole) {
        self.fills.push(TextFill { area: TextRect { x, y, width, height }, tone });
    }

    pub(super) fn set_tone(&mut self, tone: TextColourRole) {
        self.fills.iter_mut().for_each(|fill| fill.tone = tone);
        self.runs.iter_mut().for_each(|run| run.tone = tone);
    }
}
