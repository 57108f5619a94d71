//! The steps between many pairs of cells in one maze, which is studied once for all of them.
//!
//! A route climbs out of the dead ends that its ends are in ([`Branches`]), and A* crosses what is
//! left with the help of [`Landmarks`].

mod branches;
mod landmarks;

use std::{num::NonZero, sync::Mutex, thread};

use branches::Branches;
use landmarks::Landmarks;

use super::{CellIndex, Terrain, TerrainCell, grid::RisingQueue};
use crate::maze::Cell;

/// Preparing costs about as much as this many searches.
const LEAST_PAIRS: usize = 32;
/// It takes 30 bytes a cell, so half a gigabyte for this many.
const MOST_CELLS: usize = 1 << 24;
/// A thread takes so many pairs at a time.
const BATCH: usize = 32;

/// A maze with no own tiles. Its hostages and its mud count as floor.
#[derive(Debug)]
pub struct PreparedMaze<'a> {
    terrain: &'a Terrain,
    core: Terrain,
    branches: Branches,
    landmarks: Landmarks,
}

/// What each thread has for itself.
struct Scratch {
    /// The core's cells that the present search has not taken.
    is_free: Vec<bool>,
    taken: Vec<CellIndex>,
    queue: RisingQueue,
}

impl<'a> PreparedMaze<'a> {
    /// `None` if a search for each pair is the better way, or the only one.
    pub fn for_pairs(terrain: &'a Terrain, pairs: usize) -> Option<Self> {
        let pays = pairs >= LEAST_PAIRS && terrain.size().area() <= MOST_CELLS;
        (pays && !terrain.has_passages()).then(|| {
            let mut core = terrain.clone();
            let branches = Branches::cut_from(&mut core);
            Self { terrain, landmarks: Landmarks::place(&core), core, branches }
        })
    }

    /// The fewest steps between each pair, found on all cores. `progress` gets each batch's size.
    pub fn steps(
        &self,
        pairs: &[[Cell; 2]],
        progress: impl Fn(usize) + Sync,
    ) -> Vec<Option<usize>> {
        let mut answers = vec![None; pairs.len()];
        let batches = Mutex::new(pairs.chunks(BATCH).zip(answers.chunks_mut(BATCH)));
        let next_batch = || batches.lock().ok()?.next();
        let work = || {
            let is_free = self.core.ground.iter().map(|&it| it != TerrainCell::Blocked).collect();
            let mut scratch = Scratch { is_free, taken: Vec::new(), queue: RisingQueue::default() };
            while let Some((pairs, answers)) = next_batch() {
                for (&ends, answer) in pairs.iter().zip(answers) {
                    *answer = self.steps_between(ends, &mut scratch).map(|steps| steps as usize);
                }
                progress(pairs.len());
            }
        };
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, NonZero::get) {
                // If the system refuses a thread, the others do its share.
                _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        answers
    }

    fn steps_between(&self, ends: [Cell; 2], scratch: &mut Scratch) -> Option<u32> {
        let ends = ends.map(|cell| self.terrain.index(cell));
        ends.iter().all(|&end| self.terrain.is_open_at(end)).then_some(())?;
        let (roots, climbed) = self.branches.climb(ends);
        if roots[0] == roots[1] {
            return Some(climbed);
        }
        let in_core = roots.iter().all(|&root| self.core.is_open_at(root));
        (in_core && !self.landmarks.separate(roots)).then_some(())?;
        Some(climbed + self.cross_core(roots, scratch)?)
    }

    fn cross_core(&self, [start, goal]: [CellIndex; 2], scratch: &mut Scratch) -> Option<u32> {
        let Scratch { is_free, taken, queue } = scratch;
        let (by_landmarks, target) = (self.landmarks.estimate_to(goal), self.core.cell(goal));
        let estimate = |cell| by_landmarks(cell).max(self.core.cell(cell).manhattan(target));
        let mut length = None;
        queue.begin(start, estimate(start));
        while let Some((here, priority)) = queue.pop() {
            if here == goal {
                length = Some(priority);
                break;
            }
            if std::mem::take(&mut is_free[here as usize]) {
                taken.push(here);
                let steps = priority - estimate(here) + 1;
                for next in self.core.neighbours(here) {
                    if is_free[next as usize] {
                        queue.push(next, steps + estimate(next));
                    }
                }
            }
        }
        taken.drain(..).for_each(|cell| is_free[cell as usize] = true);
        length
    }
}
