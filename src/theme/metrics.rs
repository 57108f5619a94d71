//! Which letters the built-in fonts have, and how wide they are. An em is the font size.

use std::sync::LazyLock;

use ttf_parser::GlyphId;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};

/// In the order of [`super::fonts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FontFace {
    Regular,
    Bold,
    Mono,
}

static FONTS: LazyLock<Vec<ttf_parser::Face<'static>>> = LazyLock::new(|| {
    super::fonts().into_iter().filter_map(|bytes| ttf_parser::Face::parse(bytes, 0).ok()).collect()
});

impl FontFace {
    /// A letter's width in ems, or `None` if this font lacks it.
    fn advance(self, letter: char) -> Option<f32> {
        let font = FONTS.get(self as usize)?;
        let advance = font.glyph_hor_advance(font.glyph_index(letter)?)?;
        Some(f32::from(advance) / f32::from(font.units_per_em()))
    }

    /// This face or, if it lacks the letter, one that has it, with the letter's width there.
    pub(crate) fn for_letter(self, letter: char) -> (Self, f32) {
        let has = |face: Self| Some((face, face.advance(letter)?));
        [self, Self::Mono, Self::Regular].into_iter().find_map(has).unwrap_or((self, 1.0))
    }

    /// How far a letter's ink reaches above the baseline and below it, in ems.
    pub(crate) fn extent(self, letter: char) -> Option<(f32, f32)> {
        let font = FONTS.get(self as usize)?;
        let (ink, em) = (font.glyph_bounding_box(font.glyph_index(letter)?)?, font.units_per_em());
        Some((f32::from(ink.y_max) / f32::from(em), -f32::from(ink.y_min) / f32::from(em)))
    }

    /// What kerning adds to the width of a text, in ems.
    fn kerning(self, text: &str) -> Option<f32> {
        let font = FONTS.get(self as usize)?;
        let glyphs: Vec<_> = text.chars().filter_map(|letter| font.glyph_index(letter)).collect();
        let mut units = 0.0;
        for lookup in font.tables().gpos?.lookups {
            let tables: Vec<PositioningSubtable> = lookup.subtables.into_iter().collect();
            for pair in glyphs.windows(2) {
                let found = tables.iter().find_map(|table| pair_kerning(table, pair[0], pair[1]));
                units += f32::from(found.unwrap_or(0));
            }
        }
        Some(units / f32::from(font.units_per_em()))
    }
}

fn pair_kerning(table: &PositioningSubtable, left: GlyphId, right: GlyphId) -> Option<i16> {
    let PositioningSubtable::Pair(pairs) = table else { return None };
    let index = pairs.coverage().get(left)?;
    let (first, _) = match pairs {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(left), classes.1.get(right)))?
        }
    };
    Some(first.x_advance)
}

/// The width at which a run is painted, so that the next one joins it. Never above [`text_width`].
pub(crate) fn kerned_width(text: &str, face: FontFace) -> f32 {
    text_width(text, face) + face.kerning(text).unwrap_or(0.0).min(0.0)
}

/// In ems. Kerning is left out, so the real text is seldom wider.
pub(crate) fn text_width(text: &str, face: FontFace) -> f32 {
    text.chars().map(|letter| face.for_letter(letter).1).sum()
}

pub(crate) fn is_missing_from_fonts(letter: char) -> bool {
    !letter.is_whitespace()
        && [FontFace::Regular, FontFace::Mono].iter().all(|it| it.advance(letter).is_none())
}
