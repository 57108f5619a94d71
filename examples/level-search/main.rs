//! A workbench for Escort levels: explains a level's solution, or climbs from a sketch to a deep
//! level. `docs/level-design.md` shows it at work.

mod climb;
mod show;
mod story;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use maze_rescue::{
    format::{self, Diagnostic, ReadOptions},
    maze::{Level, Mode},
};

#[derive(Parser)]
#[command(about = "A workbench for Escort levels")]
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
                println!("{}\n{}", file.display(), show::report(&read(file.clone())?));
            }
        }
        Command::Climb { sketch, options } => {
            let Some(level) = climb::climb(read(sketch)?, &options) else {
                eprintln!("no winnable level found; try more --rounds, or another --seed");
                return Ok(ExitCode::FAILURE);
            };
            print!("{}", format::to_text(&level));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn read(file: PathBuf) -> Result<Level, Diagnostic> {
    let mut level = format::read_file(&file, &ReadOptions::default())?.level;
    level.header.mode = Mode::Escort;
    Ok(level)
}
