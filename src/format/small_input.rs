//! Reads an input that is no maze, up to a limit.

use std::io::{self, Read};
use std::path::Path;

use super::{Diagnostic, ReadResult};

/// What messages call standard input.
pub(crate) const STDIN: &str = "<stdin>";

/// The bytes of a file or stream that is no maze, and has at most so many mebibytes.
pub(crate) fn load_limited(
    name: &Path,
    stream: io::Result<impl Read>,
    mebibytes: u64,
) -> ReadResult<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = stream.and_then(|stream| stream.take((mebibytes << 20) + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Diagnostic::unreadable(name, &error))? as u64 > mebibytes << 20 {
        return Err(too_long(name, &format!("{mebibytes} MiB")));
    }
    Ok(bytes)
}

pub(super) fn too_long(path: &Path, limit: &str) -> Diagnostic {
    Diagnostic::in_file(path, t!("format-input-too-large", limit = limit))
}
