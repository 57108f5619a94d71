//! Tells a search whether its copy of a terrain's walls is still right, so that it can skip copying.

use std::sync::atomic::{AtomicU64, Ordering};

/// Identifies a terrain's walls as they are now. No other terrain has the same key, and a key never
/// comes back once the walls change.
#[derive(Debug, Eq)]
pub(super) struct WallsVersion {
    terrain: u64,
    changes: u64,
}

impl WallsVersion {
    pub(super) fn new() -> Self {
        static TERRAINS: AtomicU64 = AtomicU64::new(0);
        Self { terrain: TERRAINS.fetch_add(1, Ordering::Relaxed), changes: 0 }
    }

    pub(super) fn note_change(&mut self) {
        self.changes += 1;
    }

    pub(super) fn key(&self) -> [u64; 2] {
        [self.terrain, self.changes]
    }
}

/// A copy of a terrain can change separately, so it needs a key of its own.
impl Clone for WallsVersion {
    fn clone(&self) -> Self {
        Self::new()
    }
}

/// Two terrains with the same cells are equal, whatever their versions.
impl PartialEq for WallsVersion {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
