//! Any bytes are refused or give edits inside the maze.

#![no_main]

use std::path::Path;

use maze_rescue::{format::edits, maze::Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let size = Size::new(2, 3);
    match edits::read(Path::new("edits.txt"), bytes, size) {
        Ok(edits) => assert!(edits.iter().all(|edit| size.contains(edit.cell))),
        Err(error) => maze_rescue_fuzz::check_error(&error),
    }
});
