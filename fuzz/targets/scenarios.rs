//! Any bytes are refused or give scenarios inside the map.

#![no_main]

use std::path::Path;

use maze_rescue::{format::scenarios, maze::Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let size = Size::new(2, 3);
    match scenarios::read(Path::new("fuzz.scen"), bytes, size) {
        Ok(scenarios) => {
            assert!(!scenarios.is_empty());
            assert!(scenarios.iter().all(|it| size.contains(it.start) && size.contains(it.goal)));
        }
        Err(error) => maze_rescue_fuzz::check_error(&error),
    }
});
