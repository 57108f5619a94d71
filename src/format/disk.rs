//! Files on disk: bounded reading, and what a file's name means.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use same_file::Handle;

use super::{Diagnostic, ReadOptions, inspect};

pub(crate) const MAX_FILE_BYTES: u64 = 1 << 30;

/// What messages call standard input.
pub(crate) const STDIN: &str = "<stdin>";

/// Longer input gets a look at this much of it first, which may spare reading the rest.
const PREVIEW_BYTES: u64 = 1 << 24;

pub(super) const NOT_ORDINARY: &str = "it is not an ordinary file";

/// Every file that has been opened, whichever reader asked for it.
static OPENED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Opens a file to read it, and notes that for [`was_read`].
pub(crate) fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    OPENED.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into());
    Ok(file)
}

/// Whether this process has read a file: by any name or link, or as its standard input.
pub(crate) fn was_read(path: &Path) -> bool {
    // Comparing opens both, which on a pipe would wait.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    let mut read = Handle::stdin().into_iter().chain(opened.iter().filter_map(|it| handle(it)));
    handle(path).is_some_and(|file| read.any(|other| other == file))
}

/// The bytes of a file.
///
/// # Errors
/// If it cannot be read, or is past a limit.
pub(crate) fn load(path: &Path, options: &ReadOptions) -> Result<Vec<u8>, Diagnostic> {
    let file = open(path).map_err(|error| unreadable(path, &error))?;
    let length = file.metadata().map_err(|error| unreadable(path, &error))?.len();
    if length > MAX_FILE_BYTES {
        return Err(too_long(path));
    }
    load_stream(path, file, options)
}

/// As [`load`], for a file that another one names. Nobody is at the other end of a pipe that only a
/// file asks for, so opening it would wait for ever.
///
/// # Errors
/// As [`load`], or if it is no ordinary file.
pub(crate) fn load_named(path: &Path, options: &ReadOptions) -> Result<Vec<u8>, Diagnostic> {
    if is_special(path) {
        return Err(unreadable(path, &io::Error::other(NOT_ORDINARY)));
    }
    load(path, options)
}

/// The bytes of a file or stream that is no maze, and has at most so many mebibytes.
///
/// # Errors
/// If it cannot be read, or is longer.
pub(crate) fn load_any(
    name: &Path,
    stream: io::Result<impl Read>,
    mebibytes: u64,
) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    let read = stream.and_then(|stream| stream.take((mebibytes << 20) + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(name, &error))? as u64 > mebibytes << 20 {
        let message = format!("the input is too large; the limit is {mebibytes} MiB");
        return Err(Diagnostic::new(name.display().to_string(), message));
    }
    Ok(bytes)
}

/// Up to `most` bytes of an ordinary file, whatever they hold.
pub(crate) fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    if is_special(path) {
        return Err(io::Error::other(NOT_ORDINARY));
    }
    let mut bytes = Vec::new();
    open(path)?.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

/// Whether something is there that is no ordinary file: a pipe, a socket, a device or a folder.
pub(crate) fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// The bytes of a stream, which may be endless.
///
/// # Errors
/// As [`load`].
pub(crate) fn load_stream(
    name: &Path,
    mut stream: impl Read,
    options: &ReadOptions,
) -> Result<Vec<u8>, Diagnostic> {
    let mut read = |bytes: &mut Vec<u8>, most: u64| {
        // Untouched pages cost nothing, and the buffer never has to move or overshoot the limit.
        let _ = bytes.try_reserve_exact(most as usize);
        let count = stream.by_ref().take(most).read_to_end(bytes);
        count.map(|count| count as u64 == most).map_err(|error| unreadable(name, &error))
    };
    let mut bytes = Vec::new();
    if read(&mut bytes, PREVIEW_BYTES)? {
        let errors = inspect(name, &bytes, options).errors;
        if errors.iter().any(|error| error.is_final) {
            return Err(Diagnostic::first_of(errors));
        }
        if read(&mut bytes, MAX_FILE_BYTES - PREVIEW_BYTES + 1)? {
            return Err(too_long(name));
        }
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::new(path.display().to_string(), format!("cannot be read: {error}"))
}

fn too_long(path: &Path) -> Diagnostic {
    Diagnostic::new(path.display().to_string(), "the input is too large; the limit is 1 GiB")
}

pub(crate) fn is_deck_path(path: &Path) -> bool {
    extension(path) == "toml"
}

pub(crate) fn is_zip_path(path: &Path) -> bool {
    extension(path) == "zip"
}

/// In lower case; empty if there is none.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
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
