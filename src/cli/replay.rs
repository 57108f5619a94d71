//! `replay`: plays a string of moves, or places a Detour's walls, and says how the game stands.
//! Scripts read the first line of its answer, so that line is English in every language.

use std::{fmt::Display, path::PathBuf};

use serde::Serialize;

use super::{CommandError, CommandResult, input::MazeReadArgs, output};
use crate::design;
use crate::maze::{Cell, Level};
use crate::rules::{
    Attempt, GameEnding, GameOutcome, Puzzle,
    detour::{DetourBoard, parse_cells},
    parse_moves,
};

const EXAMPLES: &str = "\
Examples:
  maze-rescue replay level.maze DDRWWW
  maze-rescue replay level.maze DDRWWW --boards
  maze-rescue replay race.maze 'R*RR' --json
  maze-rescue replay detour.maze '2,2 4,1'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A level in any format, or a share code; - is standard input
    file: PathBuf,
    /// U, D, L, R, or W to wait; in a race, * before a move breaches; in a Detour, the walls' cells
    moves: String,
    /// Print an object with `outcome`, `turns` and `reason`, or for a Detour `steps` and `walls`, and any `illegal` moves
    #[arg(long)]
    json: bool,
    /// Also draw the board after each turn, as text; `render --moves` draws a picture or a GIF
    #[arg(long, conflicts_with = "json")]
    boards: bool,
    #[command(flatten)]
    maze: MazeReadArgs,
}

#[derive(Serialize)]
struct ReplayReport {
    outcome: String,
    turns: usize,
    /// Why it ended, or how it stands.
    reason: &'static str,
    /// Where that is.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Cell>,
    /// The places of the moves that were refused, from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    illegal: Vec<usize>,
}

#[derive(Serialize)]
struct DetourReport {
    steps: Option<u32>,
    walls: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    illegal: Vec<usize>,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    let level = args.maze.read(Some(&args.file))?.level;
    if args.boards {
        design::check_limits(&level)
            .map_err(|why| CommandError::InArgument("--boards", why.into()))?;
    }
    if level.header.mode.places_walls() { place_walls(&level, args) } else { play(&level, args) }
}

fn place_walls(level: &Level, args: &Args) -> CommandResult {
    let cells = parse_cells(&args.moves).map_err(CommandError::InWalls)?;
    let mut detour = DetourBoard::new(level);
    let refused: Vec<_> = cells
        .iter()
        .zip(1..)
        .filter_map(|(&cell, place)| Some((place, detour.place(cell).err()?)))
        .collect();
    let (steps, walls) = (detour.steps(), detour.walls().len());
    if args.json {
        let illegal = refused.iter().map(|&(place, _)| place).collect();
        return output::print_json(&DetourReport { steps, walls, illegal });
    }
    output::print(|out| {
        let route = steps.map_or_else(|| "no route".into(), |steps| english_count(steps, "step"));
        writeln!(out, "{route} with {}", english_count(walls, "wall"))?;
        for (place, why) in &refused {
            writeln!(
                out,
                "{}",
                t!("cli-replay-wall-refused", wall = place.to_string(), why = why)
            )?;
        }
        if args.boards { write!(out, "{}", design::detour_text(&detour)) } else { Ok(()) }
    })
}

fn play(level: &Level, args: &Args) -> CommandResult {
    let moves = parse_moves(&args.moves).map_err(CommandError::InMoves)?;
    let mut illegal = Vec::new();
    let puzzle = Puzzle::new(level);
    let (state, turns) = puzzle.replay_reporting_illegal(&moves, |index| illegal.push(index + 1));
    let ending = GameEnding::of(&puzzle, &state);
    if args.json {
        return output::print_json(&ReplayReport {
            outcome: state.outcome().to_string(),
            turns,
            reason: ending.key(),
            at: ending.cell(),
            illegal,
        });
    }
    output::print(|out| {
        let still = if state.outcome() == GameOutcome::Playing { "still " } else { "" };
        write!(out, "{still}{} after {}", state.outcome(), english_count(turns, "turn"))?;
        match moves.len() - turns {
            0 => writeln!(out),
            idle => writeln!(out, "; {} took no turn", english_count(idle, "move")),
        }?;
        if ending != GameEnding::Won {
            writeln!(out, "{ending}")?;
        }
        if args.boards {
            write!(out, "{}", design::attempt_text(&Attempt::new(&puzzle, &moves)))
        } else {
            Ok(())
        }
    })
}

/// "1 turn", "1,200 turns".
fn english_count(number: impl Display, noun: &str) -> String {
    let mut digits = number.to_string();
    for comma in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(comma, ',');
    }
    let plural = if digits == "1" { "" } else { "s" };
    format!("{digits} {noun}{plural}")
}
