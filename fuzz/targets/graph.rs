//! Any bytes, read as each format of graph. What is read must come back from its DOT.

#![no_main]

use std::path::Path;

use maze_rescue::format::decode_lossy;
use maze_rescue::format::graph::{GraphFormat, detect, read, to_dot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = Path::new("fuzz");
    detect(name, &decode_lossy(bytes));
    for format in
        [GraphFormat::Dot, GraphFormat::Edges, GraphFormat::Adjacency, GraphFormat::Matrix]
    {
        match read(name, bytes, format, false) {
            Ok(loaded) => {
                let dot = to_dot(&loaded.graph);
                let again = read(name, dot.as_bytes(), GraphFormat::Dot, false);
                assert_eq!(again.map(|it| it.graph), Ok(loaded.graph), "{dot}");
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
