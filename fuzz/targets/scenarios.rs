//! Any bytes are refused or give scenarios inside the map.

#![no_main]

use std::path::Path;

use maze_rescue::{format::scenarios, maze::Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let size = Size::new(2, 3);
    for scenario in scenarios::read(Path::new("fuzz.scen"), bytes, size).unwrap_or_default() {
        assert!(size.contains(scenario.start) && size.contains(scenario.goal));
    }
});
