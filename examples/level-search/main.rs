//! A workbench for Escort and Detour levels: explains a level's solution, or searches for a deep
//! level. `docs/level-design.md` shows it at work.

mod climb;
mod looks;
mod scatter;
mod score;
mod show;
mod story;
mod twin;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Parser;
use maze_rescue::{
    format::{self, Diagnostic, ReadOptions},
    maze::{Level, Mode},
};

#[derive(Parser)]
#[command(about = "A workbench for Escort and Detour levels")]
enum Command {
    /// Shows each level's solution, its motifs and the tiles that make no difference
    Show {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Rearranges a sketch into a deep level, and prints that as a .maze file
    Climb {
        /// Gives the size, the first walls and the pieces; it need not be winnable
        sketch: PathBuf,
        #[command(flatten)]
        options: climb::Options,
    },
    /// Prints a random Detour that greed cannot solve, as a .maze file
    Scatter(scatter::Options),
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<ExitCode, Diagnostic> {
    match command {
        Command::Show { files } => {
            for file in files {
                let report = show::report(&read(file.clone())?);
                if writeln!(io::stdout(), "{}\n{report}", file.display()).is_err() {
                    return Ok(ExitCode::FAILURE);
                }
            }
            Ok(ExitCode::SUCCESS)
        }
        Command::Climb { sketch, options } => Ok(print(
            climb::climb(read(sketch)?, &options),
            "no winnable level found; try more --rounds, or another --seed",
        )),
        Command::Scatter(options) => Ok(print(
            scatter::scatter(&options),
            "no board needs every wall and beats greed; try more --tries, or other --walls",
        )),
    }
}

fn print(found: Option<Level>, advice: &str) -> ExitCode {
    let Some(level) = found else {
        eprintln!("{advice}");
        return ExitCode::FAILURE;
    };
    write!(io::stdout(), "{}", format::to_text(&level))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Anything but a Detour is read as Escort, so a sketch needs no header.
fn read(file: PathBuf) -> Result<Level, Diagnostic> {
    let mut level = format::read_file(&file, &ReadOptions::default())?.level;
    if !level.header.mode.places_walls() {
        level.header.mode = Mode::Escort;
    }
    Ok(level)
}
