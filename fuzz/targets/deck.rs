//! Any text is refused or gives a deck that can be shown.

#![no_main]

use std::path::Path;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A deck can name other files, and a run should depend on its input alone.
    if ["file", "source", "template"].iter().any(|word| text.contains(word)) {
        return;
    }
    if let Ok(deck) = maze_rescue::deck::read_bytes(Path::new("fuzz.toml"), text.as_bytes()) {
        assert!(!deck.scenes.is_empty());
        assert!(deck.scenes.iter().all(|scene| !scene.pauses.is_empty()));
    }
});
