//! A pack on its way to someone else, or from them.

use std::{
    io::{self, Error},
    path::PathBuf,
    sync::Arc,
};

use crate::{
    format::{self, Archive, share::Shared},
    game::kit::{
        Kit,
        storage::{Bin, Pack, deliver, disk, free_path},
    },
    pack::{Folder, seal},
    words::count,
};

/// A ZIP that is being played, and can be kept among the user's packs.
pub(super) struct Offer {
    archive: Arc<Archive>,
    title: String,
    /// The kept ZIP with the same title and author, which this one is taken to update.
    pub older: Option<PathBuf>,
}

impl Offer {
    /// None unless the visitor is in a ZIP, of which `usual` has no copy.
    pub(super) fn of(visitor: &Pack, usual: &[Pack]) -> Option<Self> {
        let archive = visitor.folder.in_zip()?.0.archive.clone();
        let whole_of = |pack: &Pack| Folder::open(pack.folder.whole_pack());
        let name_of =
            |whole: Folder| (format::file_stem_for(&whole.title()), whole.manifest.author);
        let whole = whole_of(visitor);
        let (title, name) = (whole.title(), name_of(whole));
        let mut namesakes = usual.iter().filter_map(|pack| Some((pack, pack.folder.in_zip()?.0)));
        let older =
            namesakes.find(|(pack, _)| name_of(whole_of(pack)) == name).map(|(_, packed)| packed);
        if older.is_some_and(|older| older.archive.files().eq(archive.files())) {
            return None;
        }
        Some(Self { archive, title, older: older.map(|older| older.root.clone()) })
    }

    /// The older one goes to the bin, once this is safely written.
    pub(super) fn accept(&self, kit: &mut Kit) -> io::Result<PathBuf> {
        let name = self.archive.name().unwrap_or(&self.title);
        let mut path = free_path(&kit.folders.user_packs().join(zip_name(name)));
        disk::write(&path, &self.archive.to_zip()?)?;
        if let Some(older) = &self.older {
            Bin(&kit.folders).take(older, &format!("{}, before its update", self.title))?;
            disk::rename(&path, older)?;
            path.clone_from(older);
        }
        kit.notices.say(format!("“{}” is kept, under Mazes.", self.title));
        Ok(path)
    }
}

fn zip_name(title: &str) -> String {
    format!("{}.zip", format::file_stem_for(title).as_deref().unwrap_or("pack"))
}

/// With the first warning about it told.
fn gathered(pack: &Pack, kit: &mut Kit) -> io::Result<Arc<Archive>> {
    let (archive, warnings) =
        seal(&pack.folder.whole_pack()).map_err(|why| Error::other(why.headline()))?;
    if let Some(warning) = warnings.first() {
        kit.notices.warn(warning.headline());
    }
    Ok(archive)
}

pub(super) fn zip(pack: &Pack, kit: &mut Kit) -> io::Result<()> {
    let (archive, title) = (gathered(pack, kit)?, Folder::open(pack.folder.whole_pack()).title());
    let news = deliver(&zip_name(&title), &archive.to_zip()?, &kit.folders)?;
    kit.notices.say(format!("{}. {news}", count(archive.files().count(), "file")));
    Ok(())
}

pub(super) fn link(pack: &Pack, kit: &mut Kit) {
    match gathered(pack, kit) {
        Ok(archive) => kit.share(&Shared::Pack(archive)),
        Err(why) => kit.notices.warn(format!("Nothing was copied: {why}.")),
    }
}
