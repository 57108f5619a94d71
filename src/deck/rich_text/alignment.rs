//! Where a line, a cell or a formula lies in a width that is larger than its own.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alignment {
    Left,
    Centre,
    Right,
}

impl Alignment {
    /// Left and right change places in text that runs from right to left.
    pub(super) fn mirrored_if(self, is_right_to_left: bool) -> Self {
        match (self, is_right_to_left) {
            (Self::Left, true) => Self::Right,
            (Self::Right, true) => Self::Left,
            _ => self,
        }
    }

    /// The part of some spare width that goes on the left.
    pub(super) fn shift(self, spare: f32) -> f32 {
        spare * f32::from(self as u8) / 2.0
    }
}
