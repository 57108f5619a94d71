//! Puts boxes of maths together: scripts, limits, fractions, accents and rows.

use super::formula::{AXIS, Formula, RULE};
use crate::deck::rich_text::{Alignment, FontFace};

pub(super) const SCRIPT_SIZE: f32 = 0.7;
const LIMIT_GAP: f32 = 0.16;
const X_HEIGHT: f32 = 0.545;

/// What is written after `^` and `_`, already in its smaller size.
#[derive(Default)]
pub(super) struct Scripts {
    pub upper: Option<Formula>,
    pub lower: Option<Formula>,
}

impl Scripts {
    pub(super) fn beside(&self, mut base: Formula) -> Formula {
        let (x, mut lift) = (base.width + 0.02, (base.above - 0.36).max(0.4));
        let mut drop = (base.below - 0.1).max(0.18);
        if let Some(upper) = &self.upper {
            lift = lift.max(upper.below + 0.2);
            base.place(upper, x, lift);
        }
        if let Some(lower) = &self.lower {
            let ceiling = self.upper.as_ref().map_or(0.42, |upper| lift - upper.below - 0.14);
            drop = drop.max(lower.above - ceiling);
            base.place(lower, x, -drop);
        }
        if self.upper.is_some() || self.lower.is_some() {
            base.width += 0.04;
        }
        base
    }

    pub(super) fn as_limits(&self, base: &Formula) -> Formula {
        let limits = [&self.upper, &self.lower].into_iter().flatten();
        let width = limits.map(|it| it.width).fold(base.width, f32::max);
        let mut whole = Formula::default();
        whole.place_centred(base, width, 0.0);
        if let Some(upper) = &self.upper {
            whole.place_centred(upper, width, base.above + LIMIT_GAP + upper.below);
        }
        if let Some(lower) = &self.lower {
            whole.place_centred(lower, width, -base.below - LIMIT_GAP - lower.above);
        }
        whole
    }
}

impl Formula {
    /// Words that are raised or lowered, as HTML's `<sup>` and `<sub>` have them.
    pub(in crate::deck::rich_text) fn script(text: &str, face: FontFace, is_upper: bool) -> Self {
        let mut script = Self::default();
        script.place(
            &Self::text(text, face).scaled(SCRIPT_SIZE),
            0.0,
            if is_upper { 0.4 } else { -0.18 },
        );
        script
    }
}

/// One box over another, both at `scale`.
pub(super) fn fraction(upper: &Formula, lower: &Formula, scale: f32, has_bar: bool) -> Formula {
    const MARGIN: f32 = 0.08;
    let (upper, lower) = (upper.scaled(scale), lower.scaled(scale));
    let (inner, gap) = (upper.width.max(lower.width) + 0.12, RULE / 2.0 + 0.13 * scale * scale);
    let mut whole = Formula::default();
    // The least heights keep the baselines of neighbouring fractions level.
    whole.place_centred(&upper, inner + 2.0 * MARGIN, AXIS + gap + upper.below.max(0.16 * scale));
    whole.place_centred(&lower, inner + 2.0 * MARGIN, AXIS - gap - lower.above.max(0.8 * scale));
    if has_bar {
        whole.rule(MARGIN, inner, AXIS);
    }
    whole
}

/// `mark` is drawn as it stands over a small letter.
pub(super) fn accented(base: &Formula, mark: &Formula) -> Formula {
    let (mut whole, width) = (Formula::default(), base.width.max(mark.width));
    whole.place_centred(base, width, 0.0);
    whole.place_centred(mark, width, (base.above - X_HEIGHT).max(0.0) + 0.03);
    whole
}

pub(super) fn vector_arrow() -> Formula {
    let mut arrow = Formula::default();
    arrow.place(&Formula::sign('→', FontFace::Regular).scaled(0.55), 0.0, X_HEIGHT + 0.04);
    arrow
}

pub(super) fn overlined(mut base: Formula) -> Formula {
    base.rule(0.04, (base.width - 0.08).max(0.0), base.above.max(X_HEIGHT) + 0.13);
    base
}

pub(super) fn underlined(mut base: Formula) -> Formula {
    base.rule(0.0, base.width.max(0.0), -base.below - 0.13);
    base
}

/// Rows of cells. `columns` gives each column's alignment and the gap before it, and repeats.
pub(super) fn grid(rows: &[Vec<Formula>], columns: &[(Alignment, f32)]) -> Formula {
    let mut widths = vec![0.0_f32; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = width.max(cell.width));
    }
    let (mut whole, mut lift) = (Formula::default(), 0.0);
    for (index, row) in rows.iter().enumerate() {
        if index > 0 {
            lift -= row.iter().map(|it| it.above).fold(0.78, f32::max) + 0.32;
        }
        let mut x = -columns[0].1;
        for ((cell, width), &(alignment, gap)) in
            row.iter().zip(&widths).zip(columns.iter().cycle())
        {
            whole.place(cell, x + gap + alignment.shift(width - cell.width), lift);
            x += gap + width;
        }
        lift -= row.iter().map(|it| it.below).fold(0.22, f32::max);
    }
    if rows.len() > 1 { whole.centred_on_axis() } else { whole }
}
