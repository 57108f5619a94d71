//! The colours of a slide's text, named by what they mean.

use crate::theme::{Palette, Rgb};

/// What a text's colour means. The theme decides which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextColourRole {
    Plain,
    Muted,
    /// There is no italic, so emphasis has a colour.
    Emphasis,
    Keyword,
    Literal,
    CodeBackground,
    HighlightBackground,
}

impl TextColourRole {
    pub(crate) const fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Plain => palette.text,
            Self::Muted => palette.muted,
            Self::Emphasis => palette.accent,
            Self::Keyword => palette.series[0],
            Self::Literal => palette.good,
            Self::CodeBackground => palette.panel,
            Self::HighlightBackground => palette.raised,
        }
    }
}
