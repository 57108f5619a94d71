//! `replay`: plays a string of moves and says how the game stands.

use std::path::PathBuf;

use serde::Serialize;

use super::{Exit, input::MazeArgs, output};
use crate::{
    rules::{Outcome, Puzzle, parse_moves},
    words::count,
};

const EXAMPLES: &str = "\
Examples:
  maze-rescue replay level.maze DDRWWW
  maze-rescue replay race.maze 'R*RR' --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A level in any format, or a share code; - is standard input
    file: PathBuf,
    /// U, D, L, R, or W to wait; in a race, * before a move breaches
    moves: String,
    /// Print an object with `outcome` and `turns`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(Serialize)]
struct Report {
    outcome: String,
    turns: usize,
}

pub(crate) fn run(args: &Args) -> Exit {
    let moves = parse_moves(&args.moves).map_err(|why| format!("in the moves, {why}"))?;
    let level = args.maze.read(Some(&args.file))?.level;
    let (state, turns) = Puzzle::new(&level).replay(&moves);
    if args.json {
        return output::print_json(&Report { outcome: state.outcome().to_string(), turns });
    }
    output::print(|out| {
        let still = if state.outcome() == Outcome::Playing { "still " } else { "" };
        write!(out, "{still}{} after {}", state.outcome(), count(turns, "turn"))?;
        match moves.len() - turns {
            0 => writeln!(out),
            idle => writeln!(out, "; {} took no turn", count(idle, "move")),
        }
    })
}
