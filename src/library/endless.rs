//! How far the player has come in each grade of Endless Escort.

use super::{LevelScore, Progress, SaveFile};
use crate::design::Grade;

#[derive(Clone, Copy)]
pub(crate) struct EndlessResults<'a>(pub &'a Progress);

/// It stands for a pack's id, and each level's id is its number.
fn results_of(grade: Grade) -> String {
    format!(":escort-{grade}")
}

impl EndlessResults<'_> {
    pub(crate) fn record(save: &mut SaveFile, grade: Grade, number: u32, score: LevelScore) {
        save.record(&results_of(grade), &number.to_string(), score);
    }

    /// The first puzzle after `number` that is not won. The very first follows 0.
    pub(crate) fn next_after(self, grade: Grade, number: u32) -> u32 {
        let results = results_of(grade);
        let mut later = number.saturating_add(1)..u32::MAX;
        later.find(|next| self.0.best(&results, &next.to_string()).is_none()).unwrap_or(1)
    }
}
