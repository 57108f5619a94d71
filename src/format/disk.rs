//! Files on disk: bounded reading, safe saving, and what a file's name means.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use super::{Diagnostic, ReadOptions, inspect};
use crate::maze::Header;

pub(crate) const MAX_FILE_BYTES: u64 = 1 << 30;

/// Longer input gets a look at this much of it first, which may spare reading the rest.
const PREVIEW_BYTES: u64 = 1 << 24;

pub(super) const NOT_ORDINARY: &str = "it is not an ordinary file";

/// The bytes of a file.
///
/// # Errors
/// If it cannot be read, or is past a limit.
pub(crate) fn load(path: &Path, options: &ReadOptions) -> Result<Vec<u8>, Diagnostic> {
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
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

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
/// It follows a symbolic link and keeps the file's permissions.
///
/// # Errors
/// If the file is read-only or not an ordinary file, or its folder cannot be written.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| match fs::read_link(path) {
        Ok(missing_target) => path.with_file_name("").join(missing_target),
        Err(_) => path.to_owned(),
    });
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other(NOT_ORDINARY));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // `create_new` gives the usual permissions, where a temporary file's would be private.
    let mut beside = tempfile::Builder::new()
        .make_in(path.with_file_name("."), |beside| File::create_new(beside))?;
    if let Some(old) = old {
        beside.as_file().set_permissions(old.permissions())?;
    }
    beside.as_file_mut().write_all(bytes)?;
    beside.as_file().sync_all()?;
    beside.persist(&path)?;
    Ok(())
}

/// In lower case; empty if there is none.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The name under which progress is kept: the `id` key, or else the file's name without a leading
/// number, so that renumbering a pack loses nothing.
pub(crate) fn level_id(header: &Header, path: &Path) -> String {
    header.id.clone().unwrap_or_else(|| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let unnumbered = stem.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = unnumbered.trim_start_matches(['-', '_', '.', ' ']);
        if name.is_empty() || unnumbered == stem { &stem } else { name }.to_owned()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_survives_renumbering() {
        let id = |path| level_id(&Header::default(), Path::new(path));
        assert_eq!(id("1-doors/03-the-long-way.maze"), "the-long-way");
        assert_eq!(id("12 gate 2.maze"), "gate 2");
        assert_eq!(id("07.maze"), "07");
        let header = Header { id: Some("kept".into()), ..Header::default() };
        assert_eq!(level_id(&header, Path::new("01-other.maze")), "kept");
    }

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

    #[cfg(unix)]
    #[test]
    fn saving_follows_a_link_and_keeps_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real.maze"), folder.path().join("link.maze"));
        symlink("real.maze", &link).unwrap();
        save(&link, b"old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

        fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
        assert!(save(&link, b"newer").is_err());
        assert_eq!(fs::read(&real).unwrap(), b"new");
    }
}
