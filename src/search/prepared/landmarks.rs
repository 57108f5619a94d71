//! Each cell's distance from a few cells at the maze's edges (Goldberg and Harrelson, 2005).
//!
//! Two cells are at least as far apart as their distances from any landmark differ, which is a far
//! better estimate for A* than a straight line.

use crate::maze::{Cell, Grid};
use crate::search::{Bfs, CellIndex, Terrain, TerrainCell};

const COUNT: usize = 8;
/// Stopping at the greatest distance that fits makes an estimate lower, but never wrong.
const FARTHEST: u16 = u16::MAX - 1;
const UNREACHED: u16 = u16::MAX;
/// How many starts are tried in search of the part of the maze with the most cells.
const SEEDS: usize = 4;

#[derive(Debug)]
pub(super) struct Landmarks(Vec<[u16; COUNT]>);

impl Landmarks {
    /// Each landmark is the cell that is farthest from those before it.
    pub(super) fn place(terrain: &Terrain) -> Self {
        let mut table = vec![[UNREACHED; COUNT]; terrain.ground.len()];
        let Some(mut nearest) = distances_in_main_part(terrain) else { return Self(table) };
        #[expect(clippy::needless_range_loop, reason = "it is the column, in every row")]
        for number in 0..COUNT {
            let farthest = reached(&nearest).max_by_key(|it| it.1).unwrap_or_default().0;
            for (cell, distance) in reached(&Bfs::distances(terrain, farthest)) {
                table[terrain.index(cell) as usize][number] = distance.min(FARTHEST.into()) as u16;
                nearest[cell] = if number == 0 { distance } else { distance.min(nearest[cell]) };
            }
        }
        Self(table)
    }

    /// True only if no route joins the cells.
    pub(super) fn separate(&self, ends: [CellIndex; 2]) -> bool {
        let [one, other] = ends.map(|cell| self.0[cell as usize][0] == UNREACHED);
        one != other
    }

    /// The estimate of the steps from any cell to `goal`.
    #[inline]
    pub(super) fn estimate_to(&self, goal: CellIndex) -> impl Fn(CellIndex) -> u32 {
        let goal = self.0[goal as usize];
        move |cell| {
            let differences =
                self.0[cell as usize].into_iter().zip(goal).map(|(a, b)| a.abs_diff(b));
            differences.fold(0, u16::max).into()
        }
    }
}

fn reached(distances: &Grid<u32>) -> impl Iterator<Item = (Cell, u32)> {
    distances.iter().filter(|it| *it.1 != Bfs::UNREACHED).map(|(cell, &distance)| (cell, distance))
}

/// The distances from a cell in the largest part of the maze that a few tries find.
fn distances_in_main_part(terrain: &Terrain) -> Option<Grid<u32>> {
    let open = || terrain.size().cells().filter(|&cell| terrain.get(cell) != TerrainCell::Blocked);
    let (all, mut best) = (open().count(), None);
    for seed in open().step_by(all.div_ceil(SEEDS).max(1)) {
        let distances = Bfs::distances(terrain, seed);
        let size = reached(&distances).count();
        if best.as_ref().is_none_or(|&(most, _)| size > most) {
            best = Some((size, distances));
        }
        if size > all / 2 {
            break;
        }
    }
    best.map(|it| it.1)
}
