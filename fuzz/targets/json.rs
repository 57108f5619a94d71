//! Any bytes, read as a JSON object with a grid.

#![no_main]

use maze_rescue::format::MazeFormat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    maze_rescue_fuzz::check_text(MazeFormat::Json, "fuzz.json", bytes);
});
