//! Hill-climbing: change a level a little, solve it, and keep the change unless it is much worse.

use clap::{Args, ValueEnum};
use maze_rescue::maze::{Cell, Direction, Level, Maze, Tile, generate::Dice};

use crate::{
    looks::is_free,
    score::{self, Aims},
};

/// How many points a change may lose in the first round. It shrinks to nothing by the last.
const TOLERANCE: usize = 40;

#[derive(Args)]
pub struct Options {
    /// The same seed gives the same level
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many changes to try
    #[arg(long, default_value_t = 5000)]
    rounds: usize,
    /// What may happen to the walls
    #[arg(long, default_value = "free")]
    walls: Walls,
    #[command(flatten)]
    aims: Aims,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Walls {
    Free,
    /// Each change is mirrored from left to right
    Mirror,
    /// Each change is repeated half a turn about the middle
    Turn,
    /// Only the pieces move
    Keep,
}

/// The best level met, with its par.
pub fn climb(sketch: Level, options: &Options) -> Option<Level> {
    let mut dice = Dice::new(options.seed, 0);
    let is_detour = sketch.header.mode.places_walls();
    let score = |level: &Level, floor, record| {
        if is_detour {
            score::detour(level)
        } else {
            score::escort(level, &options.aims, floor, record)
        }
    };
    let mut best = score(&sketch, None, None).map(|score| (score, sketch.clone()));
    let mut current = (best.as_ref().map(|best| best.0.0), sketch);
    for round in 0..options.rounds {
        let mut level = current.1.clone();
        for _ in 0..=dice.below(2) {
            change(&mut level.maze, options.walls, &mut dice);
            if is_detour {
                // There is no player, so its mark stays out of sight under the rescuer's.
                level.maze.player = level.maze.rescuer;
            }
        }
        let tolerance = dice.below(1 + TOLERANCE * (options.rounds - round) / options.rounds);
        let floor = current.0.map(|points| points - tolerance as i32);
        if level == current.1 {
            continue;
        }
        let scored = score(&level, floor, best.as_ref().map(|best| best.0.0));
        if let Some(scored) = scored
            && best.as_ref().is_none_or(|best| scored > best.0)
        {
            best = Some((scored, level.clone()));
        }
        let points = scored.map(|(points, _)| points);
        if points >= floor {
            current = (points, level);
        }
    }
    let ((_, par), mut level) = best?;
    level.header.par = Some(par);
    Some(level)
}

/// Builds or removes a wall, or moves a piece, the guard or a mark, inside the border.
fn change(maze: &mut Maze, walls: Walls, dice: &mut Dice) {
    let size = maze.size();
    let inside = |cell: &Cell| {
        (1..size.rows - 1).contains(&cell.row) && (1..size.cols - 1).contains(&cell.col)
    };
    let (free, taken): (Vec<_>, Vec<_>) =
        size.cells().filter(inside).partition(|&cell| is_free(maze, cell));
    if free.is_empty() || taken.is_empty() {
        return;
    }
    let cell = dice.pick(&free);
    if walls != Walls::Keep && dice.percent(55) {
        let tile = if maze.tiles[cell] == Tile::Wall { Tile::Floor } else { Tile::Wall };
        let twin = match walls {
            Walls::Mirror => Cell::new(cell.row, size.cols - 1 - cell.col),
            Walls::Turn => Cell::new(size.rows - 1 - cell.row, size.cols - 1 - cell.col),
            Walls::Free | Walls::Keep => cell,
        };
        if is_free(maze, twin) {
            (maze.tiles[cell], maze.tiles[twin]) = (tile, tile);
        }
        return;
    }
    let from = dice.pick(&taken);
    let near = size.step(from, dice.pick(&Direction::ALL)).filter(|near| free.contains(near));
    let to = near.filter(|_| dice.percent(50)).unwrap_or(cell);
    if maze.tiles[to] == Tile::Floor || walls == Walls::Free {
        maze.tiles[to] = std::mem::take(&mut maze.tiles[from]);
        let marks = [&mut maze.rescuer, &mut maze.player].into_iter().chain(&mut maze.hostages);
        marks.filter(|mark| **mark == from).take(1).for_each(|mark| *mark = to);
        maze.hostages.sort_unstable();
    }
}
