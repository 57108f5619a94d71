//! `skin`: writes the game's own look into a folder, to start a skin from.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Exit, output};
use crate::{
    format,
    pack::{Folder, Location},
    theme::Skin,
    words::count,
};

const EXAMPLES: &str = "\
Examples:
  maze-rescue skin my-pack/skin
  maze-rescue skin my-pack/skin --world 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Where to write it: a folder named skin, beside the levels. Files that are there are kept
    folder: PathBuf,
    /// Write this world of the campaign, with its tiles and music, in place of the default skin
    #[arg(long, value_name = "N")]
    world: Option<usize>,
}

pub(crate) fn run(Args { folder, world }: &Args) -> Exit {
    let files = world.map_or_else(|| Ok(Skin::default_files()), world_files)?;
    let has_levels = Location::Disk(folder.clone()).children().iter().any(Location::is_level);
    // The folder of a pack is an easy slip, and sixty files among its levels are hard to take back.
    let is_a_pack =
        has_levels && !folder.ends_with(Skin::FOLDER) || folder.join(format::MANIFEST).exists();
    let folder = if is_a_pack { folder.join(Skin::FOLDER) } else { folder.clone() };
    fs::create_dir_all(&folder).map_err(|error| output::unwritable(&folder, &error))?;
    let mut written = 0;
    for (name, bytes) in &files {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            format::save(&path, bytes).map_err(|error| output::unwritable(&path, &error))?;
            written += 1;
        }
    }
    let kept = Some(files.len() - written).filter(|&kept| kept > 0);
    let kept = kept.map(|kept| format!(", and kept the {kept} there")).unwrap_or_default();
    let name = format::printable(&folder.display().to_string());
    output::print(|out| writeln!(out, "Wrote {} to {name}{kept}.", count(written, "file")))
}

fn world_files(number: usize) -> Result<Vec<(String, Vec<u8>)>, String> {
    let worlds = Location::BuiltIn(Path::new("mazes").join("campaign")).children();
    let world = number.checked_sub(1).and_then(|index| worlds.get(index));
    let skin = world.and_then(|world| Folder::open(world.clone()).skin_folder());
    let skin = skin.ok_or_else(|| format!("--world is a number from 1 to {}", worlds.len()))?;
    let file = |it: Location| Some((it.file_name(), it.read(format::MAX_FILE_BYTES).ok()?));
    Ok(skin.children().into_iter().filter_map(file).collect())
}
