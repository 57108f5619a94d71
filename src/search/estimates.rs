//! How far a hostage looks from each cell, were there no walls.

use super::{Ground, Terrain, frontier::Priority, terrain::CellIndex};

/// Empty for a search that has no use for them, or no hostage.
#[derive(Clone, Debug, Default)]
pub(super) struct Estimates(Vec<u16>);

impl Estimates {
    pub(super) fn new(terrain: &Terrain, priority: Priority) -> Self {
        if priority.estimate == 0 || terrain.goals().next().is_none() {
            Self::default()
        } else {
            Self(sweep(terrain))
        }
    }

    #[inline]
    pub(super) fn at(&self, index: CellIndex) -> u32 {
        self.0.get(index as usize).map_or(0, |&estimate| estimate.into())
    }
}

/// Each cell's Manhattan distance to the nearest hostage, in two sweeps however many there are.
fn sweep(terrain: &Terrain) -> Vec<u16> {
    let at_first = |&ground| if ground == Ground::Goal { 0 } else { u16::MAX };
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
