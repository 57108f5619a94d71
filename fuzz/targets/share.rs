//! Any code is refused or opens, and what opens can be shared again.

#![no_main]

use std::io::Write;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, write::ZlibEncoder};
use maze_rescue::format::share::{self, SharedContent};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = share::decode(text);
    // A checksum guards the parser, so the text is also packed properly.
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(text.as_bytes()).unwrap();
    let code = format!("mr1={}", BASE64_URL_SAFE_NO_PAD.encode(encoder.finish().unwrap()));
    let Ok(shared) = share::decode(&code) else { return };
    let Some(level) = shared.level() else { return };
    maze_rescue_fuzz::check_level(level);
    if let SharedContent::Comparison { algorithms, .. } = &shared {
        assert!(algorithms.len() <= 4);
    }
    let Ok(code) = share::encode(&shared) else { return };
    let again = share::decode(&code).unwrap();
    assert_eq!(again.level().unwrap().maze, level.maze);
    assert_eq!(share::encode(&again), Ok(code));
});
