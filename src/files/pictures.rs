//! What the readers of mazes and of art both ask of a picture.

use std::io::Cursor;

use image::ImageReader;

/// Its width and height from its header alone, however large they are. None if it is no picture.
pub(crate) fn picture_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    reader.no_limits();
    reader.into_dimensions().ok()
}
