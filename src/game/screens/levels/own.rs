//! Changes to the user's own packs. Each gives the path of what it made or changed.

use std::{
    io::{self, Error},
    path::{Path, PathBuf},
};

use bevy::prelude::default;
use rand::{TryRng, rngs::SysRng};

use crate::{
    format::{self, Format, MANIFEST, ReadOptions, Target, edition_of},
    game::kit::{
        Kit,
        storage::{Entry, Folders, LevelKey, Location, Pack, Par, disk, free_path, real},
    },
    library::pack::{Folder, Manifest, Value},
    theme::Skin,
};

/// A pack's title, author and description.
pub(super) type Details = [String; 3];

pub(super) fn new_pack(details: &Details, folders: &Folders) -> io::Result<PathBuf> {
    describe(&free_path(&folders.user_packs().join(stem_for(&details[0])?)), details)
}

/// Gives one of the user's packs an id before it is first sent, so that a friend's game can tell its
/// next version from another pack of its name. Returns whether it needed one.
pub(super) fn give_an_id(pack: &Pack) -> io::Result<bool> {
    // A manifest would cut a world off from the pack that it is in.
    let is_a_world = !pack.has_manifest && pack.folder.is_in_a_pack();
    let is_own = pack.id.is_users() && !pack.id.is_loose() && pack.folder.on_disk().is_some();
    if !is_own || is_a_world || pack.whole().manifest.id.is_some() {
        return Ok(false);
    }
    set(pack.folder.path(), &[("id", Value::Text(&new_id()?))]).map(|()| true)
}

fn new_id() -> io::Result<String> {
    SysRng
        .try_next_u64()
        .map(|id| format!("{id:016x}"))
        .map_err(|why| Error::other(why.to_string()))
}

/// The folder keeps its name, and so its stars.
pub(super) fn describe(
    folder: &Path,
    [title, author, description]: &Details,
) -> io::Result<PathBuf> {
    let changes = [("title", title), ("author", author), ("description", description)];
    set(folder, &changes.map(|(key, text)| (key, Value::Text(text.trim()))))?;
    Ok(folder.into())
}

fn set(folder: &Path, changes: &[(&str, Value)]) -> io::Result<()> {
    let path = folder.join(MANIFEST);
    let old = if disk::exists(&path) { disk::read(&path)? } else { Vec::new() };
    let old = format::decode(&path, &old).map_err(|why| Error::other(why.headline()))?;
    let new = Manifest::edited(&old, changes).map_err(Error::other)?;
    disk::write(&path, new.as_bytes())
}

/// Writes down the order of the levels once `change` has had it. Folders keep theirs.
fn reorder(pack: &Pack, change: impl FnOnce(&mut Vec<String>)) -> io::Result<()> {
    let mut names: Vec<_> = pack.entries.iter().map(|entry| entry.location.file_name()).collect();
    change(&mut names);
    names.extend(
        pack.manifest.order.iter().filter(|name| pack.folder.join(name).is_folder()).cloned(),
    );
    set(pack.folder.path(), &[("order", Value::Names(&names))])
}

/// So that a level that is added comes last. A folder with no manifest keeps to name order.
pub(super) fn fix_order(pack: &Pack) -> io::Result<()> {
    if pack.entries.is_empty() || !pack.has_manifest { Ok(()) } else { reorder(pack, |_| ()) }
}

fn place_of(pack: &Pack, entry: &Entry) -> usize {
    pack.entries.iter().position(|other| other.location == entry.location).unwrap_or_default()
}

pub(super) fn shift(pack: &Pack, entry: &Entry, by: isize) -> io::Result<PathBuf> {
    let from = place_of(pack, entry);
    reorder(pack, |names| {
        names.swap(from, from.saturating_add_signed(by).min(pack.entries.len() - 1));
    })?;
    Ok(entry.location.path().into())
}

/// A maze in another format comes as a `.maze`, which needs no other file.
pub(super) fn add(pack: &Pack, file: &Location) -> io::Result<PathBuf> {
    let options = ReadOptions { target: Target::Editor, ..default() };
    let (inspection, bytes) = file.inspect(&options).map_err(|why| Error::other(why.message))?;
    if inspection.is_question() {
        return Err(Error::other(
            "it is not clear how to read it; open it, say what is meant, and save it from the editor",
        ));
    }
    let loaded = inspection.into_result().map_err(|why| Error::other(why.headline()))?;
    let is_native = loaded.format == Format::Text && !bytes.is_empty();
    let name = file.file_name();
    let stem = if format::is_passed_over(&name) { "level" } else { format::stem_of(&name) };
    let path = free_path(&pack.folder.path().join(format!("{stem}.maze")));
    if is_native {
        return put(pack, pack.entries.len(), path, &bytes);
    }
    let written = format::write(&loaded.level, &path).map_err(|why| Error::other(why.message))?;
    match written.losses.first() {
        Some(loss) => Err(Error::other(format!("a .maze file cannot hold {loss}"))),
        None => put(pack, pack.entries.len(), path, &written.bytes),
    }
}

/// The copy has no `id`, which would share the stars.
pub(super) fn duplicate(pack: &Pack, entry: &Entry) -> io::Result<PathBuf> {
    let mut bytes = disk::read(entry.location.path())?;
    for (key, value) in [("title", &*format!("{} (copy)", entry.name())), ("id", "")] {
        bytes = format::with_value(&bytes, key, value).unwrap_or(bytes);
    }
    put(pack, place_of(pack, entry) + 1, free_path(entry.location.path()), &bytes)
}

fn put(pack: &Pack, place: usize, path: PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    if pack.has_manifest {
        reorder(pack, |names| names.insert(place, Location::Disk(path.clone()).file_name()))?;
    }
    disk::write(&path, bytes).map(|()| path)
}

/// The file keeps its number and its place in the pack. A title follows it, and so do its stars.
pub(super) fn rename(pack: &Pack, entry: &Entry, name: &str, kit: &mut Kit) -> io::Result<PathBuf> {
    let from = entry.location.path();
    let to = from.with_file_name(format!("{}{}", number_of(from), stem_for(name)?));
    let to = to.with_added_extension(from.extension().unwrap_or_default());
    if disk::exists(&to) && real(&to) != real(from) {
        return Err(Error::other("another level has that name"));
    }
    let (best, bytes) = (pack.standing(entry, kit.save.progress()).score(), disk::read(from)?);
    let (level, file) = (entry.level().ok(), Location::Disk(to.clone()));
    if !pack.manifest.order.is_empty() {
        reorder(pack, |names| names[place_of(pack, entry)] = file.file_name())?;
    }
    disk::rename(from, &to)?;
    if let Some(((level, best), (pack, ids))) = level.zip(best).zip(kit.folders.names_of(&file)) {
        let (edition, par, mode) = (&edition_of(level), Par::of(level, None), level.header.mode);
        kit.save.record_win(&LevelKey { pack: &pack, ids: &ids, edition, par, mode }, best.turns);
    }
    let retitled = format::with_value(&bytes, "title", name);
    retitled.map_or(Ok(()), |bytes| disk::write(&to, &bytes)).map(|()| to)
}

fn stem_for(name: &str) -> io::Result<String> {
    format::file_stem_for(name).ok_or_else(|| Error::other("a name needs a letter or a digit"))
}

/// Such as `02-`.
fn number_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let digits = stem.bytes().take_while(u8::is_ascii_digit).count();
    let is_numbered = digits > 0 && stem[digits..].starts_with(['-', '_', ' ']);
    if is_numbered { stem[..=digits].into() } else { String::new() }
}

/// Any pack, as a folder of the user's own. It is another pack, and so has another id.
pub(super) fn copy_pack(pack: &Pack, folders: &Folders) -> io::Result<PathBuf> {
    let whole = pack.whole();
    let archive = whole.files().and_then(|files| whole.archive_of(&files));
    let archive = archive.map_err(|why| Error::other(why.headline()))?;
    let title = format!("{} (copy)", whole.title());
    let folder = free_path(&folders.user_packs().join(stem_for(&title)?));
    for (path, bytes) in archive.files() {
        disk::write(&folder.join(path), bytes)?;
    }
    set(&folder, &[("id", Value::Text(&new_id()?)), ("title", Value::Text(&title))])
        .map(|()| folder)
}

/// The folder or ZIP that deleting a pack takes away, if it is among the user's own.
pub(super) fn holder(pack: &Pack, folders: &Folders) -> Option<PathBuf> {
    let path = pack.folder.in_zip().map_or(pack.folder.path(), |(packed, _)| &packed.root);
    real(path.parent()?).starts_with(real(&folders.user_packs())).then(|| path.into())
}

/// Writes the default skin around whatever is there.
pub(super) fn start_skin(pack: &Pack) -> io::Result<PathBuf> {
    let usual = pack.folder.join(Skin::FOLDER);
    let folder =
        PathBuf::from(Folder::open(pack.folder.clone()).skin_folder().unwrap_or(usual).path());
    for (name, bytes) in Skin::default_files() {
        let path = folder.join(name);
        if !disk::exists(&path) {
            disk::write(&path, &bytes)?;
        }
    }
    Ok(folder)
}
