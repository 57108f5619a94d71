//! The levels and talks that are built into the binary, as `build.rs` last copied them.

use include_dir::{Dir, include_dir};

pub(crate) static ASSETS: Dir = include_dir!("$OUT_DIR/assets");

/// The bytes of a built-in file, by its path under `assets/`.
pub(crate) fn file(path: impl AsRef<std::path::Path>) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(include_dir::File::contents)
}
