//! `convert`: writes a maze in another format, or a pack or a deck as one file.

use std::{path::PathBuf, process::ExitCode};

use super::{
    Exit,
    input::{self, MazeArgs},
    output,
};
use crate::{
    format::{self, Diagnostic, Written},
    pack::{self, Location},
};

/// A format that drops something for every cell must not flood the terminal.
const MAX_LOSSES: usize = 20;

const EXAMPLES: &str = "\
Examples:
  maze-rescue convert drawing.png level.maze
  maze-rescue convert level.maze level.tmx
  maze-rescue convert arena.map arena.csv --start 1,1 --goal 30,30
  maze-rescue convert talk.toml whole.toml
  maze-rescue convert my-pack/ my-pack.zip";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A maze in any format, a deck, a folder of levels, or a share code; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .maze, .txt (numbers), .csv, .png, .map or .tmx; for a deck, a .toml that holds its mazes and pictures; for a folder, a .zip
    out: PathBuf,
    #[command(flatten)]
    maze: MazeArgs,
}

pub(crate) fn run(args: &Args) -> Exit {
    let out = args.out.display();
    let location = input::locate(&args.input)?.as_pack();
    let deck = if location.is_folder() { None } else { input::read_deck(&args.input)? };
    let written = match deck {
        _ if location.is_folder() != format::is_zip_path(&args.out) => {
            return Err(format!(
                "{out}: a folder of levels, and nothing else, is written as a .zip"
            )
            .into());
        }
        _ if location.is_folder() => Written { bytes: zip(&location)?, losses: Vec::new() },
        Some(_) if !format::is_deck_path(&args.out) => {
            return Err(
                format!("{out}: a deck is written as a .toml; `render` makes a PDF of it").into()
            );
        }
        Some(deck) => Written { bytes: deck.whole()?.into(), losses: Vec::new() },
        None => format::write(&args.maze.read(Some(&args.input))?.level, &args.out)?,
    };
    if input::is_read(&args.input, &args.out) {
        return Err(format!("{out} is the file being read; give OUT another name").into());
    }
    format::save(&args.out, &written.bytes)
        .map_err(|error| output::unwritable(&args.out, &error))?;
    for loss in written.losses.iter().take(MAX_LOSSES) {
        output::warn(format_args!("{out} cannot hold {loss}"));
    }
    if let Some(more @ 1..) = written.losses.len().checked_sub(MAX_LOSSES) {
        output::warn(format_args!("{out} cannot hold {more} more such things"));
    }
    Ok(ExitCode::SUCCESS)
}

fn zip(folder: &Location) -> Result<Vec<u8>, Diagnostic> {
    let (archive, warnings) = pack::seal(folder)?;
    warnings.iter().for_each(output::report);
    archive.to_zip().map_err(|why| folder.error(why.to_string()))
}
