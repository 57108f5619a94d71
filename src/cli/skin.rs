//! `skin`: writes the game's own look into a folder, to start a skin from.

use std::path::{Path, PathBuf};

use super::{CommandError, CommandResult, output};
use crate::files::{self, OutputWriter};
use crate::format;
use crate::library::{Location, pack::PackFolder};
use crate::theme::Skin;
use crate::words;

const EXAMPLES: &str = "\
Examples:
  maze-rescue skin my-pack/skin
  maze-rescue skin my-pack/skin --world 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Where to write it: a folder named skin, beside the levels. Without --force, files that are there are kept
    folder: PathBuf,
    /// Write this world of the campaign, with its tiles and music, in place of the default skin
    #[arg(long, value_name = "N")]
    world: Option<usize>,
    #[command(flatten)]
    writer: OutputWriter,
}

pub(crate) fn run(Args { folder, world, writer }: &Args) -> CommandResult {
    let files = world.map_or_else(|| Ok(Skin::default_files()), world_files)?;
    let has_levels = Location::Disk(folder.clone()).children().iter().any(Location::is_level);
    // The folder of a pack is an easy slip, and sixty files among its levels are hard to take back.
    let is_a_pack = has_levels && !folder.ends_with(Skin::FOLDER)
        || files::exists(&folder.join(files::MANIFEST));
    let folder = if is_a_pack { folder.join(Skin::FOLDER) } else { folder.clone() };
    let (kept, new): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|(name, _)| writer.must_keep(&folder.join(name)));
    writer.write_into(&folder, &new)?;
    let folder = words::printable(&folder.display().to_string());
    let written = match kept.len() {
        0 => t!("cli-skin-written", files = new.len(), folder = folder),
        kept => t!("cli-skin-partly-written", files = new.len(), folder = folder, kept = kept),
    };
    output::print(|out| writeln!(out, "{written}"))
}

fn world_files(number: usize) -> Result<Vec<(String, Vec<u8>)>, CommandError> {
    let worlds = Location::BuiltIn(Path::new("mazes").join("campaign")).children();
    let world = number.checked_sub(1).and_then(|index| worlds.get(index));
    let skin = world.and_then(|world| PackFolder::open(world.clone()).skin_folder());
    let skin = skin.ok_or(CommandError::NoSuchWorld(worlds.len()))?;
    let file = |it: Location| Some((it.file_name(), it.read(format::MAX_FILE_BYTES).ok()?));
    Ok(skin.children().into_iter().filter_map(file).collect())
}
