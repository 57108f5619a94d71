//! Any bytes, read as pyamaze's CSV.

#![no_main]

use maze_rescue::format::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    maze_rescue_fuzz::check_text(Format::Pyamaze, "fuzz.csv", bytes);
});
