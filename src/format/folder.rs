//! Which of a folder's files are its levels, and in what order they come.

use std::path::Path;

use super::{
    Format, ReadOptions, Target, decode_lossy, detect,
    disk::{extension, is_special},
    inspect, likeness, png,
};

/// What the texts that come with a pack are called.
pub(crate) const NOTICES: [&str; 5] = ["readme", "license", "licence", "copying", "credits"];

/// Sorts names as people do: every run of digits is a number, and case is ignored.
pub(crate) fn name_order(name: &str) -> impl Ord + use<> {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    // A number of any length sorts where a digit does, and then by its length and its digits.
    let key = |run: &[char]| {
        if run[0].is_ascii_digit() {
            let digits: String = run.iter().skip_while(|&&digit| digit == '0').collect();
            ('0', digits.len(), digits)
        } else {
            (run[0], 0, String::new())
        }
    };
    // The name itself settles `01` against `1`, so the order never depends on the disk's.
    (runs.map(key).collect::<Vec<_>>(), name.to_owned())
}

/// Whether a file's name is that of a hidden file, or of an editor's backup or lock.
pub(crate) fn is_passed_over(name: &str) -> bool {
    name.starts_with(['.', '#', '~'])
}

/// Whether a file in a folder may be a level, told without opening it.
pub(crate) fn is_maze_path(path: &Path) -> bool {
    const EXTENSIONS: [&str; 8] = ["maze", "txt", "csv", "in", "lay", "map", "png", "tmx"];
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = extension(path);
    let is_note = extension == "txt" && NOTICES.iter().any(|note| stem.starts_with(note));
    let is_tileset_picture = extension == "png" && path.with_extension("tsx").exists();
    EXTENSIONS.contains(&&*extension)
        && !is_passed_over(&stem)
        && !is_note
        && !is_tileset_picture
        && !is_special(path)
}

/// Whether a file in a folder is a level, whole or broken, and not the prose, artwork or data
/// beside them. `read` is called only where the name does not settle it. A file that it cannot read
/// counts, so that the reason is shown.
pub(crate) fn is_level(path: &Path, read: impl FnOnce() -> Option<Vec<u8>>) -> bool {
    is_maze_path(path)
        && (is_always_a_level(path) || read().is_none_or(|bytes| holds_a_level(path, &bytes)))
}

/// Whether its name alone says that a file is meant as a level.
pub(crate) fn is_always_a_level(path: &Path) -> bool {
    matches!(&*extension(path), "maze" | "tmx")
}

fn holds_a_level(path: &Path, bytes: &[u8]) -> bool {
    let options = ReadOptions { target: Target::Window, ..ReadOptions::default() };
    if detect::binary(path, bytes) == Some(Format::Png) {
        return png::shows_a_maze(path, bytes, &options);
    }
    // Most levels are told at a glance, which spares reading them twice.
    let text = decode_lossy(bytes);
    likeness::is_plainly_a_maze(detect::sample(&text)) || {
        // One in the wrong encoding is a level all the same, with an error to show.
        let read = inspect(path, text.as_bytes(), &options);
        let maze = read.loaded.filter(|_| read.errors.is_empty()).map(|it| it.level.maze);
        // A few small numbers always read as some maze, but seldom as one with a way to go.
        maze.is_some_and(|maze| !maze.blocks(maze.rescuer) && !maze.has_hostage(maze.rescuer))
    }
}

#[cfg(test)]
mod tests;
