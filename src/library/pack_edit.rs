//! Changes to the user's own packs. Each gives the path of what it made or changed.

use std::path::{Path, PathBuf};

use rand::{TryRng, rngs::SysRng};

use super::pack::{Manifest, ManifestValue, PackFolder, is_temporary_name};
use super::{GameFolders, KnownPar, LevelEntry, Location, Pack, PackError, ProgressKey, SaveFile};
use crate::files::{self, MANIFEST, canonical, free_path};
use crate::format::{self, MazeFormat, ReadOptions, ReadPurpose, level_hash};
use crate::maze::Level;
use crate::theme::Skin;

/// A pack's title, author and description.
pub(crate) type PackDetails = [String; 3];

pub(crate) fn new_pack(details: &PackDetails, folders: &GameFolders) -> Result<PathBuf, PackError> {
    set_details(&free_path(&folders.user_packs().join(stem_for(&details[0])?)), details)
}

/// Gives one of the user's packs an id before it is first sent, so that a friend's game can tell its
/// next version from another pack of its name. Returns whether it needed one.
pub(crate) fn give_an_id(pack: &Pack) -> Result<bool, PackError> {
    // A manifest would cut a world off from the pack that it is in.
    let is_a_world = !pack.has_manifest && pack.folder.is_in_a_pack();
    let is_own = pack.id.is_users() && !pack.id.is_packs_root() && pack.folder.on_disk().is_some();
    if !is_own || is_a_world || pack.root_folder().manifest.id.is_some() {
        return Ok(false);
    }
    set(pack.folder.path(), &[("id", ManifestValue::Text(&new_id()?))]).map(|()| true)
}

fn new_id() -> Result<String, PackError> {
    Ok(format!("{:016x}", SysRng.try_next_u64()?))
}

/// Sets a pack's details. The folder keeps its name, and so its stars.
pub(crate) fn set_details(
    folder: &Path,
    [title, author, description]: &PackDetails,
) -> Result<PathBuf, PackError> {
    let changes = [("title", title), ("author", author), ("description", description)];
    set(folder, &changes.map(|(key, text)| (key, ManifestValue::Text(text.trim()))))?;
    Ok(folder.into())
}

fn set(folder: &Path, changes: &[(&str, ManifestValue)]) -> Result<(), PackError> {
    let path = folder.join(MANIFEST);
    let old = if files::exists(&path) { files::read(&path)? } else { Vec::new() };
    let old = format::decode(&path, &old)?;
    let new = Manifest::edited(&old, changes)?;
    Ok(files::write(&path, new.as_bytes())?)
}

/// Writes down the order of the levels once `change` has had it. Folders keep theirs.
fn reorder(pack: &Pack, change: impl FnOnce(&mut Vec<String>)) -> Result<(), PackError> {
    let mut names: Vec<_> = pack.entries.iter().map(|entry| entry.location.file_name()).collect();
    change(&mut names);
    names.extend(
        pack.manifest.order.iter().filter(|name| pack.folder.join(name).is_folder()).cloned(),
    );
    set(pack.folder.path(), &[("order", ManifestValue::Names(&names))])
}

/// Writes down the present order, so that a level that is added comes last.
/// A folder with no manifest keeps to name order.
pub(crate) fn pin_order(pack: &Pack) -> Result<(), PackError> {
    if pack.entries.is_empty() || !pack.has_manifest { Ok(()) } else { reorder(pack, |_| ()) }
}

fn place_of(pack: &Pack, entry: &LevelEntry) -> usize {
    pack.entries.iter().position(|other| other.location == entry.location).unwrap_or_default()
}

pub(crate) fn move_level(pack: &Pack, entry: &LevelEntry, by: isize) -> Result<PathBuf, PackError> {
    let from = place_of(pack, entry);
    reorder(pack, |names| {
        names.swap(from, from.saturating_add_signed(by).min(pack.entries.len() - 1));
    })?;
    Ok(entry.location.path().into())
}

/// Adds a level to a pack. A maze in another format comes as a `.maze`, which needs no other file.
pub(crate) fn add_level(pack: &Pack, file: &Location) -> Result<PathBuf, PackError> {
    let options = ReadOptions { purpose: ReadPurpose::Editor, ..ReadOptions::default() };
    let (inspection, bytes) = file.inspect(&options).map_err(PackError::Level)?;
    if inspection.is_question() {
        return Err(PackError::Ambiguous);
    }
    let loaded = inspection.into_result()?;
    // A level that takes tiles from another pack is written again, with their lines.
    let is_native =
        loaded.format == MazeFormat::Text && !bytes.is_empty() && loaded.depends_on.is_empty();
    let name = file.file_name();
    let stem = if is_temporary_name(&name) { "level" } else { files::without_extension(&name) };
    let path = free_path(&pack.folder.path().join(format!("{stem}.maze")));
    if is_native {
        return put(pack, pack.entries.len(), path, &bytes);
    }
    let written = format::write(&loaded.level, &path).map_err(PackError::Level)?;
    match written.losses.first() {
        Some(loss) => Err(PackError::WouldLose(loss.clone())),
        None => put(pack, pack.entries.len(), path, &written.bytes),
    }
}

/// Copies a level. The copy has no `id`, which would share the stars.
pub(crate) fn duplicate_level(pack: &Pack, entry: &LevelEntry) -> Result<PathBuf, PackError> {
    let mut bytes = files::read(entry.location.path())?;
    for (key, value) in [("title", &*t!("library-copy-title", title = entry.name())), ("id", "")] {
        bytes = format::replace_header_value(&bytes, key, value).unwrap_or(bytes);
    }
    put(pack, place_of(pack, entry) + 1, free_path(entry.location.path()), &bytes)
}

/// The order is written first. A name in it with no file does no harm, but a file with no place
/// would go to the end.
fn put(pack: &Pack, place: usize, path: PathBuf, bytes: &[u8]) -> Result<PathBuf, PackError> {
    if pack.has_manifest {
        reorder(pack, |names| names.insert(place, Location::Disk(path.clone()).file_name()))?;
    }
    files::write(&path, bytes)?;
    Ok(path)
}

/// The file keeps its number and its place in the pack. A title follows it, and so do its stars.
pub(crate) fn rename_level(
    pack: &Pack,
    entry: &LevelEntry,
    name: &str,
    folders: &GameFolders,
    save: &mut SaveFile,
) -> Result<PathBuf, PackError> {
    let from = entry.location.path();
    let to = from.with_file_name(format!("{}{}", number_of(from), stem_for(name)?));
    let to = to.with_added_extension(from.extension().unwrap_or_default());
    if files::exists(&to) && canonical(&to) != canonical(from) {
        return Err(PackError::NameTaken);
    }
    let (bytes, file) = (files::read(from)?, Location::Disk(to.clone()));
    // The stars and the place are given to the new name before the file moves, and taken from the
    // old one only after, so that they are safe wherever this stops.
    if let Some(best) = pack.win_status(entry, save.progress()).score()
        && let Ok(level @ Level { header, .. }) = entry.level()
        && header.id.is_none()
        && let Some((pack, ids)) = &folders.progress_ids(&file)
    {
        let (level_hash, par, mode) =
            (&level_hash(level), KnownPar::from_verdict(level, None), header.mode);
        save.try_record_win(&ProgressKey { pack, ids, level_hash, par, mode }, best.turns)?;
    }
    let (is_ordered, place) = (!pack.manifest.order.is_empty(), place_of(pack, entry));
    if is_ordered {
        reorder(pack, |names| names.insert(place, file.file_name()))?;
    }
    files::rename(from, &to)?;
    if is_ordered {
        reorder(pack, |names| names[place] = file.file_name())?;
    }
    if let Some(retitled) = format::replace_header_value(&bytes, "title", name) {
        files::write(&to, &retitled)?;
    }
    Ok(to)
}

fn stem_for(name: &str) -> Result<String, PackError> {
    files::file_stem_for(name).ok_or(PackError::EmptyName)
}

/// The number that a file's name begins with, such as `02-`.
fn number_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let digits = stem.bytes().take_while(u8::is_ascii_digit).count();
    let is_numbered = digits > 0 && stem[digits..].starts_with(['-', '_', ' ']);
    if is_numbered { stem[..=digits].into() } else { String::new() }
}

/// Copies any pack to a folder of the user's own. It is another pack, and so has another id.
pub(crate) fn copy_pack(pack: &Pack, folders: &GameFolders) -> Result<PathBuf, PackError> {
    let whole = pack.root_folder();
    let archive = whole.archive_of(&whole.files()?)?;
    let title = t!("library-copy-title", title = whole.title());
    let folder = free_path(&folders.user_packs().join(stem_for(&title)?));
    for (path, bytes) in archive.files() {
        files::write(&folder.join(path), bytes)?;
    }
    set(&folder, &[("id", ManifestValue::Text(&new_id()?)), ("title", ManifestValue::Text(&title))])
        .map(|()| folder)
}

/// The folder or ZIP that deleting a pack takes away, if it is among the user's own.
pub(crate) fn path_to_delete(pack: &Pack, folders: &GameFolders) -> Option<PathBuf> {
    let path = pack.folder.in_zip().map_or(pack.folder.path(), |(zip, _)| &zip.root);
    canonical(path.parent()?).starts_with(canonical(&folders.user_packs())).then(|| path.into())
}

/// Writes the default skin around whatever is there.
pub(crate) fn start_skin(pack: &Pack) -> Result<PathBuf, PackError> {
    let usual = pack.folder.join(Skin::FOLDER);
    let folder =
        PathBuf::from(PackFolder::open(pack.folder.clone()).skin_folder().unwrap_or(usual).path());
    for (name, bytes) in Skin::default_files() {
        let path = folder.join(name);
        if !files::exists(&path) {
            files::write(&path, &bytes)?;
        }
    }
    Ok(folder)
}
