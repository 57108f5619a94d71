//! What a level designer asks of the solver: which tiles make no difference?

use super::{Move, Puzzle, Solver, Verdict, won_by_waiting};
use crate::maze::{Cell, Direction, Level, Tile};

/// A shortest win, if the solver finds one.
pub(crate) fn solution(level: &Level) -> Option<Vec<Move>> {
    match Solver::of(Puzzle::new(level)).finish() {
        Verdict::Winnable(moves) => Some(moves),
        Verdict::Unwinnable | Verdict::Unknown => None,
    }
}

/// The traps, crates, plates and gates that the level plays the same without. A crate or a gate
/// that could as well be a wall counts too.
pub fn spare_pieces(level: &Level) -> Vec<Cell> {
    same_challenge(level, |_, tile| match tile {
        Tile::Floor | Tile::Wall => &[],
        Tile::Trap | Tile::Plate(_) => &[Tile::Floor],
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
