//! The words of a slide: read from Markdown, coloured if they are code, and set to fit their room.
//!
//! Lines are broken here, by the fonts' own widths, so that the window, a PDF and `check` agree.

mod colouring;
mod markdown;
mod metrics;
mod setting;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use markdown::parse;
pub(crate) use metrics::{Face, lacks_a_glyph, width};
pub(crate) use setting::{Line, Room, Setting};

use crate::theme::{Palette, Rgb};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Prose {
    blocks: Vec<Block>,
}

/// A paragraph, a heading, an item of a list, or one line of code.
#[derive(Clone, Debug, Default, PartialEq)]
struct Block {
    kind: Kind,
    /// How many lists it is in.
    depth: usize,
    /// An item's bullet or number.
    marker: Option<String>,
    spans: Vec<Span>,
    /// The click with which it appears.
    beat: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    Paragraph,
    Heading,
    Code {
        is_first: bool,
        /// At its beat, and at each one after it. The last holds from then on.
        light: Vec<Light>,
    },
}

/// How a line of code stands to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Light {
    Even,
    Lit,
    Dimmed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Span {
    pub text: String,
    pub face: Face,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Quiet,
    /// There is no italic, so emphasis has a colour.
    Stressed,
    Keyword,
    Literal,
}

impl Tone {
    pub(crate) const fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Plain => palette.text,
            Self::Quiet => palette.muted,
            Self::Stressed => palette.accent,
            Self::Keyword => palette.series[0],
            Self::Literal => palette.good,
        }
    }
}

impl Prose {
    /// Text that has no markup, with a paragraph for each of its lines.
    pub(crate) fn plain(text: &str, face: Face) -> Self {
        let block = |line: &str| Block {
            spans: vec![Span { text: line.into(), face, tone: Tone::Plain }],
            ..Block::default()
        };
        Self { blocks: text.lines().filter(|line| !line.trim().is_empty()).map(block).collect() }
    }

    /// Pseudocode, of which some lines are being run.
    pub(crate) fn code(lines: &[&str], lit: &RangeInclusive<usize>) -> Self {
        let block = |(index, &line): (usize, &&str)| {
            let (light, tone) = if lit.contains(&index) {
                (Light::Lit, Tone::Stressed)
            } else {
                (Light::Dimmed, Tone::Quiet)
            };
            let spans = vec![Span { text: line.into(), face: Face::Mono, tone }];
            Block {
                kind: Kind::Code { is_first: index == 0, light: vec![light] },
                spans,
                ..Block::default()
            }
        };
        Self { blocks: lines.iter().enumerate().map(block).collect() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// How many clicks it takes to show all of it.
    pub(crate) fn clicks(&self) -> usize {
        let last = |block: &Block| match &block.kind {
            Kind::Code { light, .. } => block.beat + light.len() - 1,
            _ => block.beat,
        };
        self.blocks.iter().map(last).max().unwrap_or(0)
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        self.blocks.iter().flat_map(|block| &block.spans).flat_map(|span| span.text.chars())
    }
}
