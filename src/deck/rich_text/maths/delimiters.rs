//! Brackets and root signs of any height. A glyph grows fat as it grows tall, so tall ones are drawn.

use super::formula::{AXIS, Formula, RULE};
use crate::deck::rich_text::FontFace;

/// Each opening delimiter, and the one that closes it.
const PAIRS: [(char, char); 8] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('⌊', '⌋'),
    ('⌈', '⌉'),
    ('⟨', '⟩'),
    ('|', '|'),
    ('‖', '‖'),
];
/// TeX's sign for no delimiter.
pub(super) const NONE: char = '.';
const TALLEST_GLYPH: f32 = 1.25;
const WIDTH: f32 = 0.48;

pub(super) fn is_delimiter(sign: char) -> bool {
    sign == NONE || PAIRS.iter().any(|&(open, close)| sign == open || sign == close)
}

pub(super) fn fenced(open: char, inside: &Formula, close: char) -> Formula {
    let height = 2.0 * (inside.above - AXIS).max(inside.below + AXIS) + 0.05;
    let mut fenced = delimiter(open, height);
    fenced.push(inside);
    fenced.push(&delimiter(close, height));
    fenced
}

pub(super) fn delimiter(sign: char, height: f32) -> Formula {
    let Some(&(open, _)) = PAIRS.iter().find(|it| sign == it.0 || sign == it.1) else {
        return Formula::space(0.1);
    };
    if height <= TALLEST_GLYPH {
        let glyph = Formula::sign(sign, FontFace::Regular);
        return glyph.scaled((height / (glyph.above + glyph.below)).max(1.0)).centred_on_axis();
    }
    let mut drawn = Formula::space(WIDTH);
    // Floors and ceilings lack the end of one half.
    for (direction, is_bare) in [(1.0, open == '⌊'), (-1.0, open == '⌈')] {
        let mut points = upper_half(if is_bare { ' ' } else { open }, height / 2.0);
        for (x, y) in &mut points {
            (*x, *y) = (if sign == open { *x } else { WIDTH - *x }, AXIS + *y * direction);
        }
        drawn.stroke(&points);
    }
    if open == '‖' {
        drawn.stroke(&[(0.33, AXIS - height / 2.0), (0.33, AXIS + height / 2.0)]);
    }
    drawn
}

/// The line of an opening delimiter, from its middle to its top.
fn upper_half(open: char, top: f32) -> Vec<(f32, f32)> {
    match open {
        '(' => {
            let point = |part: f32| (0.13 + 0.25 * part.powi(2) * (0.7 + 0.3 * part), top * part);
            (0..=8_u8).map(|step| point(f32::from(step) / 8.0)).collect()
        }
        '{' => vec![
            (0.06, 0.0),
            (0.16, 0.05),
            (0.21, 0.13),
            (0.22, 0.24),
            (0.22, top - 0.24),
            (0.24, top - 0.12),
            (0.3, top - 0.04),
            (0.39, top),
        ],
        '[' | '⌊' | '⌈' => vec![(0.15, 0.0), (0.15, top), (0.38, top)],
        '⟨' => vec![(0.1, 0.0), (0.38, top)],
        '|' => vec![(0.24, 0.0), (0.24, top)],
        _ => vec![(0.15, 0.0), (0.15, top)],
    }
}

pub(super) fn root(degree: Option<&Formula>, inside: &Formula) -> Formula {
    let (top, bottom) = (inside.above.max(0.62) + 0.19, -inside.below.max(0.05));
    let hook = bottom + ((top - bottom) * 0.45).min(0.6);
    let mut root = Formula::default();
    if let Some(degree) = degree {
        root.place(degree, 0.0, hook + 0.15 + degree.below);
    }
    let left = (root.width - 0.3).max(0.0);
    root.stroke(&[
        (left + 0.06, hook - 0.05),
        (left + 0.16, hook),
        (left + 0.33, bottom),
        (left + 0.6, top),
    ]);
    root.place(inside, left + 0.66, 0.0);
    root.rule(left + 0.6, inside.width + 0.1, top);
    root.width += RULE;
    root
}
