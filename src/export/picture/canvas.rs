//! The size that a picture is asked for in.

use std::str::FromStr;

/// In pixels. Four panes still fit the smallest, and the largest takes 256 MB.
const MIN_SIDE: u32 = 128;
pub(super) const MAX_SIDE: u32 = 8_192;

/// A picture's size in pixels. With no height, it is as tall as the maze needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub width: u32,
    pub height: Option<u32>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { width: 1280, height: None }
    }
}

impl FromStr for Canvas {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |part: &str| match part.trim().parse::<u128>() {
            Err(_) => Err("expected WIDTH or WIDTHxHEIGHT in pixels, such as 1920x1080"),
            Ok(side) if (MIN_SIDE.into()..=MAX_SIDE.into()).contains(&side) => Ok(side as u32),
            Ok(_) => Err("a picture has from 128 to 8,192 pixels a side"),
        };
        Ok(match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => Self { width: side(width)?, height: Some(side(height)?) },
            None => Self { width: side(text)?, height: None },
        })
    }
}
