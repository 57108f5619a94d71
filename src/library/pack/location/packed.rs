//! Locations inside a ZIP.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, Weak},
};

use super::Location;
use crate::{
    format::{
        self, Archive, Diagnostic,
        share::{self, Shared},
    },
    library::pack::disk,
};

/// The ZIPs that are open, newest last. After a reload a pack's list comes back before its levels,
/// which find it here.
static OPEN: Mutex<Vec<Weak<Packed>>> = Mutex::new(Vec::new());

/// An open ZIP, or a pack that came by a link.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Packed {
    pub root: PathBuf,
    pub archive: Arc<Archive>,
}

fn note_open(packed: &Arc<Packed>) {
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    open.retain(|other| other.strong_count() > 0);
    open.push(Arc::downgrade(packed));
}

pub(super) fn holder_of(path: &Path) -> Option<Arc<Packed>> {
    let open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    open.iter().rev().filter_map(Weak::upgrade).find(|packed| path.starts_with(&packed.root))
}

impl Location {
    /// For a pack that came in a link.
    pub(crate) fn pack(archive: Arc<Archive>) -> Self {
        Self::packed("shared pack".into(), archive)
    }

    pub(crate) fn packed(root: PathBuf, archive: Arc<Archive>) -> Self {
        let packed = Arc::new(Packed { root: root.clone(), archive });
        note_open(&packed);
        Self::Packed(root, packed)
    }

    /// Inside the ZIP that it is or lies in, if there is one.
    ///
    /// # Errors
    /// If that is damaged, past a limit, or not to be trusted.
    pub(crate) fn unpacked(&self) -> Result<Self, Diagnostic> {
        let is_zip = |path: &&Path| {
            format::is_zip_path(path) && !disk::is_folder(path) && disk::exists(path)
        };
        let zip = match self {
            Self::Disk(path) if let Some(zip) = path.ancestors().find(is_zip) => {
                Self::Disk(zip.into())
            }
            Self::Memory(name, _) if format::is_zip_path(name) => self.clone(),
            _ if let Some(Ok(Shared::Pack(archive))) = self.share_code().map(share::decode) => {
                return Ok(Self::pack(archive));
            }
            _ => return Ok(self.clone()),
        };
        let bytes =
            zip.read(2 * Archive::MOST_BYTES + 1).map_err(|why| format!("cannot be read: {why}"));
        let archive = bytes.and_then(|it| Archive::from_zip(&it)).map_err(|why| zip.error(why))?;
        let inner = self.path().strip_prefix(zip.path()).unwrap_or(self.path());
        let root = Self::packed(zip.path().into(), archive.into());
        Ok(if inner == "" { root } else { root.join(inner) })
    }

    /// The ZIP that it lies in, and its path there.
    pub(crate) fn in_zip(&self) -> Option<(&Packed, &Path)> {
        let Self::Packed(path, packed) = self else { return None };
        Some((packed, path.strip_prefix(&packed.root).ok()?))
    }
}
