//! Any bytes, read as a Tiled map. What follows a NUL is the file `part` beside it.

#![no_main]

use std::{fs, sync::LazyLock};

use maze_rescue::format::{self, MazeFormat};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

/// Whether a text names no file but `part`, so that a run depends on its input alone.
fn keeps_to_itself(bytes: &[u8]) -> bool {
    let text = format::decode_lossy(bytes);
    let mut rests = ["source", "template"].into_iter().flat_map(|word| text.split(word).skip(1));
    let endings = [r#"="part""#, r#"":"part""#, ">"];
    // JSON can spell a key with escapes.
    !text.contains("\\u") && rests.all(|rest| endings.iter().any(|it| rest.starts_with(it)))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut files = bytes.splitn(2, |&byte| byte == 0);
    let (map, part) = (files.next().unwrap_or_default(), files.next().unwrap_or_default());
    if !keeps_to_itself(map) || !keeps_to_itself(part) {
        return;
    }
    if format::decode_lossy(map).contains("part") {
        fs::write(FOLDER.path().join("part"), part).unwrap();
    }
    maze_rescue_fuzz::check_maze(Some(MazeFormat::Tiled), &FOLDER.path().join("fuzz.tmx"), map);
});
