//! Keeps what was read from a built-in file or folder, since those never change.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::Location;

pub(crate) struct BuiltInCache<T>(Mutex<BTreeMap<PathBuf, T>>);

impl<T: Clone> BuiltInCache<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Any other location is read every time.
    pub(crate) fn get_or_read(&self, location: &Location, read: impl FnOnce() -> T) -> T {
        let Location::BuiltIn(path) = location else { return read() };
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = kept().get(path) {
            return value.clone();
        }
        // The lock is not held meanwhile, so that a frame never waits for another thread's reading.
        let value = read();
        kept().insert(path.clone(), value.clone());
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_built_in_location_is_read_once() {
        let cache = BuiltInCache::new();
        let twice = |location| [1, 2].map(|reading| cache.get_or_read(&location, || reading));
        assert_eq!(twice(Location::BuiltIn("mazes".into())), [1, 1]);
        assert_eq!(twice(Location::Disk("mazes".into())), [1, 2]);
    }
}
