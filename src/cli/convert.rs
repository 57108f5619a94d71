//! `convert`: writes a maze in another format, or a pack or a deck as one file.

use std::{path::PathBuf, process::ExitCode};

use super::input::{self, MazeReadArgs};
use super::{CommandError, CommandResult, output};
use crate::design::lint;
use crate::files::{self, OutputWriter};
use crate::format::{self, Severity};
use crate::graph::MazeOrGraph;
use crate::library::{
    Location,
    pack::{self, PackFolder, SpeakerNotes},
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
    /// A maze or a graph in any format, a deck, a folder of levels, or a share code; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .maze, .txt (numbers), .csv, .png, .map or .tmx; for a graph, a .dot; for a deck, a .toml that holds its mazes and pictures; for a folder, a .zip
    out: PathBuf,
    /// In a .zip, keep the decks' notes and comments
    #[arg(long)]
    notes: bool,
    #[command(flatten)]
    writer: OutputWriter,
    #[command(flatten)]
    maze: MazeReadArgs,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let out = args.out.display();
    let location = input::locate(&args.input)?.folder_if_manifest();
    if location.is_folder() != files::is_zip_path(&args.out) {
        return Err(CommandError::ZipNeedsFolder(args.out.clone()).into());
    }
    if location.is_folder() {
        return zip(&location, args);
    }
    if let Some(deck) = input::read_deck(&args.input)? {
        if !files::is_deck_path(&args.out) {
            return Err(CommandError::DeckNeedsToml(args.out.clone()).into());
        }
        args.writer.write(&args.out, deck.with_files_embedded()?.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    }
    let level = match args.maze.read_subject(Some(&args.input))? {
        MazeOrGraph::Maze(level) => level,
        MazeOrGraph::Graph(graph) if matches!(&*files::extension(&args.out), "dot" | "gv") => {
            args.writer.write(&args.out, format::graph::to_dot(&graph).as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        MazeOrGraph::Graph(_) => return Err(CommandError::GraphNeedsDot(args.out.clone()).into()),
    };
    args.writer.check(&args.out)?;
    let written = format::write(&level, &args.out)?;
    args.writer.write(&args.out, &written.bytes)?;
    warn_of_each(
        &written.losses,
        |loss| t!("cli-convert-loss", file = out, loss = loss),
        |more| t!("cli-convert-more-losses", file = out, more = more),
    );
    Ok(ExitCode::SUCCESS)
}

fn zip(folder: &Location, Args { out, notes, writer, .. }: &Args) -> CommandResult {
    let notes = if *notes { SpeakerNotes::Kept } else { SpeakerNotes::Removed };
    let bundle = pack::bundle(&PackFolder::open(folder.clone()), notes)?;
    let bytes = bundle.archive.to_zip().map_err(|why| folder.error(why))?;
    writer.write(out, &bytes)?;
    bundle.warnings.iter().for_each(output::report);
    let others = bundle.left_out.iter().filter(|it| files::canonical(it) != files::canonical(out));
    let others: Vec<_> = others.map(|it| it.display().to_string()).collect();
    warn_of_each(
        &others,
        |file| t!("cli-convert-left-out", file = file),
        |more| t!("cli-convert-more-left-out", more = more),
    );
    if bundle.lacks_notes {
        output::warn(t!("cli-convert-notes-left-out"));
    }

    // A level may be meant to have no route, so the pack is written all the same.
    let bar = output::progress(bundle.levels.len());
    for (file, level) in bar.wrap_iter(bundle.levels.iter()) {
        let lints = lint::check_verdict(level, &lint::solve_level(level));
        for fault in lints.into_iter().filter(|lint| lint.is_error) {
            let warning = file.error(fault.message).with_severity(Severity::Warning);
            bar.suspend(|| output::report(&warning));
        }
    }
    bar.finish_and_clear();
    Ok(ExitCode::SUCCESS)
}

fn warn_of_each(things: &[String], one: impl Fn(&str) -> String, rest: impl Fn(usize) -> String) {
    things.iter().take(MAX_LOSSES).for_each(|thing| output::warn(one(thing)));
    if let Some(more @ 1..) = things.len().checked_sub(MAX_LOSSES) {
        output::warn(rest(more));
    }
}
