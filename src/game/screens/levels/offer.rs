//! A ZIP or a link that is being played, and can be kept among the user's packs.

use std::{io, path::PathBuf, sync::Arc};

use super::{command::Change, sending::zip_name};
use crate::{
    format::{self, Archive},
    game::kit::{
        Kit,
        keys::letter,
        storage::{Bin, Pack, disk, free_path},
        ui::{Control, Icon, control},
    },
    library::pack::Folder,
};

pub(super) struct Offer {
    archive: Arc<Archive>,
    title: String,
    /// The kept ZIP that this one is, or may be, another version of.
    other: Option<(Kinship, PathBuf)>,
}

/// The surer comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    SameId,
    /// One of the two has no id, and many packs are called "My levels". Only the user can tell.
    SameName,
}

impl Kinship {
    fn of(a: &Folder, b: &Folder) -> Option<Self> {
        let name = |it: &Folder| (format::file_stem_for(&it.title()), it.manifest.author.clone());
        match (&a.manifest.id, &b.manifest.id) {
            (Some(a), Some(b)) => (a == b).then_some(Self::SameId),
            _ => (name(a) == name(b)).then_some(Self::SameName),
        }
    }
}

impl Offer {
    /// None unless the visitor is in a ZIP, of which `usual` has no copy.
    pub(super) fn of(visitor: &Pack, usual: &[Pack]) -> Option<Self> {
        let archive = visitor.folder.in_zip()?.0.archive.clone();
        let whole = visitor.whole();
        let kin = |pack: &Pack| {
            let zip = pack.folder.in_zip()?.0.root.clone();
            let kinship = Kinship::of(&whole, &pack.whole())?;
            Some((kinship, zip, pack.is_in_the_same_zip_as(visitor)))
        };
        let kin: Vec<_> = usual.iter().filter_map(kin).collect();
        if kin.iter().any(|&(.., is_a_copy)| is_a_copy) {
            return None;
        }
        let other = kin.into_iter().map(|(kinship, zip, _)| (kinship, zip)).min();
        Some(Self { archive, title: whole.title(), other })
    }

    /// The likelier comes first, and has the key.
    pub(super) fn controls(&self) -> Vec<Control> {
        let keep = |label| control(Icon::Check, label, Change::Keep);
        let replace = |label| control(Icon::Restart, label, Change::Replace);
        let (first, second) = match self.other {
            None => (keep("Keep this pack"), None),
            Some((Kinship::SameId, _)) => (replace("Update this pack"), Some(keep("Keep both"))),
            Some((Kinship::SameName, _)) => {
                (keep("Keep this pack"), Some(replace("Replace the one I have")))
            }
        };
        [first.key(letter('k')).lit(true)].into_iter().chain(second).collect()
    }

    pub(super) fn keep(&self, kit: &mut Kit) -> io::Result<PathBuf> {
        let name = self.archive.name().unwrap_or(&self.title);
        let path = free_path(&kit.folders.user_packs().join(zip_name(name)));
        disk::write(&path, &self.archive.to_zip()?)?;
        kit.notices.say(format!("“{}” is kept, under Mazes.", self.title));
        Ok(path)
    }

    /// None if there is nothing to replace.
    pub(super) fn replace(&self, kit: &mut Kit) -> Option<io::Result<PathBuf>> {
        let (_, path) = self.other.as_ref()?;
        let label = format!("{}, before its update", self.title);
        let done =
            self.archive.to_zip().and_then(|zip| Bin(&kit.folders).replace(path, &label, &zip));
        Some(done.map(|()| {
            kit.notices.say(format!("“{}” is updated. The old one is in the bin.", self.title));
            path.clone()
        }))
    }
}
