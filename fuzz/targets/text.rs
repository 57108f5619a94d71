//! Any bytes, read as the native format.

#![no_main]

use maze_rescue::format::MazeFormat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    maze_rescue_fuzz::check_text(MazeFormat::Text, "fuzz.maze", bytes);
});
