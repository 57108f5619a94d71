//! The chunks of a WAV file. `hound` decodes the samples, but it knows neither the byte that pads a
//! chunk of odd size nor the sizes that a program writes into a pipe.

/// A program that cannot go back to write the true size puts 0, or about 2 or 4 GiB.
const LEAST_UNKNOWN_SIZE: usize = 0x7f00_0000;
/// The format tag that says that the real one comes later in the chunk.
const EXTENSIBLE: [u8; 2] = [0xfe, 0xff];

/// A WAV file of just these two chunks.
pub(super) fn wav_bytes(format: &[u8], data: &[u8]) -> Vec<u8> {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    chunk(b"RIFF", &[&b"WAVE"[..], &chunk(b"fmt ", format), &chunk(b"data", data)].concat())
}

/// The same sound in the simplest form, with true sizes. None if it is cut off, or is no WAV file.
pub(super) fn simplify(wav: &[u8]) -> Option<Vec<u8>> {
    let mut rest = wav.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"WAVE")?;
    let mut format = None;
    loop {
        let (name, size, body) = header(rest)?;
        match name {
            b"fmt " => format = body.get(..size),
            b"data" => {
                let mut simple = *format?.first_chunk::<16>()?;
                if simple.starts_with(&EXTENSIBLE) {
                    simple[..2].copy_from_slice(format?.get(24..26)?);
                }
                let frame = u16::from_le_bytes([simple[12], simple[13]]).into();
                return Some(wav_bytes(&simple, samples(body, size, frame)?));
            }
            _ => {}
        }
        rest = body.get(size..)?;
        // Some programs leave the padding out.
        if size % 2 == 1 && !rest.first()?.is_ascii_alphabetic() {
            rest = &rest[1..];
        }
    }
}

/// A chunk's name and size, and all that follows them.
fn header(bytes: &[u8]) -> Option<(&[u8; 4], usize, &[u8])> {
    let (name, rest) = bytes.split_first_chunk()?;
    let (size, rest) = rest.split_first_chunk()?;
    Some((name, u32::from_le_bytes(*size) as usize, rest))
}

/// The whole frames of a data chunk.
fn samples(body: &[u8], size: usize, frame: usize) -> Option<&[u8]> {
    let is_chunk = |(name, size, rest): (&[u8; 4], usize, &[u8])| {
        name.iter().all(|it| (b' '..=b'~').contains(it)) && size <= rest.len()
    };
    // A sound that is really empty may have tags after it.
    let is_piped = size >= LEAST_UNKNOWN_SIZE || size == 0 && !header(body).is_some_and(is_chunk);
    let data = match body {
        // As a sample of 8 bits, the padding would be a loud click.
        [data @ .., 0] if is_piped && data.len() % 2 == 1 && frame == 1 => data,
        _ if is_piped => body,
        _ => body.get(..size)?,
    };
    Some(&data[..data.len() - data.len().checked_rem(frame)?])
}
