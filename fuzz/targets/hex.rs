//! Any bytes, read as hex digits, one for each cell.

#![no_main]

use maze_rescue::format::MazeFormat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    maze_rescue_fuzz::check_text(MazeFormat::Hex, "fuzz.txt", bytes);
});
