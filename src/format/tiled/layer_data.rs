//! The tile numbers of a layer, however they are stored.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::element::XmlElement;
use crate::format::{MazeReader, ReadResult};
use crate::words::quoted;

/// The bits of a tile's number that do not flip or turn it.
pub(super) const NUMBER_BITS: u32 = (1 << 28) - 1;

/// Exactly `cells` numbers.
pub(super) fn numbers(file: &MazeReader, data: &XmlElement, cells: usize) -> ReadResult<Vec<u32>> {
    let error = |message: String| file.error_at(data.at, message);
    let numbers: Vec<u32> = match (data.get("encoding"), data.get("compression")) {
        (None | Some("csv"), None) => {
            let odd = |it| t!("tiled-bad-tile-number", found = quoted(it));
            let text = data.text.trim_end_matches(|c: char| c == ',' || c.is_whitespace());
            let all = text.split_terminator(',').map(str::trim).take(cells + 1);
            all.map(|it| it.parse().map_err(|_| error(odd(it)))).collect::<Result<_, _>>()?
        }
        (Some("base64"), compression) => {
            let bytes = unpacked(&data.text, compression, 4 * (cells as u64 + 1))
                .map_err(|why| error(t!("tiled-not-unpacked", why = why)))?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
        _ => return Err(error(t!("tiled-unknown-encoding"))),
    };
    if numbers.len() == cells {
        return Ok(numbers.into_iter().map(|it| it & NUMBER_BITS).collect());
    }
    Err(error(match numbers.len() {
        found if found > cells => t!("tiled-too-many-tiles", cells = cells),
        found => t!("tiled-too-few-tiles", found = found, cells = cells),
    }))
}

/// Stops at `most` bytes, however much more is packed.
fn unpacked(text: &str, compression: Option<&str>, most: u64) -> io::Result<Vec<u8>> {
    let text: String = text.split_whitespace().collect();
    let packed = &BASE64_STANDARD.decode(text).map_err(io::Error::other)?[..];
    let unpacked: Box<dyn Read> = match compression {
        None => Box::new(packed),
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(packed)),
        Some("zstd") => Box::new(zstd::Decoder::with_buffer(packed)?),
        Some(_) => return Err(io::Error::other(t!("tiled-unknown-compression"))),
    };
    let mut bytes = Vec::new();
    unpacked.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
