//! Where a line, a cell or a formula lies in a width that is larger than its own.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alignment {
    Left,
    Centre,
    Right,
}

impl Alignment {
    /// The part of some spare width that goes on the left.
    pub(super) fn shift(self, spare: f32) -> f32 {
        spare * f32::from(self as u8) / 2.0
    }
}
