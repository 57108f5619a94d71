//! Writes files on a desktop. `browser.rs` offers the same functions on the web.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::format;
pub(crate) use crate::library::pack::disk::{exists, list, read, read_start};

/// Whole or not at all, making the folder if need be.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    format::save(path, bytes)
}

/// Moves a file or a folder, making the folder that it goes to if need be.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::rename(from, to)
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// With all that is in it.
pub(crate) fn remove_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path)
}

/// Where the user's progress, settings and levels go.
pub(crate) fn data_folder() -> PathBuf {
    let usual = || Some(directories::ProjectDirs::from("", "", "maze-rescue")?.data_dir().into());
    let chosen = std::env::var_os("MAZE_RESCUE_DATA").map(PathBuf::from);
    chosen.or_else(usual).unwrap_or_else(|| "maze-rescue-data".into())
}

pub(crate) fn downloads_folder() -> PathBuf {
    let usual = |it: directories::UserDirs| it.download_dir().unwrap_or(it.home_dir()).into();
    directories::UserDirs::new().map(usual).unwrap_or_default()
}

/// An `assets` folder beside the binary, or that of the checkout which Cargo runs it from or
/// built it in.
pub(crate) fn assets_folder() -> Option<PathBuf> {
    let binary = std::env::current_exe().unwrap_or_default();
    let beside = binary.parent().map(Path::to_path_buf);
    let run_by_cargo = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let built_in = binary.ancestors().nth(3).map(Path::to_path_buf);
    let built_from = beside.as_deref().and_then(checkout_of);
    let checkouts =
        [run_by_cargo, built_in, built_from, std::env::current_dir().ok()].into_iter().flatten();
    let homes =
        beside.into_iter().chain(checkouts.filter(|home| home.join("Cargo.toml").is_file()));
    homes.map(|home| home.join("assets")).find(|assets| assets.join("mazes").is_dir())
}

/// The checkout of a debug build that is still in the folder where Cargo put it, wherever that is.
/// Its built-in levels may be older than the checkout's.
fn checkout_of(folder: &Path) -> Option<PathBuf> {
    let is_home =
        cfg!(debug_assertions) && Path::new(env!("OUT_DIR")).ancestors().nth(3) == Some(folder);
    is_home.then(|| env!("CARGO_MANIFEST_DIR").into())
}

/// A hold on a file, which no other window can take until this is dropped or its process dies.
pub(crate) struct Lock {
    path: PathBuf,
    _held: Option<fs::File>,
}

impl Lock {
    /// Saving replaces a file, so the lock is on a hidden one beside it. Where none can be made,
    /// the hold is granted.
    pub(crate) fn on(path: &Path) -> Option<Self> {
        let lock = path.with_file_name(format!(".{}.lock", path.file_stem()?.display()));
        let held = lock
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::File::create(&lock))
            .ok();
        let taken = |file: &fs::File| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
        (!held.as_ref().is_some_and(taken)).then(|| Self { path: lock, _held: held })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

// Only a browser keeps some writing less safely than the rest.
pub(crate) use write as jot;
