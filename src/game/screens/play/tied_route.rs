//! Finds another route that is as short as the rescuer's, so that the board can show the choice.

use crate::game::kit::prelude::*;

/// Beyond this many cells times hostages, a board is too large for a tie to be worth showing.
const MAX_TIE_WORK: usize = 20_000;

/// A fork where the rescuer takes one direction, although another is just as short.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TiedRoute {
    pub taken: Direction,
    pub passed: Direction,
    /// Only one of the two ways crosses a trap, or they lead to different hostages.
    matters: bool,
    /// The other way, from the fork until it rejoins the route or ends.
    pub cells: Vec<Cell>,
}

impl TiedRoute {
    /// The first tie that matters, or else the first of all.
    pub(crate) fn find(
        route: &Route,
        terrain: &Terrain,
        hostages: &[Cell],
        is_trap: impl Fn(&Cell) -> bool,
    ) -> Option<Self> {
        let (size, cells) = (terrain.size(), route.cells());
        (size.area().saturating_mul(hostages.len()) <= MAX_TIE_WORK).then_some(())?;
        let fields: Vec<_> =
            hostages.iter().map(|&hostage| Bfs::distances_to(terrain, hostage)).collect();
        let to_go = |cell: Cell| fields.iter().map(|field| field[cell]).min();
        let nearer = |cell: Cell| {
            let steps = Direction::ALL.map(|way| Some((way, terrain.step(cell, way)?)));
            steps.into_iter().flatten().filter(move |&(_, next)| to_go(next) < to_go(cell))
        };
        let mut ties = Vec::new();
        for (fork, pair) in cells.windows(2).enumerate() {
            for (passed, first) in nearer(pair[0]).filter(|&(_, next)| next != pair[1]) {
                let onward = |&cell: &Cell| nearer(cell).next().map(|(_, next)| next);
                let mut other: Vec<Cell> = std::iter::successors(Some(first), onward).collect();
                let ours = &cells[fork + 1..];
                let safer = other.iter().any(&is_trap) != ours.iter().any(&is_trap);
                let matters = safer || other.last() != ours.last();
                if let Some(met) = other.iter().zip(ours).position(|(a, b)| a == b) {
                    other.truncate(met + 1);
                }
                other.insert(0, pair[0]);
                let (taken, _) = nearer(pair[0]).find(|&(_, next)| next == pair[1])?;
                ties.push(Self { taken, passed, matters, cells: other });
            }
        }
        ties.into_iter().min_by_key(|tie| !tie.matters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::tests::level,
        maze::{NeighbourOrder, Tile},
    };

    fn tie(grid: &str) -> Option<TiedRoute> {
        let maze = level(grid).maze;
        let terrain = Terrain::from_maze(&maze);
        let route =
            Bfs::default().route(&terrain, maze.rescuer, NeighbourOrder::default()).unwrap();
        TiedRoute::find(&route, &terrain, &maze.hostages, |&cell| maze.tiles[cell] == Tile::Trap)
    }

    #[test]
    fn a_lone_shortest_route_has_no_tie() {
        assert_eq!(tie("S.H\n.#.\n..."), None);
    }

    #[test]
    fn the_tie_that_a_trap_hangs_on_is_preferred() {
        let found = tie("S.###\n...^.\n##.#.\n##..H").unwrap();
        assert_eq!((found.taken, found.passed), (Direction::Right, Direction::Down));
        assert_eq!((found.cells[0], found.cells.len()), (Cell::new(1, 2), 5));
    }
}
