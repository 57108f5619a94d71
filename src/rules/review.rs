//! What a level designer asks of the solver: which tiles make no difference, and what luck wins.

use super::{Move, Outcome, Puzzle, Solver, Verdict, planner::Planner, won_by_waiting};
use crate::maze::{Cell, Direction, Level, Tile, generate::Dice};

/// A shortest win, if the solver finds one.
pub(crate) fn solution(level: &Level) -> Option<Vec<Move>> {
    let Verdict::Winnable(moves) = Solver::of(Puzzle::new(level)).finish() else { return None };
    Some(moves)
}

/// In how many of a thousand games 300 random keys win, with no undo.
pub fn luck(level: &Level) -> usize {
    let (puzzle, mut planner, mut dice) = (Puzzle::new(level), Planner::default(), Dice::new(0, 0));
    let keys: Vec<_> = Direction::ALL.map(Move::Step).into_iter().chain([Move::Wait]).collect();
    let is_won = |_: &usize| {
        let end = (0..300).fold(puzzle.start(), |state, _| {
            puzzle.play_with(&state, dice.pick(&keys), &mut planner).unwrap_or(state)
        });
        end.outcome() == Outcome::Won
    };
    (0..1000).filter(is_won).count()
}

/// How many waits a solution ends in.
pub fn final_waits(moves: &[Move]) -> usize {
    moves.iter().rev().take_while(|&&mv| mv == Move::Wait).count()
}

/// The pieces that the level plays the same without. A crate or a gate that could as well be a wall
/// counts too.
pub fn spare_pieces(level: &Level) -> Vec<Cell> {
    same_challenge(level, |_, tile| match tile {
        Tile::Floor | Tile::Mud | Tile::Wall => &[],
        Tile::Trap | Tile::Plate(_) | Tile::Guard => &[Tile::Floor],
        Tile::Crate | Tile::Gate(_) => &[Tile::Floor, Tile::Wall],
    })
}

/// The empty dead ends that can be walled up and leave the level playing the same.
pub fn dead_nooks(level: &Level) -> Vec<Cell> {
    let maze = &level.maze;
    same_challenge(level, |cell, tile| {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| maze.size().step(cell, way));
        let exits = neighbours.filter(|&next| maze.tiles[next] != Tile::Wall).count();
        let is_marked = [maze.player, maze.rescuer].contains(&cell) || maze.has_hostage(cell);
        if tile == Tile::Floor && exits <= 1 && !is_marked { &[Tile::Wall] } else { &[] }
    })
}

/// The cells where one of the `substitutes` for the tile changes neither the par, nor whether
/// the level can be won, nor whether waiting wins it.
fn same_challenge(level: &Level, substitutes: impl Fn(Cell, Tile) -> &'static [Tile]) -> Vec<Cell> {
    let challenge = |level: &Level| {
        (solution(level).map(|moves| moves.len()), won_by_waiting(&Puzzle::new(level)))
    };
    let original = challenge(level);
    let changes_nothing = |cell: Cell, tile: Tile| {
        let mut changed = level.clone();
        changed.maze.tiles[cell] = tile;
        challenge(&changed) == original
    };
    let cells = level.maze.tiles.iter().filter(|&(cell, &tile)| {
        substitutes(cell, tile).iter().any(|&other| changes_nothing(cell, other))
    });
    cells.map(|(cell, _)| cell).collect()
}
