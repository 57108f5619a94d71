//! The words of a slide: read from Markdown, coloured if they are code, and fitted into their area.
//!
//! Lines are broken here, by the fonts' own widths, so that the window, a PDF and `check` agree.

mod error;
mod fitting;
mod markdown;
mod metrics;
mod syntax_colours;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use fitting::{FittedText, TextBounds, TextLine};
pub(crate) use markdown::parse;
pub(crate) use metrics::{FontFace, is_missing_from_fonts, text_width};

use crate::theme::{Palette, Rgb};

/// Styled text that is not yet broken into lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RichText {
    blocks: Vec<TextBlock>,
}

/// A paragraph, a heading, an item of a list, or one line of code.
#[derive(Clone, Debug, Default, PartialEq)]
struct TextBlock {
    kind: BlockKind,
    /// How many lists it is in.
    depth: usize,
    /// An item's bullet or number.
    marker: Option<String>,
    spans: Vec<StyledSpan>,
    /// The click with which it appears.
    click: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum BlockKind {
    #[default]
    Paragraph,
    Heading,
    Code {
        is_first: bool,
        /// One for the block's click, and one for each click after it. The last one stays.
        light: Vec<LineHighlight>,
    },
}

/// Whether a line of code stands out. When one line is highlighted, the others are dimmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineHighlight {
    Normal,
    Highlighted,
    Dimmed,
}

/// A piece of text in one font and one colour.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StyledSpan {
    pub text: String,
    pub face: FontFace,
    pub tone: TextColourRole,
}

/// What a text's colour means. The theme decides which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextColourRole {
    Plain,
    Muted,
    /// There is no italic, so emphasis has a colour.
    Emphasis,
    Keyword,
    Literal,
}

impl TextColourRole {
    pub(crate) const fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Plain => palette.text,
            Self::Muted => palette.muted,
            Self::Emphasis => palette.accent,
            Self::Keyword => palette.series[0],
            Self::Literal => palette.good,
        }
    }
}

impl RichText {
    /// Text that has no markup, with a paragraph for each of its lines.
    pub(crate) fn plain(text: &str, face: FontFace) -> Self {
        let block = |line: &str| TextBlock {
            spans: vec![StyledSpan { text: line.into(), face, tone: TextColourRole::Plain }],
            ..TextBlock::default()
        };
        Self { blocks: text.lines().filter(|line| !line.trim().is_empty()).map(block).collect() }
    }

    /// Pseudocode, with the lines that are being run highlighted.
    pub(crate) fn pseudocode(lines: &[&str], lit: &RangeInclusive<usize>) -> Self {
        let block = |(index, &line): (usize, &&str)| {
            let (light, tone) = if lit.contains(&index) {
                (LineHighlight::Highlighted, TextColourRole::Emphasis)
            } else {
                (LineHighlight::Dimmed, TextColourRole::Muted)
            };
            let spans = vec![StyledSpan { text: line.into(), face: FontFace::Mono, tone }];
            let kind = BlockKind::Code { is_first: index == 0, light: vec![light] };
            TextBlock { kind, spans, ..TextBlock::default() }
        };
        Self { blocks: lines.iter().enumerate().map(block).collect() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// How many clicks it takes to show all of it.
    pub(crate) fn click_count(&self) -> usize {
        let last = |block: &TextBlock| match &block.kind {
            BlockKind::Code { light, .. } => block.click + light.len() - 1,
            _ => block.click,
        };
        self.blocks.iter().map(last).max().unwrap_or(0)
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        self.blocks.iter().flat_map(|block| &block.spans).flat_map(|span| span.text.chars())
    }
}
