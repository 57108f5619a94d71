//! A location as a web page keeps it across a reload: by its path, without any bytes.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Location, packed::holder_of};

#[derive(Serialize, Deserialize)]
pub(super) enum Stored {
    Disk(PathBuf),
    BuiltIn(PathBuf),
    Memory(PathBuf),
    Packed(PathBuf),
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
