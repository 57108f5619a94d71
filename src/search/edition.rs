//! Tells whether notes that were made on a terrain's walls still hold.

use std::sync::atomic::{AtomicU64, Ordering};

/// Stands for a terrain's walls as they are now: no other terrain has it, and they never again do once
/// they change.
#[derive(Debug, Eq)]
pub(super) struct Edition {
    terrain: u64,
    changes: u64,
}

impl Edition {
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

/// A copy may go on to change in its own way.
impl Clone for Edition {
    fn clone(&self) -> Self {
        Self::new()
    }
}

/// It is no part of what a terrain is.
impl PartialEq for Edition {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
