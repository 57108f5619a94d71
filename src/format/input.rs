//! Turns a stream into bytes, within limits. The stream may be endless, so a limit is checked while
//! reading and not after.

use std::io::{self, Read};
use std::path::Path;

use super::{Diagnostic, ReadOptions, ReadResult, inspect, small_input::too_long};
use crate::files;

pub(crate) const MAX_FILE_BYTES: u64 = 1 << 30;

/// This much of a long input is read and checked first, so that hopeless input is refused early.
const PREVIEW_BYTES: u64 = 1 << 24;

/// The bytes of a maze file that the user has named, which may be a pipe.
pub(crate) fn load(path: &Path, options: &ReadOptions) -> ReadResult<Vec<u8>> {
    load_opened(path, files::device().open(path), options)
}

/// The bytes of a maze file that another file names, which must be an ordinary one.
pub(crate) fn load_referenced(path: &Path, options: &ReadOptions) -> ReadResult<Vec<u8>> {
    load_opened(path, files::device().open_ordinary(path), options)
}

fn load_opened(
    path: &Path,
    file: io::Result<impl Read>,
    options: &ReadOptions,
) -> ReadResult<Vec<u8>> {
    let file = file.map_err(|error| Diagnostic::unreadable(path, &error))?;
    if files::size(path) > MAX_FILE_BYTES {
        return Err(too_long(path, "1 GiB"));
    }
    load_stream(path, file, options)
}

/// The bytes of a stream, which may be endless.
pub(crate) fn load_stream(
    name: &Path,
    mut stream: impl Read,
    options: &ReadOptions,
) -> ReadResult<Vec<u8>> {
    let mut read = |bytes: &mut Vec<u8>, most: u64| {
        // Untouched pages cost nothing, and the buffer never has to move or overshoot the limit.
        let _ = bytes.try_reserve_exact(most as usize);
        let count = stream.by_ref().take(most).read_to_end(bytes);
        count.map(|count| count as u64 == most).map_err(|why| Diagnostic::unreadable(name, &why))
    };
    let mut bytes = Vec::new();
    if read(&mut bytes, PREVIEW_BYTES)? {
        let is_maze = super::graph_format(name, &bytes, options).is_none();
        let errors = if is_maze { inspect(name, &bytes, options).errors } else { Vec::new() };
        if errors.iter().any(|error| error.is_fatal) {
            return Err(Diagnostic::first_of(errors));
        }
        if read(&mut bytes, MAX_FILE_BYTES - PREVIEW_BYTES + 1)? {
            return Err(too_long(name, "1 GiB"));
        }
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_stream_is_refused_early() {
        for (byte, word) in [(b'0', "16,384"), (b'#', "16,384"), (0, "not text")] {
            let mut stream = io::repeat(byte).take(u64::MAX);
            let error = load_stream(Path::new("-"), &mut stream, &ReadOptions::default());
            assert!(error.unwrap_err().message.contains(word));
            assert_eq!(u64::MAX - stream.limit(), PREVIEW_BYTES);
        }
        let rows = format!("2 2\n{}", "0 0\n".repeat(PREVIEW_BYTES as usize / 4));
        let error = load_stream(Path::new("-"), rows.as_bytes(), &ReadOptions::default());
        assert!(error.unwrap_err().message.contains("too many cells"));
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
        assert!(load(file.path(), &ReadOptions::default()).unwrap_err().message.contains("1 GiB"));
    }
}
