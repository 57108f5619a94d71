//! How a text differs from the size that its page gives it.

use bevy::prelude::*;

/// Text up to this size grows in proportion. Larger text gains only as much as this does.
const BODY_SIZE: f32 = 15.0;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TextGrowth {
    /// 1 is twice the size.
    pub(super) growth: f32,
    /// It is in front, and a smaller size could be tried if it does not fit.
    pub(super) is_on_trial: bool,
}

impl TextGrowth {
    pub(super) fn to_percent(percent: u8) -> Self {
        Self { growth: f32::from(percent) / 100.0 - 1.0, is_on_trial: false }
    }

    pub(super) fn applied_to(self, size: f32) -> f32 {
        size + self.growth * if self.growth > 0.0 { size.min(BODY_SIZE) } else { size }
    }
}
