//! Any text is refused or gives a deck that can be shown.

#![no_main]

use std::path::Path;

use maze_rescue::{deck, graph::MazeOrGraph};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if text.contains("file") || text.contains("![") || maze_rescue_fuzz::names_a_file(text) {
        return;
    }
    match deck::read_bytes(Path::new("fuzz.toml"), text.as_bytes()) {
        Ok(deck) => {
            assert!(!deck.scenes.is_empty());
            for scene in &deck.scenes {
                assert!(!scene.pauses.is_empty());
                if let Some(level) = scene.subject.as_ref().and_then(MazeOrGraph::level) {
                    assert!(!level.maze.hostages.is_empty());
                    maze_rescue_fuzz::check_level(level);
                }
            }
        }
        Err(error) => maze_rescue_fuzz::check_error(&error),
    }
});
