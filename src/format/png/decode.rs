//! Turns a file of any picture codec into upright pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, Limits, metadata::Orientation};

use crate::{
    format::{MAX_FILE_BYTES, ReadResult, Reading},
    maze::MAX_SIDE,
};

/// The result has at least one pixel, and no side past [`MAX_SIDE`].
pub(super) fn decode(reading: &Reading, bytes: &[u8]) -> ReadResult<DynamicImage> {
    let damaged = |why: &dyn ToString| {
        let why = why.to_string();
        let why = why.lines().next().unwrap_or_default();
        reading.error(format!("this is no whole PNG, JPEG, BMP, GIF, WebP or PGM picture: {why}"))
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut reader = reader.map_err(|error| damaged(&error))?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_FILE_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| damaged(&error))?;

    let (width, height) = decoder.dimensions();
    // A picture may have several pixels to a cell, so a window looks at one past its own limit.
    let most_pixels = (2 * reading.max_side() as u64).pow(2);
    if width.max(height) > MAX_SIDE.into() || u64::from(width) * u64::from(height) > most_pixels {
        return Err(reading.too_large());
    }
    if decoder.total_bytes() > MAX_FILE_BYTES {
        let message = "the picture unpacks to more than 1 GiB; save it with 8 bits a channel";
        return Err(reading.error(message).finally());
    }
    if width.min(height) == 0 {
        return Err(damaged(&"it has no pixels"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?;
    image.apply_orientation(orientation);
    Ok(image)
}
