//! Any bytes, read as a grid of numbers.

#![no_main]

use maze_rescue::format::MazeFormat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    maze_rescue_fuzz::check_text(MazeFormat::Numbers, "fuzz.txt", bytes);
});
