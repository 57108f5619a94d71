//! What the Sandbox shows beside the route: how many cells a search visits, and their distances.
//!
//! Each takes a whole search, which a repair does not. So they follow the route, in the background.

use super::{RescuerPlan, Sandbox};
use crate::game::kit::prelude::*;
use crate::maze::Grid;
use crate::search;

#[derive(Component, Default)]
pub(crate) struct SearchOverlay {
    /// Each cell's distance from the rescuer when it planned, and the greatest distance.
    pub distances: Option<(Grid<u32>, u32)>,
    counting: JobPerPlan<usize>,
    measuring: JobPerPlan<(Grid<u32>, u32)>,
}

/// Work that is done once for a plan, and for one plan at a time.
struct JobPerPlan<T> {
    /// The number of the plan that it last began on.
    plan: u64,
    job: Option<BackgroundJob<T>>,
}

impl<T> Default for JobPerPlan<T> {
    fn default() -> Self {
        Self { plan: 0, job: None }
    }
}

impl<T: Send + 'static> JobPerPlan<T> {
    /// Returns work that has ended, with its plan's number, and starts on the plan that is `wanted`.
    fn advance(
        &mut self,
        wanted: Option<u64>,
        start: impl FnOnce() -> BackgroundJob<T>,
    ) -> Option<(u64, T)> {
        let earlier = self.take_result();
        if let Some(plan) = wanted.filter(|&plan| plan != self.plan && self.job.is_none()) {
            *self = Self { plan, job: Some(start()) };
        }
        self.take_result().or(earlier)
    }

    fn take_result(&mut self) -> Option<(u64, T)> {
        let result = self.job.as_ref()?.poll()?;
        self.job = None;
        Some((self.plan, result))
    }
}

pub(super) fn follow_plan(screen: TopScreen<(&mut Sandbox, &mut RescuerPlan, &mut SearchOverlay)>) {
    let (mut sandbox, mut plan, mut overlay) = screen.into_inner();
    let (found, area) = (&plan.latest, sandbox.terrain.size().area());
    // Only then is the terrain the one that was planned in.
    let current = plan.is_current(&sandbox).then_some(found.number);
    let from = found.from;

    let shows_distances = sandbox.heat || found.is_stranded();
    let measured = overlay.measuring.advance(current.filter(|_| shows_distances), || {
        let terrain = sandbox.terrain.clone();
        BackgroundJob::spawn_if_large(area, move || distances(&terrain, from))
    });
    let is_outdated = overlay.measuring.plan != found.number && !shows_distances;
    if measured.is_some() || is_outdated && overlay.distances.is_some() {
        overlay.distances = measured.map(|it| it.1);
        sandbox.dirty.mark_all();
    }

    // The next cell of a stroke would have to copy the terrain that a running count holds.
    let can_wait = sandbox.stroke.is_some() && area > SMALL_MAZE_CELLS;
    let lacks_count = found.visited.is_none() && found.search == found.number && !can_wait;
    let counted = overlay.counting.advance(current.filter(|_| lacks_count), || {
        let (terrain, rescuer) = (sandbox.terrain.clone(), sandbox.rescuer_kind);
        BackgroundJob::spawn_if_large(area, move || {
            search::plan_route(rescuer, &terrain, from).visited
        })
    });
    if let Some((_, visited)) = counted.filter(|it| it.0 == plan.latest.search) {
        plan.latest.visited = Some(visited);
    }
}

fn distances(terrain: &Terrain, from: Cell) -> (Grid<u32>, u32) {
    let distances = Bfs::distances(terrain, from);
    let reached = distances.values().iter().filter(|&&distance| distance != Bfs::UNREACHED);
    let greatest = reached.max().copied().unwrap_or(0);
    (distances, greatest)
}
