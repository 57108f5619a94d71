//! A location as a web page keeps it across a reload: by its path, without any bytes.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, Weak},
};

use serde::{Deserialize, Serialize};

use super::{Location, Packed};

/// The ZIPs that are open, newest last. A pack's list comes back before its levels, which find it here.
static OPEN: Mutex<Vec<Weak<Packed>>> = Mutex::new(Vec::new());

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    Disk(PathBuf),
    BuiltIn(PathBuf),
    Memory(PathBuf),
    Packed(PathBuf),
}

pub(super) fn note_open(packed: &Arc<Packed>) {
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    open.retain(|other| other.strong_count() > 0);
    open.push(Arc::downgrade(packed));
}

fn holder_of(path: &Path) -> Option<Arc<Packed>> {
    let open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    open.iter().rev().filter_map(Weak::upgrade).find(|packed| path.starts_with(&packed.root))
}

impl From<Location> for Stored {
    fn from(location: Location) -> Self {
        match location {
            Location::Disk(path) => Self::Disk(path),
            Location::BuiltIn(path) => Self::BuiltIn(path),
            Location::Memory(path, _) => Self::Memory(path),
            Location::Packed(path, _) => Self::Packed(path),
        }
    }
}

impl From<Stored> for Location {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Disk(path) => Self::Disk(path),
            Stored::BuiltIn(path) => Self::BuiltIn(path),
            Stored::Packed(path) if let Some(packed) = holder_of(&path) => {
                Self::Packed(path, packed)
            }
            Stored::Memory(path) | Stored::Packed(path) => Self::Memory(path, Arc::default()),
        }
    }
}
