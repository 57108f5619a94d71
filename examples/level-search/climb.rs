//! Hill-climbing: change a level a little, solve it, and keep the change unless it is much worse.

use std::collections::BTreeMap;

use clap::{Args, ValueEnum};
use maze_rescue::{
    maze::{Cell, Direction, Level, Maze, Tile, generate::Dice},
    rules::{Move, Puzzle, Solver, Verdict, review, won_by_waiting},
};

use crate::story::{Motif, Turn, tell};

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
    /// Turns past this par cost points
    #[arg(long, default_value_t = 30)]
    par: usize,
    /// Motifs that the solution should have; name one twice to have it twice
    #[arg(long, value_delimiter = ',')]
    want: Vec<Motif>,
    /// Motifs that it should not have
    #[arg(long, value_delimiter = ',')]
    avoid: Vec<Motif>,
    /// What may happen to the walls
    #[arg(long, default_value = "free")]
    walls: Walls,
    /// Skip levels whose proof takes more states than this
    #[arg(long, default_value_t = 20_000)]
    states: usize,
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
    let mut best = score(&sketch, options, None).map(|score| (score, sketch.clone()));
    let mut current = (best.as_ref().map(|best| best.0.0), sketch);
    for round in 0..options.rounds {
        let mut level = current.1.clone();
        for _ in 0..=dice.below(2) {
            change(&mut level.maze, options.walls, &mut dice);
        }
        let tolerance = dice.below(1 + TOLERANCE * (options.rounds - round) / options.rounds);
        let floor = current.0.map(|points| points - tolerance as i32);
        if level == current.1 {
            continue;
        }
        let scored = score(&level, options, floor);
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

/// Builds or removes a wall, or moves a piece or a figure, inside the border.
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
        let marks = [&mut maze.player, &mut maze.rescuer].into_iter().chain(&mut maze.hostages);
        marks.filter(|mark| **mark == from).take(1).for_each(|mark| *mark = to);
        maze.hostages.sort_unstable();
    }
}

fn is_free(maze: &Maze, cell: Cell) -> bool {
    matches!(maze.tiles[cell], Tile::Floor | Tile::Wall)
        && ![maze.player, maze.rescuer].contains(&cell)
        && !maze.has_hostage(cell)
}

/// The points and the par of a level that is winnable, and not by waiting.
fn score(level: &Level, options: &Options, floor: Option<i32>) -> Option<(i32, u32)> {
    let puzzle = Puzzle::new(level);
    if won_by_waiting(&puzzle) {
        return None;
    }
    let Verdict::Winnable(moves) = Solver::of(puzzle.clone()).limited_to(options.states).finish()
    else {
        return None;
    };
    let mut points = depth(&tell(&puzzle, &moves), options) - clutter(&level.maze);
    // This takes a proof for each piece, so a level that is already too poor is spared it.
    if Some(points) >= floor {
        points -= 30 * review::spare_pieces(level).len() as i32;
    }
    Some((points, moves.len() as u32))
}

/// Turns that do something score. Waits and long lulls cost, and a motif that is
/// repeated soon stops counting.
fn depth(story: &[Turn], options: &Options) -> i32 {
    let mut counts = BTreeMap::<Motif, usize>::new();
    for &motif in story.iter().flat_map(|turn| &turn.motifs) {
        *counts.entry(motif).or_default() += 1;
    }
    let (mut gain, mut loss) = (0, 0);
    for (motif, count) in counts {
        let wanted = options.want.iter().filter(|&&wanted| wanted == motif).count();
        let fresh = if motif == Motif::Push { 6 } else { 2 };
        gain += 60 * count.min(wanted) + 10 * count.min(fresh);
        loss += 6 * count.saturating_sub(fresh.max(wanted) + 1);
        loss += 80 * usize::from(options.avoid.contains(&motif));
    }
    let waits = story.iter().filter(|turn| turn.mv == Move::Wait).count();
    let lulls = story.split(|turn| !turn.motifs.is_empty());
    let tedium: usize = lulls.map(|lull| lull.len().saturating_sub(3)).sum();
    gain += 6 * story.len().min(options.par);
    loss += 6 * story.len().saturating_sub(options.par) + 3 * waits + 5 * tedium;
    gain as i32 - loss as i32
}

/// What makes a board look like noise: needless floor, shapeless space, dead ends,
/// and walls that meet at a corner.
fn clutter(maze: &Maze) -> i32 {
    let is_wall = |cell: Cell, down, right| {
        let cell = maze.size().cell(i32::from(cell.row) + down, i32::from(cell.col) + right);
        cell.is_none_or(|cell| maze.tiles[cell] == Tile::Wall)
    };
    let cost = |cell| {
        let [here, right, below, across] =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| is_wall(cell, down, right));
        let is_checkered = here == across && right == below && here != right;
        let is_open_square = !(here || right || below || across);
        let walls = Direction::ALL
            .map(Direction::delta)
            .into_iter()
            .filter(|&(down, right)| is_wall(cell, down, right));
        let is_nook = !here && is_free(maze, cell) && walls.count() >= 3;
        i32::from(!here)
            + 12 * i32::from(is_checkered)
            + 2 * i32::from(is_open_square)
            + 6 * i32::from(is_nook)
    };
    maze.size().cells().map(cost).sum()
}
