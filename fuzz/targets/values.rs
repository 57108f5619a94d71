//! The values of flags: any text is refused, or gives a value in range that reads back as written.

#![no_main]

use std::{fmt::Debug, str::FromStr};

use maze_rescue::{
    PictureSize,
    maze::{Cell, NeighbourOrder, Size},
    rules::{format_moves, parse_moves},
};

fn reads_back<T: FromStr + ToString + PartialEq + Debug>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    assert_eq!(value.to_string().parse().ok().as_ref(), Some(&value));
    Some(value)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Cell>(text);
    if let Some(order) = reads_back::<NeighbourOrder>(text) {
        assert!("rdlu".chars().all(|letter| order.to_string().contains(letter)));
    }
    if let Some(size) = reads_back::<Size>(text) {
        assert!([size.rows, size.cols].iter().all(|side| (1..=16_384).contains(side)));
    }
    if let Ok(PictureSize { width, height }) = text.parse() {
        assert!(height.into_iter().chain([width]).all(|side| (128..=8_192).contains(&side)));
    }
    if let Ok(moves) = parse_moves(text) {
        assert!(moves.len() <= text.len());
        assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
    }
});
