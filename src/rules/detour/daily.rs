//! The daily Detour. A day must give the same board in every release, so nothing here may change
//! which random numbers are drawn or which boards are kept.

use super::{DetourBoard, DetourSolver, greedy_steps};
use crate::maze::{
    Cell, GameMode, Grid, Level, LevelHeader, Maze, Size, Tile, generate::SeededRng,
};
use crate::pausable::pause;
use crate::rules::SolverVerdict;
use crate::search::{Bfs, Terrain};
use crate::words;

/// The size of a board, with its border.
const SIZE: Size = Size::new(9, 13);
const WALLS: u32 = 6;
const PERCENT_ROCKS: usize = 15;
/// On a daily board this many take less than a millisecond.
const WALLS_BETWEEN_PAUSES: usize = 200;
/// The random stream, which differs from those of the daily race and the endless rounds.
const STREAM: u64 = u64::MAX - 1;

/// The board of a day, counted from 1 January 1970, with its proven best as the par. It has no
/// title, since it may be made long before it is shown.
pub(crate) async fn board(day: u32) -> Level {
    let mut dice = SeededRng::new(day.into(), STREAM);
    // About one board in three is worth playing, so this ends within a few tries.
    loop {
        if let Ok(level) = random_board(SIZE, WALLS, &mut dice).await {
            return level;
        }
    }
}

pub(crate) fn title(day: u32) -> String {
    t!("rules-daily-detour-title", date = words::date(day))
}

/// Why a board is thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardFlaw {
    /// Rocks cut off some floor.
    UnreachableFloor,
    /// The solver reached its limit.
    Unproven,
    /// The best solution does not need every wall, or greedy play finds it.
    TooEasy,
}

/// A walled field of rocks, at least 3 by 4, that is crossed from left to right.
pub(crate) async fn random_board(
    size: Size,
    walls: u32,
    dice: &mut SeededRng,
) -> Result<Level, BoardFlaw> {
    let mut tiles = Grid::from_fn(size, |cell| {
        if !size.is_inner(cell) || dice.percent_chance(PERCENT_ROCKS) {
            Tile::Wall
        } else {
            Tile::Floor
        }
    });
    let [rescuer, hostage] = [1, size.cols - 2]
        .map(|col| Cell::new(1 + dice.below(usize::from(size.rows - 2)) as u16, col));
    (tiles[rescuer], tiles[hostage]) = (Tile::Floor, Tile::Floor);
    let maze = Maze { tiles, player: rescuer, rescuer, hostages: vec![hostage] };
    let distances = Bfs::distances(&Terrain::from_maze(&maze), rescuer);
    if size.cells().any(|cell| !maze.blocks(cell) && distances[cell] == Bfs::UNREACHED) {
        return Err(BoardFlaw::UnreachableFloor);
    }
    let mut level = Level {
        header: LevelHeader { mode: GameMode::Detour, walls, ..LevelHeader::default() },
        maze,
    };
    let detour = DetourBoard::new(&level);
    let mut solver = DetourSolver::new(&detour);
    let best = loop {
        match solver.advance(WALLS_BETWEEN_PAUSES) {
            Some(SolverVerdict::Longest(best)) => break best,
            Some(_) => return Err(BoardFlaw::Unproven),
            None => pause().await,
        }
    };
    level.header.par = Some(best.steps);
    let is_hard = best.walls.len() == walls as usize && greedy_steps(&detour) < Some(best.steps);
    is_hard.then_some(level).ok_or(BoardFlaw::TooEasy)
}
