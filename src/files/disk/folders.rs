//! The folders that a desktop gives the game.

use std::env;
use std::io;
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};

use crate::files::{UsualFolders, add_file};

pub(crate) fn usual_folders() -> UsualFolders {
    let usual_data = || Some(ProjectDirs::from("", "", "maze-rescue")?.data_dir().into());
    let data = env::var_os("MAZE_RESCUE_DATA").map(PathBuf::from).or_else(usual_data);
    let downloads = UserDirs::new().map(|it| it.download_dir().unwrap_or(it.home_dir()).into());
    UsualFolders {
        assets: assets_folder(),
        data: data.unwrap_or_else(|| "maze-rescue-data".into()),
        downloads: downloads.unwrap_or_default(),
    }
}

/// Puts a file among the user's downloads, and returns the news for the user.
pub(crate) fn save_to_downloads(name: &str, bytes: &[u8], downloads: &Path) -> io::Result<String> {
    Ok(match add_file(&downloads.join(name), bytes)? {
        Some(path) => t!("files-exported", path = path.display()),
        None => t!("files-exported-already", folder = downloads.display()),
    })
}

/// An `assets` folder beside the binary, or that of the checkout which Cargo runs it from or
/// built it in.
fn assets_folder() -> Option<PathBuf> {
    let binary = env::current_exe().unwrap_or_default();
    let beside = binary.parent().map(Path::to_path_buf);
    let run_by_cargo = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let built_in = binary.ancestors().nth(3).map(Path::to_path_buf);
    let built_from = beside.as_deref().and_then(checkout_of);
    let checkouts =
        [run_by_cargo, built_in, built_from, env::current_dir().ok()].into_iter().flatten();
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
