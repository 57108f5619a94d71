//! All that the player has made or won in one file, to keep or to carry to another device.

use std::{collections::BTreeMap, io, path::Path};

use serde::{Deserialize, Serialize};

use super::attempts::AttemptsData;
use super::save_file::SaveData;
use super::{
    Attempts, BackupError, Bin, GameFolders, Location, SaveFile, ScreenShortcuts, StoredDraft,
};
use crate::files::{self, JsonBytes, absolute, add_file, canonical, with_slashes};
use crate::format;
use crate::words::{all_of, sentences};

pub(crate) const FILE_NAME: &str = "maze-rescue-backup.json";

/// Version 1 has only `save` and `files`.
const VERSION: u32 = 2;
const MAX_BYTES: u64 = 1 << 28;

/// Files, by their paths under some folder.
type ByPath<T> = BTreeMap<String, T>;

#[derive(Serialize, Deserialize)]
struct Backup<S> {
    #[serde(rename = "maze-rescue-backup")]
    version: u32,
    save: S,
    #[serde(default)]
    attempts: AttemptsData,
    /// Each names its level's file by its path under `packs/`, or not at all.
    #[serde(default)]
    drafts: ByPath<StoredDraft>,
    /// The files under `packs/`.
    files: ByPath<JsonBytes>,
    /// The files of each slot.
    #[serde(default)]
    bin: Vec<ByPath<JsonBytes>>,
}

/// The text of a backup.
pub(crate) fn export(
    save: &mut SaveFile,
    attempts: &Attempts,
    folders: &GameFolders,
) -> Result<String, BackupError> {
    save.merge_from_disk();
    let mut room = MAX_BYTES;
    let mut gather = |folder: &Path| -> Result<ByPath<JsonBytes>, BackupError> {
        let files = files_under(folder, &mut room)?.into_iter();
        Ok(files.map(|(name, bytes)| (name, JsonBytes::new(bytes))).collect())
    };
    let packs = absolute(&folders.user_packs());
    let files = gather(&packs)?;
    let bin = Bin(folders).slots().iter().map(|it| gather(&it.1)).collect::<Result<_, _>>()?;
    let draft = |file: &Location| {
        let mut draft = StoredDraft::read(file.path())?;
        let inner = |path: String| Some(with_slashes(Path::new(&path).strip_prefix(&packs).ok()?));
        draft.file = draft.file.and_then(inner);
        Some((file.file_name(), draft))
    };
    let drafts = StoredDraft::files(folders).iter().filter_map(draft).collect();
    let attempts = attempts.current();
    let backup = Backup { version: VERSION, save: &save.saved, attempts, drafts, files, bin };
    let text = serde_json::to_string_pretty(&backup)?;
    Some(text).filter(|text| text.len() as u64 <= MAX_BYTES).ok_or(BackupError::TooLarge)
}

/// Reads the files at any depth, hidden ones too, and takes their size from `room`. A Git
/// repository's own folder is left out: it is history, and no file of the player's.
fn files_under(root: &Path, room: &mut u64) -> Result<ByPath<Vec<u8>>, BackupError> {
    let (mut files, mut pending) = (ByPath::new(), files::list(root));
    while let Some(path) = pending.pop() {
        let name = with_slashes(path.strip_prefix(root).unwrap_or(&path));
        if files::is_folder(&path) {
            let mut above = path.ancestors().skip(1);
            let leads_back_up =
                files::is_link(&path) && above.any(|it| canonical(it) == canonical(&path));
            if !leads_back_up && !path.ends_with(".git") {
                pending.extend(files::list(&path));
            }
        } else if files::exists(&path) {
            let bytes = files::device()
                .read_start(&path, *room + 1)
                .map_err(|why| BackupError::UnreadablePart(name.clone(), why))?;
            *room = room.checked_sub(bytes.len() as u64).ok_or(BackupError::TooLarge)?;
            files.insert(name, bytes);
        }
    }
    Ok(files)
}

/// A backup is known by its first key, whatever its file has been renamed to.
pub(crate) fn is_backup(file: &Location) -> bool {
    let start = file.read(128).unwrap_or_default();
    format::decode_lossy(&start).contains("\"maze-rescue-backup\"")
}

/// What came of an import.
#[derive(Default)]
pub(crate) struct ImportReport {
    files: usize,
    drafts: usize,
    /// The settings that differ from the backup's, and stay as they are here.
    kept: Vec<String>,
    /// Each file that could not be written, and why.
    pub failures: Vec<String>,
}

impl ImportReport {
    pub(crate) fn summary(&self) -> String {
        let imported = match self.drafts {
            0 => t!("library-imported", files = self.files),
            drafts => t!("library-imported-with-drafts", files = self.files, drafts = drafts),
        };
        let names = self.kept.iter().map(|it| t!("library-setting", key = it.replace(' ', "-")));
        let kept =
            (!self.kept.is_empty()).then(|| t!("library-import-kept", settings = all_of(names)));
        sentences([imported].into_iter().chain(kept))
    }

    /// Writes a file under a free name, and returns whether it is new.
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
    save: &mut SaveFile,
    attempts: &mut Attempts,
    folders: &GameFolders,
    screens: &[ScreenShortcuts],
) -> Result<ImportReport, BackupError> {
    let backup = read(file)?;
    let files = decoded(backup.files)?;
    let bin = backup.bin.into_iter().map(decoded).collect::<Result<Vec<_>, _>>()?;
    for (name, draft) in &backup.drafts {
        [name].into_iter().chain(&draft.file).try_for_each(|name| check_name(name))?;
    }

    let mut done =
        ImportReport { kept: save.import(&backup.save, screens), ..ImportReport::default() };
    attempts.import(backup.attempts);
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
    let own: Vec<_> = own.iter().flat_map(|it| files_under(&it.1, &mut { MAX_BYTES })).collect();
    for files in bin.into_iter().filter(|files| !own.contains(files)) {
        let slot = Bin(folders).next_slot();
        for (name, bytes) in files {
            done.add(&slot, &name, Ok(bytes));
        }
    }
    Ok(done)
}

fn read(file: &Location) -> Result<Backup<SaveData>, BackupError> {
    let bytes = file.read(MAX_BYTES + 1).map_err(BackupError::Unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let text = format::decode(file.path(), &bytes)?;
    let json: serde_json::Value = serde_json::from_str(&text)?;
    if json["maze-rescue-backup"].as_u64().is_some_and(|version| version > VERSION.into()) {
        return Err(BackupError::Newer);
    }
    Ok(Backup::deserialize(json)?)
}

fn decoded(files: ByPath<JsonBytes>) -> Result<ByPath<Vec<u8>>, BackupError> {
    let file = |(name, content): (String, JsonBytes)| {
        check_name(&name)?;
        let bytes = content.decode().ok_or_else(|| BackupError::DamagedPart(name.clone()))?;
        Ok((name, bytes))
    };
    files.into_iter().map(file).collect()
}

fn check_name(name: &str) -> Result<(), BackupError> {
    if name.is_empty() || !files::stays_inside(name.as_ref()) {
        return Err(BackupError::LeadsOutside(name.into()));
    }
    Ok(())
}
