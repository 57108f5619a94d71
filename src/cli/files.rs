//! The one way in which commands write files. A file that is there is replaced only with `--force`,
//! and one that the command has read never is.

use std::{fs, io, path::Path};

use crate::format;

#[derive(clap::Args, Clone, Copy, Debug)]
pub(crate) struct Writer {
    /// Replace a file that exists, unless this command reads it
    #[arg(long)]
    force: bool,
}

impl Writer {
    /// For files that this very run has written.
    pub(crate) const REPLACING: Self = Self { force: true };

    /// Call it once the input is read and before the work, so that a refusal wastes no time.
    ///
    /// # Errors
    /// If the file may not be replaced, or plainly cannot be written.
    pub(crate) fn check(self, path: &Path) -> Result<(), String> {
        format::can_save(path).map_err(|error| unwritable(path, &error))?;
        let name = path.display();
        if format::was_read(path) {
            Err(format!("{name} is a file being read; write to another name"))
        } else if self.keeps(path) {
            Err(format!("{name} exists; write to another name, or add --force to replace it"))
        } else {
            Ok(())
        }
    }

    /// As [`Self::check`], for a folder that [`Self::write_into`] makes if it is not there.
    pub(crate) fn check_in_folder(self, path: &Path) -> Result<(), String> {
        if path.with_file_name(".").exists() { self.check(path) } else { Ok(()) }
    }

    /// Whether something is there that stays. A link that leads nowhere counts.
    pub(crate) fn keeps(self, path: &Path) -> bool {
        !self.force && path.symlink_metadata().is_ok()
    }

    /// Whole or not at all.
    ///
    /// # Errors
    /// As [`Self::check`], or if the writing fails.
    pub(crate) fn write(self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        self.check(path)?;
        format::save(path, bytes).map_err(|error| unwritable(path, &error))
    }

    /// Writes files into a folder, which is made if need be. If one is refused, none is written.
    ///
    /// # Errors
    /// As [`Self::write`].
    pub(crate) fn write_into(
        self,
        folder: &Path,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    ) -> Result<(), String> {
        files.iter().try_for_each(|(name, _)| self.check_in_folder(&folder.join(name)))?;
        for (name, bytes) in files {
            let path = folder.join(name);
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.map_err(|error| unwritable(&path, &error))?;
            self.write(&path, bytes.as_ref())?;
        }
        Ok(())
    }
}

fn unwritable(path: &Path, error: &io::Error) -> String {
    format!("{}: cannot be written: {error}", path.display())
}
