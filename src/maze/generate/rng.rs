//! Random choices that are the same on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// Takes only raw 32-bit words from `ChaCha8`, whose stream is a standard. The way that `rand`
/// seeds, picks and shuffles may change between its releases, so that is done here.
#[derive(Debug)]
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Each `stream` of a `seed` gives its own sequence of numbers.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `limit - 1`, for a limit that fits 32 bits.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub(crate) fn percent_chance(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// A random one of `items`, which must not be empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Removes one of `items`, if there is any.
    pub(crate) fn remove_random<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
