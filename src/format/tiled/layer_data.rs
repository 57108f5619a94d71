//! Counts a layer's tiles without keeping them.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{format::diagnostic::quoted, words::count};

const BYTES_PER_TILE: usize = 4;

/// Tidies a layer's text, and checks that it holds exactly `cells` tiles.
pub(crate) fn check(
    text: &mut String,
    encoding: &str,
    compression: Option<&str>,
    cells: usize,
) -> Result<(), String> {
    text.retain(|c| !c.is_whitespace());
    let found = match (encoding, compression) {
        ("csv", None) => {
            text.truncate(text.trim_end_matches(',').len());
            if let Some(odd) = text.split_terminator(',').find(|tile| tile.parse::<u32>().is_err())
            {
                return Err(format!(
                    "found {} in this layer; expected a tile's number",
                    quoted(odd)
                ));
            }
            text.split_terminator(',').count()
        }
        ("base64", _) => {
            let length = unpacked_length(text, compression, (cells + 1) * BYTES_PER_TILE);
            length.map_err(|error| format!("this layer cannot be unpacked: {error}"))?
                / BYTES_PER_TILE
        }
        _ => return Err("expected this layer to be stored as CSV, Base64 or XML".into()),
    };
    if found == cells {
        return Ok(());
    }
    let found = if found > cells { "too many tiles".into() } else { count(found, "tile") };
    Err(format!("this layer has {found}; expected one for each of {}", count(cells, "cell")))
}

/// Stops at `most` bytes, however much more is packed.
fn unpacked_length(text: &str, compression: Option<&str>, most: usize) -> io::Result<usize> {
    let packed = &BASE64_STANDARD.decode(text).map_err(io::Error::other)?[..];
    let unpacked: Box<dyn Read> = match compression {
        None => Box::new(packed),
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(packed)),
        Some("zstd") => Box::new(zstd::Decoder::with_buffer(packed)?),
        Some(_) => return Err(io::Error::other("expected zlib, gzip or zstd compression")),
    };
    io::copy(&mut unpacked.take(most as u64), &mut io::sink()).map(|length| length as usize)
}
