//! A location as a web page keeps it across a reload: by its path, without any bytes.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Location, zip::zip_around};

#[derive(Serialize, Deserialize)]
pub(super) enum SavedLocation {
    Disk(PathBuf),
    BuiltIn(PathBuf),
    Memory(PathBuf),
    Packed(PathBuf),
}

impl From<Location> for SavedLocation {
    fn from(location: Location) -> Self {
        match location {
            Location::Disk(path) => Self::Disk(path),
            Location::BuiltIn(path) => Self::BuiltIn(path),
            Location::Memory(path, _) => Self::Memory(path),
            Location::InZip(path, _) => Self::Packed(path),
        }
    }
}

impl From<SavedLocation> for Location {
    fn from(stored: SavedLocation) -> Self {
        match stored {
            SavedLocation::Disk(path) => Self::Disk(path),
            SavedLocation::BuiltIn(path) => Self::BuiltIn(path),
            SavedLocation::Packed(path) if let Some(zip) = zip_around(&path) => {
                Self::InZip(path, zip)
            }
            SavedLocation::Memory(path) | SavedLocation::Packed(path) => {
                Self::Memory(path, Arc::default())
            }
        }
    }
}
