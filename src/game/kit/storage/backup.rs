//! Progress, settings and the user's packs in one file, to keep or to carry to another device.

use std::{
    collections::BTreeMap,
    path::{Component, Path},
};

use serde::{Deserialize, Serialize};

use super::{Folders, Location, SaveFile, add_file, save_file::Saved};
use crate::{
    format::{self, Content, slashed},
    words::count,
};

pub(crate) const NAME: &str = "maze-rescue-backup.json";

const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1 << 28;
const TOO_LARGE: &str = "a backup holds at most 256 MiB";
/// Past where packs are looked for, and an end to a link that leads back up.
const DEPTH: u32 = 8;

#[derive(Serialize, Deserialize)]
struct Backup<S> {
    #[serde(rename = "maze-rescue-backup")]
    version: u32,
    save: S,
    /// By their paths under `packs/`.
    files: BTreeMap<String, Content>,
}

pub(crate) fn export(save: &mut SaveFile, folders: &Folders) -> Result<String, String> {
    save.catch_up();
    let (root, mut files, mut room) = (folders.user_packs(), BTreeMap::new(), MOST_BYTES);
    let mut pending = vec![(Location::Disk(root.clone()), DEPTH)];
    while let Some((folder, depth)) = pending.pop() {
        for child in folder.children() {
            if child.is_folder() {
                pending.extend(depth.checked_sub(1).map(|depth| (child, depth)));
                continue;
            }
            let name = slashed(child.path().strip_prefix(&root).unwrap_or(child.path()));
            let bytes =
                child.read(room + 1).map_err(|why| format!("{name} cannot be read: {why}"))?;
            room = room.checked_sub(bytes.len() as u64).ok_or(TOO_LARGE)?;
            files.insert(name, Content::of(bytes));
        }
    }
    let backup = Backup { version: VERSION, save: &save.saved, files };
    let text = serde_json::to_string_pretty(&backup).map_err(|error| error.to_string())?;
    Some(text).filter(|text| text.len() as u64 <= MOST_BYTES).ok_or_else(|| TOO_LARGE.into())
}

/// By its first key, whatever it has been renamed to.
pub(crate) fn is_backup(file: &Location) -> bool {
    file.read(128).is_ok_and(|start| format::decode(&start).contains("\"maze-rescue-backup\""))
}

/// Adds a backup to what is here, replacing nothing, and says what came of it.
pub(crate) fn import(
    file: &Location,
    save: &mut SaveFile,
    folders: &Folders,
) -> Result<String, String> {
    let bytes = file.read(MOST_BYTES + 1).map_err(|error| format!("it cannot be read: {error}"))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    let Backup { save: saved, files, .. } = parse(&format::decode(&bytes))?;
    let mut decoded = Vec::new();
    for (name, content) in files {
        let is_plain = |part| matches!(part, Component::Normal(_));
        if name.is_empty() || !Path::new(&name).components().all(is_plain) {
            return Err(format!("it names a file outside the packs, {name}"));
        }
        let bytes = content.bytes().ok_or_else(|| format!("its {name} is damaged"))?;
        decoded.push((name, bytes));
    }
    save.take_in(saved);
    let (mut added, mut trouble) = (0, Vec::new());
    for (name, bytes) in decoded {
        match add_file(&folders.user_packs().join(&name), &bytes) {
            Ok(written) => added += usize::from(written.is_some()),
            Err(error) => trouble.push(format!("{name}: {error}")),
        }
    }
    let done = format!("Imported its progress and {}", count(added, "new file"));
    Ok(match trouble.first() {
        None => format!("{done}."),
        Some(first) => format!("{done}, but not {} ({first}).", count(trouble.len(), "other")),
    })
}

fn parse(text: &str) -> Result<Backup<Saved>, String> {
    let damaged = |error| format!("it is cut off, damaged or no backup ({error})");
    let json: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
    if json["maze-rescue-backup"].as_u64().is_some_and(|version| version > VERSION.into()) {
        return Err("it comes from a newer release".into());
    }
    Backup::deserialize(json).map_err(damaged)
}
