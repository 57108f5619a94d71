//! All that the player has made or won in one file, to keep or to carry to another device.

use std::{
    collections::BTreeMap,
    io,
    path::{Component, Path},
};

use serde::{Deserialize, Serialize};

use super::{
    Attempts, Bin, Folders, Location, SaveFile, StoredDraft, absolute, add_file, attempts, disk,
    real, save_file::Saved,
};
use crate::{
    format::{self, Content, slashed},
    game::kit::keys::Group,
    words::{count, list},
};

pub(crate) const NAME: &str = "maze-rescue-backup.json";

/// Version 1 has only `save` and `files`.
const VERSION: u32 = 2;
const MOST_BYTES: u64 = 1 << 28;
const TOO_LARGE: &str = "a backup holds at most 256 MiB";

/// By their paths under some folder.
type Files<T> = BTreeMap<String, T>;

#[derive(Serialize, Deserialize)]
struct Backup<S> {
    #[serde(rename = "maze-rescue-backup")]
    version: u32,
    save: S,
    #[serde(default)]
    attempts: attempts::Saved,
    /// Each names its level's file by its path under `packs/`, or not at all.
    #[serde(default)]
    drafts: Files<StoredDraft>,
    /// Those of `packs/`.
    files: Files<Content>,
    /// The files of each slot.
    #[serde(default)]
    bin: Vec<Files<Content>>,
}

pub(crate) fn export(
    save: &mut SaveFile,
    attempts: &Attempts,
    folders: &Folders,
) -> Result<String, String> {
    save.catch_up();
    let mut room = MOST_BYTES;
    let mut gather = |folder: &Path| -> Result<Files<Content>, String> {
        let files = files_under(folder, &mut room)?.into_iter();
        Ok(files.map(|(name, bytes)| (name, Content::of(bytes))).collect())
    };
    let packs = absolute(&folders.user_packs());
    let files = gather(&packs)?;
    let bin = Bin(folders).slots().iter().map(|it| gather(&it.1)).collect::<Result<_, _>>()?;
    let draft = |file: &Location| {
        let mut draft = StoredDraft::read(file.path())?;
        let inner = |path: String| Some(slashed(Path::new(&path).strip_prefix(&packs).ok()?));
        draft.file = draft.file.and_then(inner);
        Some((file.file_name(), draft))
    };
    let drafts = StoredDraft::files(folders).iter().filter_map(draft).collect();
    let attempts = attempts.current();
    let backup = Backup { version: VERSION, save: &save.saved, attempts, drafts, files, bin };
    let text = serde_json::to_string_pretty(&backup).map_err(|error| error.to_string())?;
    Some(text).filter(|text| text.len() as u64 <= MOST_BYTES).ok_or_else(|| TOO_LARGE.into())
}

/// At any depth, and hidden ones too. A Git repository's own folder is its history, and no file of
/// the player's.
fn files_under(root: &Path, room: &mut u64) -> Result<Files<Vec<u8>>, String> {
    let (mut files, mut pending) = (Files::new(), disk::list(root));
    while let Some(path) = pending.pop() {
        let name = slashed(path.strip_prefix(root).unwrap_or(&path));
        if Location::Disk(path.clone()).is_folder() {
            let mut above = path.ancestors().skip(1);
            let leads_back_up = path.is_symlink() && above.any(|it| real(it) == real(&path));
            if !leads_back_up && !path.ends_with(".git") {
                pending.extend(disk::list(&path));
            }
        } else if disk::exists(&path) {
            let bytes = disk::read_start(&path, *room + 1)
                .map_err(|why| format!("{name} cannot be read: {why}"))?;
            *room = room.checked_sub(bytes.len() as u64).ok_or(TOO_LARGE)?;
            files.insert(name, bytes);
        }
    }
    Ok(files)
}

/// By its first key, whatever it has been renamed to.
pub(crate) fn is_backup(file: &Location) -> bool {
    let start = file.read(128).unwrap_or_default();
    format::decode_lossy(&start).contains("\"maze-rescue-backup\"")
}

/// What came of an import.
#[derive(Default)]
pub(crate) struct Imported {
    files: usize,
    drafts: usize,
    /// The settings that the backup has in another way.
    kept: Vec<String>,
    /// Each file that could not be written, and why.
    pub failures: Vec<String>,
}

impl Imported {
    pub(crate) fn news(&self) -> String {
        let drafts = (self.drafts > 0).then(|| count(self.drafts, "draft"));
        let parts =
            ["its progress".into(), count(self.files, "new file")].into_iter().chain(drafts);
        let kept = format!(" Kept as you set them here: {}.", list(&self.kept, "and"));
        format!("Imported {}.{}", list(parts, "and"), if self.kept.is_empty() { "" } else { &kept })
    }

    /// Whether the file is new.
    fn add(&mut self, folder: &Path, name: &str, bytes: io::Result<Vec<u8>>) -> bool {
        let added = bytes.and_then(|bytes| add_file(&folder.join(name), &bytes));
        added
            .map_err(|why| self.failures.push(format!("{name}: {why}")))
            .is_ok_and(|it| it.is_some())
    }
}

/// Adds a backup to what is here, replacing nothing. One with any fault is refused whole.
pub(crate) fn import(
    file: &Location,
    (save, attempts): (&mut SaveFile, &mut Attempts),
    folders: &Folders,
    screens: &[Group],
) -> Result<Imported, String> {
    let backup = read(file)?;
    let files = decoded(backup.files)?;
    let bin = backup.bin.into_iter().map(decoded).collect::<Result<Vec<_>, _>>()?;
    for (name, draft) in &backup.drafts {
        [name].into_iter().chain(&draft.file).try_for_each(|name| check_name(name))?;
    }

    let mut done = Imported { kept: save.take_in(&backup.save, screens), ..Imported::default() };
    attempts.take_in(backup.attempts);
    let packs = absolute(&folders.user_packs());
    for (name, bytes) in files {
        done.files += usize::from(done.add(&packs, &name, Ok(bytes)));
    }
    let own = StoredDraft::files(folders);
    let own: Vec<_> = own.iter().filter_map(|file| StoredDraft::read(file.path())).collect();
    for (name, mut draft) in backup.drafts {
        draft.file = draft.file.map(|inner| packs.join(inner).to_string_lossy().into());
        if own.iter().all(|other| other.level != draft.level) {
            let bytes = serde_json::to_vec(&draft).map_err(io::Error::other);
            done.drafts += usize::from(done.add(&StoredDraft::folder(folders), &name, bytes));
        }
    }
    // The bin comes last, since a browser may run out of room.
    let own = Bin(folders).slots();
    let own: Vec<_> = own.iter().flat_map(|it| files_under(&it.1, &mut { MOST_BYTES })).collect();
    for files in bin.into_iter().filter(|files| !own.contains(files)) {
        let slot = Bin(folders).next_slot();
        for (name, bytes) in files {
            done.add(&slot, &name, Ok(bytes));
        }
    }
    Ok(done)
}

fn read(file: &Location) -> Result<Backup<Saved>, String> {
    let bytes = file.read(MOST_BYTES + 1).map_err(|error| format!("it cannot be read: {error}"))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    let text = format::decode(file.path(), &bytes).map_err(|why| why.message)?;
    let damaged = |error| format!("it is cut off, damaged or no backup ({error})");
    let json: serde_json::Value = serde_json::from_str(&text).map_err(damaged)?;
    if json["maze-rescue-backup"].as_u64().is_some_and(|version| version > VERSION.into()) {
        return Err("it comes from a newer release".into());
    }
    Backup::deserialize(json).map_err(damaged)
}

fn decoded(files: Files<Content>) -> Result<Files<Vec<u8>>, String> {
    let file = |(name, content): (String, Content)| {
        check_name(&name)?;
        let bytes = content.bytes().ok_or_else(|| format!("its {name} is damaged"))?;
        Ok((name, bytes))
    };
    files.into_iter().map(file).collect()
}

fn check_name(name: &str) -> Result<(), String> {
    let is_plain = |part| matches!(part, Component::Normal(_));
    if name.is_empty() || !Path::new(name).components().all(is_plain) {
        return Err(format!("it names a file outside the packs, {name}"));
    }
    Ok(())
}
