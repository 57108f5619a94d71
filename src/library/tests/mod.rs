//! The library, in memory. See `pack/tests` for what needs a real disk, such as links.

mod failing_writes;
mod save_file;

use super::*;
use crate::files::{self, memory::Memory};

fn folders() -> GameFolders {
    let assets = Location::BuiltIn("".into());
    GameFolders { assets, data: "data".into(), downloads: "downloads".into() }
}

fn open_save() -> SaveFile {
    SaveFile::open(&folders().data)
}
