//! Replaces a file whole or not at all: writes a temporary file beside it, syncs that, and renames.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use crate::files::error;

/// Shared by the saves that are under way.
static SAVING: RwLock<()> = RwLock::new(());

/// The waits between tries at a file that is held, in milliseconds.
const PAUSES: [u64; 8] = [5, 10, 25, 50, 100, 250, 500, 1_000];

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
/// It follows a symbolic link and keeps the file's permissions.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let _saving = SAVING.read();
    replace_on(&mut RealSystem, path, bytes)
}

/// Waits for the saves that are under way, and holds back new ones until the result is dropped.
/// A process that ends meanwhile leaves no temporary file.
#[must_use]
pub(crate) fn pause_writes() -> impl Sized {
    SAVING.write().unwrap_or_else(PoisonError::into_inner)
}

/// The calls that fail in their own way on some systems, and which tests therefore replace.
pub(super) trait SystemCalls {
    /// The errors of a rename while another program has either file open, as a virus scanner or an
    /// indexer briefly has: Windows' "access denied", "sharing violation" and "lock violation".
    const HELD: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

    /// On macOS this asks the drive itself to flush, which a network share cannot.
    fn sync_fully(&mut self, file: &File) -> io::Result<()> {
        file.sync_all()
    }

    fn sync_plainly(&mut self, file: &File) -> io::Result<()> {
        #[cfg(unix)]
        return Ok(rustix::fs::fsync(file)?);
        #[cfg(not(unix))]
        file.sync_data()
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn pause(&mut self, milliseconds: u64) {
        thread::sleep(Duration::from_millis(milliseconds));
    }
}

struct RealSystem;

impl SystemCalls for RealSystem {}

/// Says beforehand what would stop [`replace`], as far as that can be told without writing.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    target_of(path).map(drop)
}

/// Where a path's links lead, and the file that is there.
fn target_of(path: &Path) -> io::Result<(PathBuf, Option<fs::Metadata>)> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| match fs::read_link(path) {
        Ok(missing_target) => path.with_file_name("").join(missing_target),
        Err(_) => path.to_owned(),
    });
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(error::not_ordinary());
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(error::read_only());
    }
    if !path.with_file_name(".").is_dir() {
        return Err(error::no_folder());
    }
    Ok((path, old))
}

pub(super) fn replace_on(
    system: &mut impl SystemCalls,
    path: &Path,
    bytes: &[u8],
) -> io::Result<()> {
    let (path, old) = target_of(path)?;
    // `create_new` gives the usual permissions, where a temporary file's would be private.
    let mut beside = tempfile::Builder::new()
        .make_in(path.with_file_name("."), |beside| File::create_new(beside))?;
    if let Some(old) = old {
        or_if_unsupported(beside.as_file().set_permissions(old.permissions()), || Ok(()))?;
    }
    beside.as_file_mut().write_all(bytes)?;
    // A share may report a full disk only now, so no other error is passed over.
    or_if_unsupported(system.sync_fully(beside.as_file()), || {
        or_if_unsupported(system.sync_plainly(beside.as_file()), || Ok(()))
    })?;
    let mut beside = beside.into_temp_path();
    rename_once_free(system, &beside, &path)?;
    beside.disable_cleanup(true);
    Ok(())
}

/// Falls back on `instead` where the file system does not have the call at all.
fn or_if_unsupported(
    result: io::Result<()>,
    instead: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    result.or_else(|error| {
        // `ErrorKind` has no name for these two.
        #[cfg(unix)]
        if let Some(rustix::io::Errno::NOTSUP | rustix::io::Errno::NOTTY) =
            rustix::io::Errno::from_io_error(&error)
        {
            return instead();
        }
        match error.kind() {
            ErrorKind::Unsupported | ErrorKind::InvalidInput => instead(),
            _ => Err(error),
        }
    })
}

fn rename_once_free<S: SystemCalls>(system: &mut S, from: &Path, to: &Path) -> io::Result<()> {
    for pause in PAUSES {
        match system.rename(from, to) {
            Err(error) if error.raw_os_error().is_some_and(|code| S::HELD.contains(&code)) => {
                system.pause(pause);
            }
            result => return result,
        }
    }
    system.rename(from, to)
}
