//! The copy of `assets/` that is built into the binary.

use include_dir::{Dir, include_dir};

pub static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The bytes of a built-in file, by its path under `assets/`.
pub fn file(path: impl AsRef<std::path::Path>) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(include_dir::File::contents)
}
