//! The one way in which commands write files. A file that is there is replaced only with `--force`,
//! and one that the command has read never is.

use std::{fs, path::Path};

use super::disk::{Disk, check_writable};
use super::{Storage, WriteError, was_read};

/// Each command that writes has this among its arguments, so that `--force` means one thing.
#[derive(clap::Args, Clone, Copy, Debug)]
#[command(about = None, long_about = None)]
pub(crate) struct OutputWriter {
    /// Replace a file that exists, unless this command reads it
    #[arg(long)]
    force: bool,
}

impl OutputWriter {
    /// For files that this very run has written.
    pub(crate) const REPLACING: Self = Self { force: true };

    /// Call it once the input is read and before the work, so that a refusal wastes no time.
    pub(crate) fn check(self, path: &Path) -> Result<(), WriteError> {
        check_writable(path).map_err(|error| WriteError::Failed(path.into(), error))?;
        if was_read(path) {
            Err(WriteError::IsInput(path.into()))
        } else if self.must_keep(path) {
            Err(WriteError::Exists(path.into()))
        } else {
            Ok(())
        }
    }

    /// Like [`Self::check`], but the folder may be missing: [`Self::write_into`] makes it.
    pub(crate) fn check_in_folder(self, path: &Path) -> Result<(), WriteError> {
        if path.with_file_name(".").exists() { self.check(path) } else { Ok(()) }
    }

    /// Whether something is there that may not be replaced. A link that leads nowhere counts.
    pub(crate) fn must_keep(self, path: &Path) -> bool {
        !self.force && path.symlink_metadata().is_ok()
    }

    /// Whether a file has just these bytes already. Asking does not make it one of the inputs.
    pub(crate) fn is_up_to_date(path: &Path, bytes: &[u8]) -> bool {
        path.is_file() && fs::read(path).is_ok_and(|old| old == bytes)
    }

    /// Writes a file whole or not at all, into a folder that exists.
    pub(crate) fn write(self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        self.check(path).and_then(|()| write_checked(path, bytes))
    }

    /// Writes files into a folder, which is made if need be. If one is refused, none is written.
    pub(crate) fn write_into(
        self,
        folder: &Path,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    ) -> Result<(), WriteError> {
        files.iter().try_for_each(|(name, _)| self.check_in_folder(&folder.join(name)))?;
        files.iter().try_for_each(|(name, bytes)| {
            // On a disk that ignores case, an earlier one of these may have taken the name.
            let path = folder.join(name);
            self.check_in_folder(&path).and_then(|()| write_checked(&path, bytes.as_ref()))
        })
    }
}

fn write_checked(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    Disk.write(path, bytes).map_err(|error| WriteError::Failed(path.into(), error))
}
