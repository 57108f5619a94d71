//! Tests of the searches, and the mazes that they share.

mod definitions;
mod graphs;
mod own_tiles;
mod prepared;
mod refereeing;
mod repairs;
mod shortcuts;
mod traces;
mod wording;

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    Algorithm, Playhead, SearchProblem, SearchResult, SearchSpace, StopRule, Terrain, TerrainCell,
    Trace,
};
use crate::graph::NodeId;
use crate::maze::{Cell, Direction, NeighbourOrder, Size};

fn named(name: &str) -> &'static Algorithm {
    Algorithm::from_name(name).unwrap()
}

#[derive(Debug)]
struct TestMaze {
    terrain: Terrain,
    start: Cell,
    order: NeighbourOrder,
    stop: StopRule,
}

impl TestMaze {
    /// Rows with spaces between them: `#` wall, `~` mud, `H` hostage, `S` start (else the first cell).
    fn drawn(rows: &str) -> Self {
        let rows: Vec<&[u8]> = rows.split_whitespace().map(str::as_bytes).collect();
        let size = Size::new(rows.len() as u16, rows[0].len() as u16);
        let letter = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.col)];
        let mut terrain = Terrain::from_fn(size, |cell| match letter(cell) {
            b'#' => TerrainCell::Blocked,
            b'H' => TerrainCell::Goal,
            _ => TerrainCell::Open,
        });
        size.cells().filter(|&cell| letter(cell) == b'~').for_each(|cell| terrain.add_mud(cell));
        let start = size.cells().find(|&cell| letter(cell) == b'S').unwrap_or_default();
        Self { terrain, start, order: NeighbourOrder::default(), stop: StopRule::Marked }
    }

    /// No walls, from the first corner to the last.
    fn room(rows: u16, cols: u16) -> Self {
        let mut terrain = Terrain::from_fn(Size::new(rows, cols), |_| TerrainCell::Open);
        terrain.set(Cell::new(rows - 1, cols - 1), TerrainCell::Goal);
        Self {
            terrain,
            start: Cell::default(),
            order: NeighbourOrder::default(),
            stop: StopRule::Marked,
        }
    }

    /// Seeded mazes of any shape and order, with up to three hostages. Some have mud or no route,
    /// and some start on a wall or a hostage.
    fn random(count: u64, longest_side: u16) -> impl Iterator<Item = Self> {
        (0..count).map(move |seed| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let [rows, cols] = [(); 2].map(|()| rng.random_range(1..=longest_side));
            let walls = rng.random_range(0.0..0.4);
            let mut terrain = Terrain::from_fn(Size::new(rows, cols), |_| {
                if rng.random_bool(walls) { TerrainCell::Blocked } else { TerrainCell::Open }
            });
            let [start, hostages @ ..] =
                [(); 4].map(|()| Cell::new(rng.random_range(0..rows), rng.random_range(0..cols)));
            for &hostage in &hostages[..rng.random_range(0..=3)] {
                terrain.set(hostage, TerrainCell::Goal);
            }
            let mut ways = Direction::ALL;
            ways.shuffle(&mut rng);
            if seed % 2 == 1 {
                let cells = terrain.size().cells();
                cells.filter(|_| rng.random_bool(0.3)).for_each(|cell| terrain.add_mud(cell));
            }
            let stop = if seed % 3 == 0 { StopRule::Taken } else { StopRule::Marked };
            let order =
                ways.into_iter().fold(NeighbourOrder::default(), NeighbourOrder::starting_with);
            Self { terrain, start, order, stop }
        })
    }

    fn problem(&self) -> SearchProblem<'_> {
        SearchProblem {
            stop: self.stop,
            ..SearchProblem::new(&self.terrain, self.start, self.order)
        }
    }

    fn space(&self) -> Arc<SearchSpace> {
        Arc::new(self.problem().to_space())
    }

    fn node(&self, cell: Cell) -> NodeId {
        NodeId(self.terrain.index(cell))
    }

    fn solve(&self, name: &str) -> SearchResult {
        named(name).solve(&self.problem())
    }

    fn visits(&self, name: &str) -> Vec<Cell> {
        let mut cells = Vec::new();
        named(name).search_visiting(&self.space(), |node| cells.push(self.terrain.cell(node.0)));
        cells
    }

    fn trace(&self, name: &str) -> Trace {
        Trace::record(named(name), &self.space())
    }

    fn playhead(&self, name: &str, step: usize) -> Playhead {
        let mut playhead = Playhead::new(Arc::new(self.trace(name)));
        playhead.seek(step);
        playhead
    }

    fn can_start(&self) -> bool {
        self.terrain.get(self.start) != TerrainCell::Blocked
    }

    fn is_goal(&self, cell: Cell) -> bool {
        self.terrain.get(cell) == TerrainCell::Goal
    }

    /// The neighbours that are not walls, in order.
    fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let ways = self.order.directions().into_iter();
        ways.filter_map(|way| self.terrain.size().step(cell, way))
            .filter(|&next| self.terrain.get(next) != TerrainCell::Blocked)
            .collect()
    }

    fn estimate(&self, cell: Cell) -> u32 {
        let goals = self.terrain.size().cells().filter(|&goal| self.is_goal(goal));
        goals.map(|goal| goal.manhattan(cell)).min().unwrap_or_default()
    }
}
