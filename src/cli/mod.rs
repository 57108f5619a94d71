//! The command line, one command to a module. Answers go to standard output, and all else to
//! standard error, so that a judge or a script can read them.

mod attempt_picture;
mod check;
mod convert;
mod design;
mod error;
mod generate;
mod grade;
mod input;
mod output;
mod render;
mod replay;
mod scenarios;
mod search;
mod signals;
mod skin;
mod slides;
mod solve;
mod trace;
mod window;

use std::{env, ffi::OsString, io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use error::{BoxedError, CommandError};
use signals::CtrlCHandler;

use crate::format::Diagnostic;
use crate::library::{GameFolders, LanguageChoice};
use crate::words::{self, printable};

/// A command's exit status, or why it could not run.
type CommandResult = Result<ExitCode, BoxedError>;

/// The exit status for unreadable input and wrong usage.
const BAD_INPUT_STATUS: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  maze-rescue                             Start the game
  maze-rescue play level.maze             Play a file, and follow edits to it
  maze-rescue solve level.maze            Show the shortest route
  maze-rescue solve --print steps < in    Answer as a judge expects
  maze-rescue check my-levels/            Prove every level in a folder
  maze-rescue convert drawing.png a.maze  Turn a picture into a level
  maze-rescue grade --as bfs -- ./a.out   Judge your own search
  maze-rescue help solve                  More about one command

Exit status: 0 for an answer, 1 if `check` or `grade` finds a fault or `design` nothing, 2 for bad input or usage.";

#[derive(Parser)]
#[command(name = "maze-rescue", version, about, after_help = EXAMPLES)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<CliCommand>,
    /// The language: en, es, ru or zh-CN, or a translator's folder [default: English, and in a window the system's]
    #[arg(long, global = true, value_name = "TAG", display_order = 900)]
    lang: Option<LanguageChoice>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(flatten)]
    Window(window::WindowCommand),
    /// Search a maze and print the answer
    Solve(solve::Args),
    /// Play a string of moves and say how the game stands
    Replay(replay::Args),
    /// Judge a search and say where it goes wrong, or mark a class's programs or homework
    Grade(grade::Args),
    /// Print a random maze, or write one for each student
    Generate(generate::Args),
    /// Prove and lint levels, packs and decks
    Check(check::Args),
    /// Explain a level, say what is spare in it, or find a harder one
    Design(design::Args),
    /// Write a maze in another format, or a pack or a deck as one file
    Convert(convert::Args),
    /// Draw searches as a picture or an animation, or a deck as a PDF
    Render(render::Args),
    /// Write the game's art, colours and sounds into a folder, to start a skin from
    Skin(skin::Args),
    /// Print the script that lets a shell complete these commands
    #[command(after_help = "Example:\n  source <(maze-rescue completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that the process's arguments name, and returns its exit status.
pub fn run() -> ExitCode {
    let CommandLine { command, lang } = parse(&env::args_os().collect::<Vec<_>>());
    lang.iter().for_each(speak);
    match command {
        Some(
            CliCommand::Convert(_)
            | CliCommand::Render(_)
            | CliCommand::Grade(_)
            | CliCommand::Generate(_)
            | CliCommand::Skin(_),
        ) => {
            signals::defer_while_saving(CtrlCHandler::Here);
        }
        Some(CliCommand::Window(_)) | None => signals::defer_while_saving(CtrlCHandler::InTheGame),
        Some(_) => {}
    }
    let exit = match command {
        Some(CliCommand::Solve(args)) => solve::run(&args),
        Some(CliCommand::Replay(args)) => replay::run(&args),
        Some(CliCommand::Generate(args)) => generate::run(&args),
        Some(CliCommand::Grade(args)) => grade::run(&args),
        Some(CliCommand::Check(args)) => check::run(&args),
        Some(CliCommand::Design(args)) => design::run(&args),
        Some(CliCommand::Convert(args)) => convert::run(&args),
        Some(CliCommand::Render(args)) => render::run(&args),
        Some(CliCommand::Skin(args)) => skin::run(&args),
        Some(CliCommand::Completions { shell }) => completions(shell),
        Some(CliCommand::Window(command)) => window::run(Some(command), lang),
        None => window::run(None, lang),
    };
    signals::finish_saving();
    exit.unwrap_or_else(|error| {
        match error.downcast_ref::<Diagnostic>() {
            Some(problem) => output::report(problem),
            None => output::say(format_args!("error: {error}")),
        }
        ExitCode::from(BAD_INPUT_STATUS)
    })
}

fn speak(choice: &LanguageChoice) {
    let folders = GameFolders::default();
    let (translation, mistakes) = choice.read(&folders);
    translation.make_current();
    for mistake in mistakes {
        output::warn(mistake.headline());
    }
    if choice.messages(&folders).is_none() {
        let offered = words::all_of(folders.languages());
        output::warn(t!("language-not-offered", language = choice.language, offered = offered));
    }
}

/// Clap prints its own errors, in colour, and quotes arguments as they are. So the error that it
/// prints is the one for their printable forms.
fn parse(args: &[OsString]) -> CommandLine {
    CommandLine::try_parse_from(args).unwrap_or_else(|error| {
        let shown = args.iter().map(|arg| printable(&arg.to_string_lossy()));
        CommandLine::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}

fn completions(shell: clap_complete::Shell) -> CommandResult {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "maze-rescue", &mut script);
    output::print(|out| io::Write::write_all(out, &script))
}
