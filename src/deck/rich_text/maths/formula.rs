//! A box of maths, measured in ems from the left end of its baseline.

use crate::deck::rich_text::{DisplayList, FontFace, TextColourRole, TextRun};
use crate::theme::kerned_width;

/// The height of a minus sign, on which fractions and tall signs are centred.
pub(super) const AXIS: f32 = 0.286;
pub(super) const RULE: f32 = 0.065;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::deck::rich_text) struct Formula {
    pub shapes: DisplayList,
    pub width: f32,
    pub above: f32,
    pub below: f32,
}

impl Formula {
    pub(super) fn space(width: f32) -> Self {
        Self { width, ..Self::default() }
    }

    pub(in crate::deck::rich_text) fn text(text: &str, face: FontFace) -> Self {
        let mut formula = Self::default();
        let letters: Vec<_> = text.chars().map(|it| (it, face.for_letter(it).0)).collect();
        for run in letters.chunk_by(|a, b| a.1 == b.1) {
            let (face, whole) = (run[0].1, run.iter().map(|it| it.0).collect::<String>());
            for (above, below) in whole.chars().filter_map(|letter| face.extent(letter)) {
                (formula.above, formula.below) =
                    (formula.above.max(above), formula.below.max(below));
            }
            let indent = kerned_width(&whole[..whole.len() - whole.trim_start().len()], face);
            let (x, text, tone) = (formula.width + indent, whole.trim(), TextColourRole::Plain);
            if !text.is_empty() {
                let text = text.into();
                formula.shapes.runs.push(TextRun { x, baseline: 0.0, size: 1.0, text, face, tone });
            }
            formula.width += kerned_width(&whole, face);
        }
        formula
    }

    pub(super) fn sign(sign: char, face: FontFace) -> Self {
        let glyph = Self::text(sign.encode_utf8(&mut [0; 4]), face);
        // The fonts draw these for prose or code: a union is as tall as a U, and a star is raised.
        match sign {
            '|' | '‖' | '∪' | '∩' | '∧' | '∨' | '⊎' | '⊔' | '⊓' => {
                glyph.scaled(0.8).centred_on_axis()
            }
            '*' => glyph.scaled(1.15).centred_on_axis(),
            _ => glyph,
        }
    }

    pub(super) fn scaled(&self, scale: f32) -> Self {
        let mut shapes = DisplayList::default();
        shapes.append(&self.shapes, (0.0, 0.0), scale);
        Self {
            shapes,
            width: self.width * scale,
            above: self.above * scale,
            below: self.below * scale,
        }
    }

    /// Adds a part, with its baseline raised by `lift`.
    pub(super) fn place(&mut self, part: &Self, x: f32, lift: f32) {
        self.shapes.append(&part.shapes, (x, -lift), 1.0);
        self.width = self.width.max(x + part.width);
        self.above = self.above.max(part.above + lift);
        self.below = self.below.max(part.below - lift);
    }

    /// Adds a part in the middle of a width.
    pub(super) fn place_centred(&mut self, part: &Self, width: f32, lift: f32) {
        self.place(part, (width - part.width) / 2.0, lift);
        self.width = self.width.max(width);
    }

    /// Adds a part on the right. A negative space moves back, but never past the start.
    pub(super) fn push(&mut self, part: &Self) {
        let x = self.width;
        self.place(part, x, 0.0);
        self.width = (x + part.width).max(0.0);
    }

    pub(super) fn centred_on_axis(&self) -> Self {
        let mut moved = Self::default();
        moved.place(self, 0.0, AXIS - (self.above - self.below) / 2.0);
        moved
    }

    /// Adds a level line, whose middle is `lift` above the baseline.
    pub(super) fn rule(&mut self, x: f32, width: f32, lift: f32) {
        self.fill([x, -lift - RULE / 2.0, width, RULE]);
    }

    /// Adds a line through points whose `y` is upwards. A painter has only upright rectangles, so a
    /// slope is made of many that overlap, in steps of less than a pixel.
    pub(super) fn stroke(&mut self, points: &[(f32, f32)]) {
        const STEP: f32 = 0.012;
        for pair in points.windows(2) {
            let (across, up) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let steps = (across.abs().min(up.abs()) / STEP).ceil().max(1.0);
            let (across, up) = (across / steps, up / steps);
            for step in 0..steps as u16 {
                let (x, y) =
                    (pair[0].0 + across * f32::from(step), pair[0].1 + up * f32::from(step));
                let (left, top) = (x.min(x + across) - RULE / 2.0, y.max(y + up) + RULE / 2.0);
                self.fill([left, -top, across.abs() + RULE, up.abs() + RULE]);
            }
        }
    }

    fn fill(&mut self, area @ [x, y, width, height]: [f32; 4]) {
        self.shapes.fill(area, TextColourRole::Plain);
        self.width = self.width.max(x + width);
        (self.above, self.below) = (self.above.max(-y), self.below.max(y + height));
    }
}
