//! What a level designer asks of the solver: which tiles make no difference, and what luck wins.

use super::{
    Move, Puzzle, RandomPlay, SolverVerdict, SpareFinder, SpareFinderError, TileSwap, TurnSolver,
};
use crate::maze::{Cell, Level, Maze, Tile};

/// At most about half a minute's work.
const MOST_STEPS: usize = 400_000;

/// A shortest win, if the solver finds one.
pub(crate) fn solution(level: &Level) -> Option<Vec<Move>> {
    let SolverVerdict::Winnable(moves) = TurnSolver::from_start(Puzzle::new(level)).finish() else {
        return None;
    };
    Some(moves)
}

/// In how many of a thousand games 300 random keys win, with no undo.
pub(crate) fn random_wins(level: &Level) -> usize {
    let mut luck = RandomPlay::new(level);
    while !luck.step() {}
    luck.wins()
}

/// How many waits a solution ends in.
pub(crate) fn final_waits(moves: &[Move]) -> usize {
    moves.iter().rev().take_while(|&&mv| mv == Move::Wait).count()
}

/// The pieces that the level plays the same without. None if it is unwinnable, or too slow to tell.
pub(crate) fn spare_pieces(level: &Level) -> Option<Vec<Cell>> {
    spare_cells(level, piece_swaps(&level.maze))
}

/// The empty dead ends that the level plays the same without. `None` as for [`spare_pieces`].
pub(crate) fn spare_dead_ends(level: &Level) -> Option<Vec<Cell>> {
    spare_cells(level, dead_end_swaps(&level.maze))
}

/// A swap that takes away a spare piece or a spare dead end, if there is one.
pub(crate) fn first_spare(level: &Level) -> Result<Option<TileSwap>, SpareFinderError> {
    let swaps = [piece_swaps(&level.maze), dead_end_swaps(&level.maze)].concat();
    let mut finder = SpareFinder::new(level, swaps, MOST_STEPS);
    while finder.spare_swaps().is_empty() && finder.step().transpose()?.is_none() {}
    Ok(finder.spare_swaps().first().copied())
}

fn dead_end_swaps(maze: &Maze) -> Vec<TileSwap> {
    swaps_where(maze, Tile::Wall, |cell| maze.tiles[cell] == Tile::Floor && exits(maze, cell) <= 1)
}

/// What to try in each piece's place. A crate, a gate or an own tile that could as well be a wall is spare too.
pub(crate) fn piece_swaps(maze: &Maze) -> Vec<TileSwap> {
    let swaps = maze.tiles.iter().flat_map(|(cell, tile)| {
        let others: &[Tile] = match tile {
            Tile::Floor | Tile::Mud | Tile::Wall => &[],
            Tile::Trap | Tile::Plate(_) | Tile::Guard => &[Tile::Floor],
            Tile::Crate | Tile::Gate(_) | Tile::Own(_) => &[Tile::Floor, Tile::Wall],
        };
        others.iter().map(move |&tile| TileSwap { cell, tile })
    });
    swaps.collect()
}

/// Swaps to floor, for each wall that is not on the maze's edge, unless that makes only a dead end.
pub(crate) fn wall_swaps(maze: &Maze) -> Vec<TileSwap> {
    swaps_where(maze, Tile::Floor, |cell| {
        maze.tiles[cell] == Tile::Wall && maze.size().is_inner(cell) && exits(maze, cell) > 1
    })
}

/// Swaps to `tile`, for each wanted cell that has no figure on it.
fn swaps_where(maze: &Maze, tile: Tile, is_wanted: impl Fn(Cell) -> bool) -> Vec<TileSwap> {
    let cells = maze.size().cells().filter(|&cell| is_wanted(cell) && !maze.has_figure(cell));
    cells.map(|cell| TileSwap { cell, tile }).collect()
}

fn exits(maze: &Maze, cell: Cell) -> usize {
    maze.size().neighbours(cell).filter(|&next| maze.tiles[next] != Tile::Wall).count()
}

fn spare_cells(level: &Level, swaps: Vec<TileSwap>) -> Option<Vec<Cell>> {
    let mut sieve = SpareFinder::new(level, swaps, MOST_STEPS);
    std::iter::repeat_with(|| sieve.step()).find_map(|end| end)?.ok()?;
    Some(sieve.spare_swaps().iter().map(|swap| swap.cell).collect())
}
