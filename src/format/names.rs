//! File names, compared as a Mac's disk does. What is found there is then found in its ZIP too, and
//! on every other system.

use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// Equal for names that differ only in case, or in how their accents are stored.
pub(crate) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// A path below `root`, with each of its names spelt as `list` has it in that folder. A name that is
/// there exactly, or not at all, stays as it is.
pub(crate) fn find_path(root: &Path, path: &Path, list: impl Fn(&Path) -> Vec<PathBuf>) -> PathBuf {
    let name_of = |path: &Path| path.file_name().map(|name| folded(&name.to_string_lossy()));
    path.components().fold(root.into(), |folder: PathBuf, part| {
        let exact = folder.join(part);
        let Component::Normal(name) = part else { return exact };
        let wanted = name_of(&exact);
        let alike = list(&folder).into_iter().filter(|other| name_of(other) == wanted);
        let names = alike.filter_map(|other| other.file_name().map(ToOwned::to_owned));
        names.min_by_key(|it| (it != name, it.clone())).map_or(exact, |it| folder.join(it))
    })
}

/// A file's name without its extension. The full stop in `Mr. Fox` begins none.
pub(crate) fn stem_of(name: &str) -> &str {
    let parts = name.rsplit_once('.').filter(|(stem, end)| !stem.is_empty() && !end.contains(' '));
    parts.map_or(name, |(stem, _)| stem)
}
