//! The Manhattan distance from a cell to the nearest hostage, which is the usual estimate in a maze.

use super::{CellIndex, Terrain, TerrainCell};

/// Up to this many hostages, measuring to each costs less than sweeping the whole maze.
const MAX_ON_DEMAND_GOALS: usize = 16;

#[derive(Clone, Debug)]
pub(super) enum ManhattanDistances {
    /// Computed when asked, from each hostage's row and column. These include the terrain's border.
    OnDemand {
        stride: u32,
        goals: Vec<(u32, u32)>,
    },
    Precomputed(Vec<u16>),
}

impl ManhattanDistances {
    pub(super) fn new(terrain: &Terrain) -> Self {
        let stride = terrain.stride();
        let goals = terrain.goals().map(|it| (it / stride, it % stride));
        match goals.len() {
            0..=MAX_ON_DEMAND_GOALS => Self::OnDemand { stride, goals: goals.collect() },
            _ => Self::Precomputed(sweep(terrain)),
        }
    }

    #[inline]
    pub(super) fn at(&self, index: CellIndex) -> u32 {
        match self {
            Self::OnDemand { stride, goals } => {
                let (row, col) = (index / stride, index % stride);
                let distance = |goal: &(u32, u32)| goal.0.abs_diff(row) + goal.1.abs_diff(col);
                match &goals[..] {
                    [only] => distance(only),
                    several => several.iter().map(distance).min().unwrap_or(0),
                }
            }
            Self::Precomputed(estimates) => estimates[index as usize].into(),
        }
    }
}

/// Each cell's Manhattan distance to the nearest hostage, in two sweeps however many there are.
fn sweep(terrain: &Terrain) -> Vec<u16> {
    let at_first = |&ground| if ground == TerrainCell::Goal { 0 } else { u16::MAX };
    let mut estimates: Vec<u16> = terrain.ground.iter().map(at_first).collect();
    let stride = terrain.stride() as usize;
    // A sweep looks up and left; on the reversed grid, that is down and right.
    for _ in 0..2 {
        for row in (stride..estimates.len()).step_by(stride) {
            for index in row + 1..row + stride {
                let nearer = estimates[index - 1].min(estimates[index - stride]);
                estimates[index] = estimates[index].min(nearer.saturating_add(1));
            }
        }
        estimates.reverse();
    }
    estimates
}
