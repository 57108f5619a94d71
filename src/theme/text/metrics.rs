//! How wide a text is, and how high it reaches. An em is the font size.

use ttf_parser::GlyphId;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};

use super::{FontFace, fonts::is_invisible};

impl FontFace {
    /// This face or, if it lacks the letter, a built-in one that has it, with the width of the
    /// letter alone. The width of a letter that no font has is a guess.
    pub(crate) fn for_letter(self, letter: char) -> (Self, f32) {
        if is_invisible(letter) {
            return (self, 0.0);
        }
        let width = self.font_for(letter).and_then(|font| font.advance(letter));
        (self.built_in_for(letter).unwrap_or(self), width.unwrap_or(1.0))
    }

    /// How far a letter's ink reaches above the baseline and below it, in ems.
    pub(crate) fn extent(self, letter: char) -> Option<(f32, f32)> {
        let font = self.font_for(letter)?;
        let ink = font.face.glyph_bounding_box(font.face.glyph_index(letter)?)?;
        Some((font.in_ems(ink.y_max), -font.in_ems(ink.y_min)))
    }

    /// What kerning adds to the width of a text, in ems.
    fn kerning(self, text: &str) -> Option<f32> {
        let font = self.font();
        let glyphs: Vec<_> = text.chars().map(|letter| font.face.glyph_index(letter)).collect();
        let mut units = 0;
        for lookup in font.face.tables().gpos?.lookups {
            let tables: Vec<PositioningSubtable> = lookup.subtables.into_iter().collect();
            for (left, right) in glyphs.windows(2).filter_map(|pair| pair[0].zip(pair[1])) {
                let found = tables.iter().find_map(|table| pair_kerning(table, left, right));
                units += i32::from(found.unwrap_or(0));
            }
        }
        Some(font.in_ems(units))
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

/// In ems. The built-in fonts' kerning is left out, so the real text is seldom wider.
pub(crate) fn text_width(text: &str, face: FontFace) -> f32 {
    letter_widths(text, face).iter().sum()
}

/// Each letter's share of [`text_width`]. Of letters that are drawn as one, the first has it all.
pub(crate) fn letter_widths(text: &str, face: FontFace) -> Vec<f32> {
    let alone = |letter| face.for_letter(letter).1;
    if text.is_ascii() {
        return text.chars().map(alone).collect();
    }
    let mut widths = Vec::new();
    for (piece, font) in face.split_by_font(text) {
        let Some(fallback) = font.filter(|font| !font.is_built_in()) else {
            widths.extend(piece.chars().map(alone));
            continue;
        };
        let mut by_byte = vec![0.0; piece.len()];
        fallback.clusters(piece).iter().for_each(|it| by_byte[it.start] += it.width);
        widths.extend(piece.char_indices().map(|(at, _)| by_byte[at]));
    }
    widths
}

/// How far a text's baseline lies below the middle of its line, in ems. Its tallest font decides.
pub(crate) fn baseline_drop(text: &str, face: FontFace) -> f32 {
    let fonts = face.split_by_font(text).into_iter().map(|it| it.1.unwrap_or(face.font()));
    let (above, below) = fonts.fold((0.0_f32, 0.0_f32), |(above, below), font| {
        (
            above.max(font.in_ems(font.face.ascender())),
            below.max(-font.in_ems(font.face.descender())),
        )
    });
    (above - below) / 2.0
}
