//! A height for every open cell: its distance from the nearest hostage, or less.
//!
//! Neighbours differ by at most 1, and hostages are at the bottom. So a path that goes down with
//! every step and ends at a hostage is a shortest route. A new wall cannot break those two rules,
//! and costs nothing until a route runs into it. This is Generalized Adaptive A* (Sun, Koenig and
//! Yeoh, 2008), with the distance labels of Ahuja and Orlin to choose among equal routes.

use std::mem::{swap, take};
use std::ops::Range;

use crate::maze::NeighbourOrder;
use crate::search::grid::{BfsRing, RisingQueue};
use crate::search::{CellIndex, Terrain, TerrainCell};

/// Too low to be lowered, or to be a step down from any open cell.
const WALL: u32 = 0;
/// The height of a hostage.
const BOTTOM: u32 = 2;
/// The height of a cell that is known to have no route.
const NO_ROUTE: u32 = u32::MAX / 2;

/// The repair has done as much work as it may. The heights are of no use until they are measured.
pub(super) struct TooMuchWork;

#[derive(Debug)]
pub(super) struct Heights {
    of: Vec<u32>,
    offsets: [i32; 4],
    /// The cells whose height this repair has changed, some more than once.
    pub changed: Vec<CellIndex>,
    /// How many cells one repair may work on.
    limit: usize,
    rings: [BfsRing; 2],
    queue: RisingQueue,
}

impl Heights {
    /// They are of no use until they are measured.
    pub(super) fn new(terrain: &Terrain, order: NeighbourOrder, limit: usize) -> Self {
        Self {
            of: Vec::new(),
            offsets: order.directions().map(|way| terrain.offset(way)),
            changed: Vec::new(),
            limit,
            rings: Default::default(),
            queue: RisingQueue::default(),
        }
    }

    /// Makes every height exact, with one BFS from all the hostages.
    pub(super) fn measure(&mut self, terrain: &Terrain) {
        let unmeasured = |&ground| if ground == TerrainCell::Blocked { WALL } else { NO_ROUTE };
        self.of.clear();
        self.of.extend(terrain.ground.iter().map(unmeasured));
        self.changed.clear();
        self.lower(terrain.goals(), BOTTOM, |_, _| true);
    }

    /// The fewest steps that a route from this cell can have. `None` if it is known to have no route.
    pub(super) fn steps_at_least(&self, cell: CellIndex) -> Option<usize> {
        let height = self.of[cell as usize];
        (BOTTOM..NO_ROUTE).contains(&height).then(|| (height - BOTTOM) as usize)
    }

    /// The first neighbour, in order, that is lower than an open cell.
    #[inline]
    pub(super) fn step_down(&self, cell: CellIndex) -> Option<CellIndex> {
        let below = self.of[cell as usize].wrapping_sub(1);
        self.neighbours(cell).into_iter().find(|&next| self.of[next as usize] == below)
    }

    /// Takes in a cell's new ground. Returns the numbers of steps from which the first step down
    /// may now be another.
    pub(super) fn update(
        &mut self,
        cell: CellIndex,
        ground: TerrainCell,
    ) -> Result<Range<usize>, TooMuchWork> {
        let old = self.of[cell as usize];
        let beside = self.neighbours(cell).map(|next| self.of[next as usize]);
        let lowest_beside = beside.into_iter().filter(|&it| it != WALL).min().unwrap_or(NO_ROUTE);
        let disturbed = match ground {
            TerrainCell::Blocked => {
                self.of[cell as usize] = WALL;
                old..=old
            }
            TerrainCell::Open if old != WALL => old..=old,
            TerrainCell::Open if lowest_beside == NO_ROUTE => {
                self.of[cell as usize] = NO_ROUTE;
                return Ok(0..0);
            }
            TerrainCell::Open | TerrainCell::Goal => {
                let height = if ground == TerrainCell::Goal { BOTTOM } else { lowest_beside + 1 };
                let limit = self.limit;
                let highest = self.lower([cell].into_iter(), height, |ring, changed| {
                    changed.extend(ring);
                    changed.len() <= limit
                });
                self.check_work(0)?;
                height..=highest
            }
        };
        let steps = |height: u32| height.saturating_sub(BOTTOM) as usize;
        let is_on_no_route = !(BOTTOM..NO_ROUTE).contains(disturbed.start());
        Ok(if is_on_no_route {
            0..0
        } else {
            steps(*disturbed.start())..steps(*disturbed.end()) + 2
        })
    }

    /// Looks for the first path, in the order of neighbours, that goes down from `start` to a
    /// hostage, and leaves it in `route`, hostage first. Each dead end is raised, so that it is not
    /// entered again. Returns whether there is such a path.
    pub(super) fn descend(
        &mut self,
        terrain: &Terrain,
        start: CellIndex,
        route: &mut Vec<CellIndex>,
    ) -> Result<bool, TooMuchWork> {
        let Some(mut steps) = self.steps_at_least(start) else { return Ok(false) };
        route.resize(steps + 1, start);
        route[steps] = start;
        while let Some(&here) = route.get(steps) {
            if let Some(next) = self.step_down(here) {
                steps -= 1;
                route[steps] = next;
            } else if terrain.is_goal_at(here) {
                return Ok(true);
            } else {
                self.of[here as usize] += 1;
                self.changed.push(here);
                self.check_work(0)?;
                steps += 1;
            }
        }
        Ok(false)
    }

    /// Makes the height of `start` exact. It runs A* with the heights as its estimate, and raises
    /// each cell that it takes to the route's length less the steps to that cell.
    pub(super) fn raise(&mut self, terrain: &Terrain, start: CellIndex) -> Result<(), TooMuchWork> {
        // Each with its height and its priority. While it is here it is a wall, so it is taken once.
        let mut taken = Vec::<(CellIndex, u32, u32)>::new();
        let mut length = None;
        self.queue.begin(start, self.of[start as usize]);
        while let Some((here, priority)) = self.queue.pop() {
            let height = self.of[here as usize];
            if height == WALL {
                continue;
            }
            if height == BOTTOM && terrain.is_goal_at(here) {
                length = Some(priority);
                break;
            }
            self.of[here as usize] = WALL;
            taken.push((here, height, priority));
            self.check_work(taken.len())?;
            for next in self.neighbours(here) {
                let next_height = self.of[next as usize];
                if next_height != WALL {
                    self.queue.push(next, priority + 1 + next_height - height);
                }
            }
        }
        for (cell, old, priority) in taken {
            let new = length.map_or(NO_ROUTE, |length| old + length - priority);
            self.of[cell as usize] = new;
            self.changed.extend((new != old).then_some(cell));
        }
        Ok(())
    }

    /// Sets the first cells to `height`, and then lowers, ring by ring, all that are too high beside
    /// them. `goes_on` gets each ring, and [`Self::changed`]. Returns the last ring's height.
    fn lower(
        &mut self,
        first: impl Iterator<Item = CellIndex>,
        mut height: u32,
        mut goes_on: impl FnMut(&[CellIndex], &mut Vec<CellIndex>) -> bool,
    ) -> u32 {
        let [mut ring, mut next] = take(&mut self.rings);
        let (heights, offsets) = (self.of.as_mut_slice(), self.offsets);
        ring.fill(first);
        ring.cells().iter().for_each(|&cell| heights[cell as usize] = height);
        while !ring.cells().is_empty() && goes_on(ring.cells(), &mut self.changed) {
            height += 1;
            next.clear();
            let mut writer = next.writer_for(&ring);
            for &here in ring.cells() {
                for to in offsets.map(|offset| here.wrapping_add_signed(offset)) {
                    let old = heights[to as usize];
                    writer.push_if(to, old > height);
                    heights[to as usize] = old.min(height);
                }
            }
            writer.close();
            swap(&mut ring, &mut next);
        }
        self.rings = [ring, next];
        height - 1
    }

    #[inline]
    fn neighbours(&self, cell: CellIndex) -> [CellIndex; 4] {
        self.offsets.map(|offset| cell.wrapping_add_signed(offset))
    }

    #[inline]
    fn check_work(&self, more: usize) -> Result<(), TooMuchWork> {
        if self.changed.len() + more > self.limit { Err(TooMuchWork) } else { Ok(()) }
    }
}
