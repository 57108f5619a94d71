//! `convert`: writes a maze in another format, or a deck as one file.

use std::{path::PathBuf, process::ExitCode};

use super::{
    Exit,
    input::{self, MazeArgs},
    output,
};
use crate::format::{self, Written};

/// A format that drops something for every cell must not flood the terminal.
const MAX_LOSSES: usize = 20;

const EXAMPLES: &str = "\
Examples:
  maze-rescue convert drawing.png level.maze
  maze-rescue convert level.maze level.tmx
  maze-rescue convert arena.map arena.csv --start 1,1 --goal 30,30
  maze-rescue convert talk.toml whole.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A maze in any format, a deck, or a share code; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .maze, .txt (numbers), .csv, .png, .map or .tmx; for a deck, a .toml that holds its mazes and pictures
    out: PathBuf,
    #[command(flatten)]
    maze: MazeArgs,
}

pub(crate) fn run(args: &Args) -> Exit {
    let out = args.out.display();
    let written = match input::read_deck(&args.input)? {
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
