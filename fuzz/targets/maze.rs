//! Any bytes are refused or give a sound level, which survives being saved.

#![no_main]

use std::path::Path;

use maze_rescue::{
    format::{self, Format, ReadOptions, Target},
    lint,
};
use strum::VariantArray;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A map can name other files, and a run should depend on its input alone.
    if ["source", "template"].iter().any(|word| format::decode(bytes).contains(word)) {
        return;
    }
    let name = Path::new("fuzz.maze");
    for format in Format::VARIANTS.iter().copied().map(Some).chain([None]) {
        let options = ReadOptions { format, target: Target::Editor, ..ReadOptions::default() };
        let Ok(loaded) = format::read_bytes(name, bytes, &options) else { continue };
        let (level, maze) = (&loaded.level, &loaded.level.maze);
        let mut marks = maze.hostages.iter().chain([&maze.player, &maze.rescuer]);
        assert!(marks.all(|&mark| maze.size().contains(mark)));
        lint::of_layout(level);

        let written = format::write(level, name).unwrap();
        let options = ReadOptions { format: None, ..options };
        let again = format::read_bytes(name, &written.bytes, &options).unwrap().level;
        assert!(again.maze == *maze || !written.losses.is_empty());
    }
});
