//! Locations inside a ZIP.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::Location;
use crate::files::{self, PackArchive};
use crate::format::{
    Diagnostic,
    share::{self, SharedContent},
};

/// The ZIPs that are open, newest last. After a reload a pack's list comes back before its levels,
/// which find it here.
static OPEN: Mutex<Vec<Weak<OpenZip>>> = Mutex::new(Vec::new());

/// An open ZIP, or a pack that came by a link.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OpenZip {
    pub root: PathBuf,
    pub archive: Arc<PackArchive>,
}

fn note_open(zip: &Arc<OpenZip>) {
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    open.retain(|other| other.strong_count() > 0);
    open.push(Arc::downgrade(zip));
}

pub(super) fn zip_around(path: &Path) -> Option<Arc<OpenZip>> {
    let open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    open.iter().rev().filter_map(Weak::upgrade).find(|zip| path.starts_with(&zip.root))
}

impl Location {
    /// For a pack that came in a link.
    pub(crate) fn from_shared_pack(archive: Arc<PackArchive>) -> Self {
        Self::zip_root("shared pack".into(), archive)
    }

    pub(crate) fn zip_root(root: PathBuf, archive: Arc<PackArchive>) -> Self {
        let zip = Arc::new(OpenZip { root: root.clone(), archive });
        note_open(&zip);
        Self::InZip(root, zip)
    }

    /// Inside the ZIP that it is or lies in, if there is one.
    ///
    /// # Errors
    /// If that is damaged, past a limit, or not to be trusted.
    pub(crate) fn enter_zip(&self) -> Result<Self, Diagnostic> {
        let is_zip = |path: &&Path| {
            files::is_zip_path(path) && !files::is_folder(path) && files::exists(path)
        };
        let zip = match self {
            Self::Disk(path) if let Some(zip) = path.ancestors().find(is_zip) => {
                Self::Disk(zip.into())
            }
            Self::Memory(name, _) if files::is_zip_path(name) => self.clone(),
            _ if let Some(Ok(SharedContent::Pack(archive))) =
                self.share_code().map(share::decode) =>
            {
                return Ok(Self::from_shared_pack(archive));
            }
            _ => return Ok(self.clone()),
        };
        let bytes = zip.read(2 * files::MAX_PACK_BYTES + 1);
        let bytes = bytes.map_err(|why| Diagnostic::unreadable(zip.path(), &why))?;
        let archive = PackArchive::from_zip(&bytes).map_err(|why| zip.error(why))?;
        let inner = self.path().strip_prefix(zip.path()).unwrap_or(self.path());
        let root = Self::zip_root(zip.path().into(), archive.into());
        Ok(if inner == "" { root } else { root.join(inner) })
    }

    /// The ZIP that it lies in, and its path there.
    pub(crate) fn in_zip(&self) -> Option<(&OpenZip, &Path)> {
        let Self::InZip(path, zip) = self else { return None };
        Some((zip, path.strip_prefix(&zip.root).ok()?))
    }
}
