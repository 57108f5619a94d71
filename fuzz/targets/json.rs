//! Any bytes, read as a JSON object with a grid.

#![no_main]

use maze_rescue::format::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    maze_rescue_fuzz::check_text(Format::Json, "fuzz.json", bytes);
});
