//! The commands that open a window.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::input::{MazeReadArgs, algorithm_parser};
use super::search::SearchArgs;
use super::trace::TraceArgs;
use super::{CommandError, CommandResult, output};
use crate::deck;
use crate::files::{self, OutputWriter};
use crate::library::LanguageChoice;
use crate::maze::GameMode;
use crate::search::Algorithm;
use crate::words;

#[derive(Subcommand)]
pub(crate) enum WindowCommand {
    /// Play a maze in a window, following edits to its file
    #[command(
        after_help = "Examples:\n  maze-rescue play level.maze --paused\n  maze-rescue play my-levels/"
    )]
    Play {
        /// A maze, a folder or .zip of mazes, a share code, or - for standard input
        file: PathBuf,
        /// Play it as sandbox, race, escort or detour [default: the file's mode]
        #[arg(long)]
        mode: Option<GameMode>,
        /// Hold the rescuer at its start
        #[arg(long)]
        paused: bool,
        #[command(flatten)]
        maze: MazeReadArgs,
    },
    /// Open the level editor
    Edit {
        /// The maze to edit or to create, or a share code [default: unsaved work, or a new level]
        file: Option<PathBuf>,
        #[command(flatten)]
        maze: MazeReadArgs,
    },
    /// Show searches side by side in a window
    #[command(after_help = "Example:\n  maze-rescue compare level.maze --algorithms bfs,dfs,astar")]
    Compare {
        /// A maze, a graph or a share code [default: the first example]
        file: Option<PathBuf>,
        /// Up to four searches [default: a share code's own; bfs,dfs; or with mud or weights bfs,dijkstra]
        #[arg(long, value_name = "A,B", value_delimiter = ',')]
        #[arg(ignore_case = true, value_parser = algorithm_parser())]
        algorithms: Vec<&'static Algorithm>,
        #[command(flatten)]
        search: SearchArgs,
        #[command(flatten)]
        trace: TraceArgs,
        #[command(flatten)]
        maze: MazeReadArgs,
    },
    /// Give a talk from a deck
    Talk {
        /// A TOML deck, or a share code to show [default: the built-in talk, BFS against DFS]
        deck: Option<PathBuf>,
        /// Write a commented example to DECK, to start from
        #[arg(long, requires = "deck")]
        new: bool,
        #[command(flatten)]
        writer: OutputWriter,
    },
    /// Be the search: do a course of exercises
    Learn {
        /// A deck with exercises, or an exercise's share code [default: the built-in course]
        deck: Option<PathBuf>,
    },
}

/// With no command, the title screen.
pub(crate) fn run(
    command: Option<WindowCommand>,
    language: Option<LanguageChoice>,
) -> CommandResult {
    match command {
        Some(WindowCommand::Talk { deck: Some(file), new: true, writer }) => {
            start_deck(&file, writer)
        }
        command => open(command, language),
    }
}

fn start_deck(file: &Path, writer: OutputWriter) -> CommandResult {
    let name = words::printable(&file.display().to_string());
    if !files::is_deck_path(file) {
        return Err(CommandError::NewDeckNeedsToml(file.into()).into());
    }
    writer.write(file, deck::EXAMPLE_DECK.as_bytes())?;
    output::print(|out| writeln!(out, "{}", t!("cli-new-deck", name = name)))
}

#[cfg(feature = "game")]
fn open(command: Option<WindowCommand>, language: Option<LanguageChoice>) -> CommandResult {
    use crate::{
        format::{ReadPurpose, share},
        game::{self, ComparedSearches, FirstScreen, OpenFileRequest, OpenIntent},
        library::Location,
        search::{MAX_PANES, SearchRules, SearchSpace},
    };

    let (file, purpose, maze) = match command {
        None => return Ok(game::run(FirstScreen::Title, language)),
        Some(WindowCommand::Play { file, mode, paused, maze }) => {
            (Some(file), OpenIntent::Play { mode, paused }, maze)
        }
        Some(WindowCommand::Edit { file, maze }) => (file, OpenIntent::Edit, maze),
        Some(WindowCommand::Compare { file, algorithms, search, trace, maze }) => {
            let submission = trace.read(file.as_deref())?;
            // The window reports a file's own errors, and standard input can be read only once.
            let named = file.as_deref().filter(|&it| it != "-" && !files::is_special(it));
            let options = maze.options(ReadPurpose::Window);
            let read =
                |file| super::input::inspect(Some(file), &options).ok()?.0.into_subject().ok();
            let has_flags = submission.is_some() || search.rules() != SearchRules::default();
            if let Some(loaded) = named.filter(|_| has_flags).and_then(read) {
                let space = SearchSpace::new(&loaded.subject, search.rules_for(&loaded.subject)?);
                submission.iter().try_for_each(|it| it.text.require_nodes(&space))?;
            }
            let lineup = ComparedSearches { algorithms, rules: search.rules(), submission };
            if lineup.pane_count() > MAX_PANES {
                return Err(CommandError::TooManyInWindow.into());
            }
            (file, OpenIntent::Compare(lineup), maze)
        }
        Some(WindowCommand::Learn { deck }) => (deck, OpenIntent::Learn, MazeReadArgs::default()),
        Some(WindowCommand::Talk { deck, .. }) => (deck, OpenIntent::Talk, MazeReadArgs::default()),
    };
    let options = maze.options(ReadPurpose::Window);
    let location = match file {
        Some(file) if file.as_os_str() == "-" => {
            let (name, bytes) = super::input::load(None, &options)?;
            Some(Location::Memory(name.into(), bytes.into()))
        }
        Some(ref file) if let Some(code) = super::input::share_code(file) => {
            share::decode(code)?;
            Some(Location::from_share_code(code.into()))
        }
        file => file.map(Location::Disk),
    };
    let request = OpenFileRequest { options, ..OpenFileRequest::new(location, purpose) };
    Ok(game::run(FirstScreen::Open(request), language))
}

#[cfg(not(feature = "game"))]
fn open(_: Option<WindowCommand>, _: Option<LanguageChoice>) -> CommandResult {
    Err(CommandError::NoWindow.into())
}
