//! Which letters the built-in fonts have, and how wide they are. An em is the font size.

use std::sync::LazyLock;

use crate::theme;

/// In the order of [`theme::fonts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FontFace {
    Regular,
    Bold,
    Mono,
}

static FONTS: LazyLock<Vec<ttf_parser::Face<'static>>> = LazyLock::new(|| {
    theme::fonts().into_iter().filter_map(|bytes| ttf_parser::Face::parse(bytes, 0).ok()).collect()
});

impl FontFace {
    /// A letter's width in ems, or `None` if this font lacks it.
    fn advance(self, letter: char) -> Option<f32> {
        let font = FONTS.get(self as usize)?;
        let advance = font.glyph_hor_advance(font.glyph_index(letter)?)?;
        Some(f32::from(advance) / f32::from(font.units_per_em()))
    }

    /// This face or, if it lacks the letter, one that has it, with the letter's width there.
    pub(super) fn for_letter(self, letter: char) -> (Self, f32) {
        let has = |face: Self| Some((face, face.advance(letter)?));
        [self, Self::Mono, Self::Regular].into_iter().find_map(has).unwrap_or((self, 1.0))
    }
}

/// In ems. Kerning is left out, so the real text is seldom wider.
pub(crate) fn text_width(text: &str, face: FontFace) -> f32 {
    text.chars().map(|letter| face.for_letter(letter).1).sum()
}

pub(crate) fn is_missing_from_fonts(letter: char) -> bool {
    !letter.is_whitespace()
        && [FontFace::Regular, FontFace::Mono].iter().all(|it| it.advance(letter).is_none())
}
