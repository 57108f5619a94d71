//! A ZIP or a link that is being played, and can be kept among the user's packs.

use std::{path::PathBuf, sync::Arc};

use super::{Bin, GameFolders, Pack, PackError, pack::PackFolder};
use crate::files::{self, PackArchive, file_stem_for, free_path};

pub(crate) struct PackOffer {
    archive: Arc<PackArchive>,
    pub title: String,
    /// The kept ZIP that this one is, or may be, another version of.
    pub older: Option<(PackMatch, PathBuf)>,
}

/// Why two packs may be versions of one. The surer comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PackMatch {
    SameId,
    /// One of the two has no id, and many packs are called "My levels". Only the user can tell.
    SameName,
}

impl PackMatch {
    fn between(a: &PackFolder, b: &PackFolder) -> Option<Self> {
        let name = |it: &PackFolder| (file_stem_for(&it.title()), it.manifest.author.clone());
        match (&a.manifest.id, &b.manifest.id) {
            (Some(a), Some(b)) => (a == b).then_some(Self::SameId),
            _ => (name(a) == name(b)).then_some(Self::SameName),
        }
    }
}

impl PackOffer {
    /// None unless the visitor is in a ZIP, of which `kept` has no copy.
    pub(crate) fn new(visitor: &Pack, kept: &[Pack]) -> Option<Self> {
        let archive = visitor.folder.in_zip()?.0.archive.clone();
        let whole = visitor.root_folder();
        let version = |pack: &Pack| {
            let zip = pack.folder.in_zip()?.0.root.clone();
            let matched = PackMatch::between(&whole, &pack.root_folder())?;
            Some((matched, zip, pack.is_in_the_same_zip_as(visitor)))
        };
        let versions: Vec<_> = kept.iter().filter_map(version).collect();
        if versions.iter().any(|&(.., is_a_copy)| is_a_copy) {
            return None;
        }
        let older = versions.into_iter().map(|(matched, zip, _)| (matched, zip)).min();
        Some(Self { archive, title: whole.title(), older })
    }

    /// Keeps it beside any older version.
    pub(crate) fn keep(&self, folders: &GameFolders) -> Result<PathBuf, PackError> {
        let name = self.archive.name().unwrap_or(&self.title);
        let path = free_path(&folders.user_packs().join(zip_name(name)));
        files::write(&path, &self.archive.to_zip()?)?;
        Ok(path)
    }

    /// Keeps it in place of the older version, which goes to the bin.
    pub(crate) fn replace_older(&self, folders: &GameFolders) -> Result<PathBuf, PackError> {
        let Some((_, path)) = &self.older else { return self.keep(folders) };
        let label = t!("library-before-update", title = self.title);
        Bin(folders).replace(path, &label, &self.archive.to_zip()?).map(|()| path.clone())
    }
}

pub(crate) fn zip_name(title: &str) -> String {
    format!("{}.zip", file_stem_for(title).as_deref().unwrap_or("pack"))
}
