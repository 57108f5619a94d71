//! `replay`: plays a string of moves, or places a Detour's walls, and says how the game stands.

use std::path::PathBuf;

use serde::Serialize;

use super::{CommandError, CommandResult, input::MazeReadArgs, output};
use crate::design;
use crate::maze::{Cell, Level};
use crate::rules::{
    Attempt, GameEnding, GameOutcome, Puzzle,
    detour::{DetourBoard, parse_cells},
    parse_moves,
};
use crate::words::count;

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
    let cells = parse_cells(&args.moves)
        .map_err(|why| CommandError::InArgument("the walls", why.into()))?;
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
        let route = steps.map_or_else(|| "no route".into(), |steps| count(steps, "step"));
        writeln!(out, "{route} with {}", count(walls, "wall"))?;
        for (place, why) in &refused {
            writeln!(out, "wall {place} was refused: {why}")?;
        }
        if args.boards { write!(out, "{}", design::detour_text(&detour)) } else { Ok(()) }
    })
}

fn play(level: &Level, args: &Args) -> CommandResult {
    let moves = parse_moves(&args.moves)
        .map_err(|why| CommandError::InArgument("the moves", why.into()))?;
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
        write!(out, "{still}{} after {}", state.outcome(), count(turns, "turn"))?;
        match moves.len() - turns {
            0 => writeln!(out),
            idle => writeln!(out, "; {} took no turn", count(idle, "move")),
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
