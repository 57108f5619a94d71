//! Keeps the rescuer's route true to the maze, and walks it.

use bevy::prelude::*;

use super::{PlayerRescue, SPEEDS, Sandbox, Stale};
use crate::{
    game::kit::{
        Kit,
        board::{Effects, Glide},
        clock::Clock,
        jobs::{Job, SMALL_AREA},
        sound::Cue,
        stack::Top,
    },
    maze::{Cell, Grid},
    search::{self, Bfs, Ground, Route, Terrain},
    theme::Sprite,
};

/// What one search found.
#[derive(Default)]
pub(crate) struct Found {
    pub route: Option<Route>,
    /// The maze has changed, and the dog has not noticed.
    pub is_kept: bool,
    pub visited: usize,
    /// The rescuer's steps when it searched.
    pub walked: usize,
    /// From where it searched, with the greatest of them.
    pub distances: Option<(Grid<u32>, u32)>,
    /// Nobody was left to rescue.
    pub finished: bool,
    /// The player's steps to the hostage that they last freed, and the fewest possible.
    pub contest: Option<(usize, usize)>,
}

impl Found {
    /// Steps walked plus planned.
    pub(crate) fn total(&self) -> Option<usize> {
        let planned = self.route.as_ref().map(Route::steps).or(self.finished.then_some(0));
        planned.map(|planned| self.walked + planned)
    }
}

/// The total before the last edit.
#[derive(Clone, Copy)]
pub(crate) struct Before {
    edit: u64,
    pub total: Option<usize>,
}

#[derive(Component, Default)]
pub(crate) struct Plan {
    pub found: Found,
    pub before: Option<Before>,
    pub searches: u64,
    job: Option<Job<Found>>,
}

impl Plan {
    pub(crate) fn is_current(&self, sandbox: &Sandbox) -> bool {
        sandbox.stale.is_none() && self.job.is_none()
    }

    /// The first search of a large maze is still running.
    pub(crate) fn is_pending(&self) -> bool {
        self.searches == 1 && self.job.is_some()
    }

    /// What is left of the dog's trail, while there is some and none of it is blocked.
    fn trail(&self, sandbox: &Sandbox) -> Option<Route> {
        let (cells, terrain) = (self.ahead(sandbox.rescuer.steps), &sandbox.terrain);
        let is_open =
            |&cell: &Cell| terrain.size().contains(cell) && terrain.get(cell) != Ground::Blocked;
        let is_kept = sandbox.who.keeps_its_trail() && sandbox.captives() > 0 && cells.len() > 1;
        (is_kept && cells.iter().all(is_open)).then(|| Route::new(cells.to_vec()))
    }

    /// The route from the cell that the rescuer has reached after `steps`.
    pub(crate) fn ahead(&self, steps: usize) -> &[Cell] {
        let cells = self.found.route.as_ref().map_or(&[][..], Route::cells);
        cells.get(steps.saturating_sub(self.found.walked)..).unwrap_or_default()
    }
}

/// The one system that searches. It does so only when the terrain has changed or the rescue restarts.
pub(super) fn replan(screen: Top<(&mut Sandbox, &mut Plan, &mut Effects)>, mut kit: Kit) {
    let (mut sandbox, mut plan, mut effects) = screen.into_inner();
    if plan.job.is_none()
        && let Some(why) = sandbox.stale.take()
    {
        let kept = plan.trail(&sandbox).filter(|_| why < Stale::Afresh);
        match why {
            Stale::Edit | Stale::Afresh | Stale::Rerun
                if plan.before.is_none_or(|before| before.edit != sandbox.edits) =>
            {
                plan.before = Some(Before { edit: sandbox.edits, total: plan.found.total() });
                kit.play(Cue::Replan);
            }
            Stale::Edit | Stale::Afresh | Stale::Rerun | Stale::Heat => {}
            Stale::Rescue | Stale::Restart => plan.before = None,
        }
        if matches!(why, Stale::Edit | Stale::Afresh) && kept.is_none() {
            effects.ripple(sandbox.rescuer.cell, &kit.clock);
        }
        let (terrain, who) = (sandbox.terrain.clone(), sandbox.who);
        let (from, walked) = (sandbox.rescuer.cell, sandbox.rescuer.steps);
        let (area, visited) = (terrain.size().area(), plan.found.visited);
        let (heat, finished) = (sandbox.heat || area <= SMALL_AREA, sandbox.captives() == 0);
        let (rescue, contest) =
            (sandbox.rescue.take(), plan.found.contest.filter(|_| why < Stale::Restart));
        plan.searches += 1;
        plan.job = Some(Job::sized(area, move || {
            let is_kept = kept.is_some();
            let answer = (!is_kept).then(|| search::plan(who, &terrain, from));
            let (route, visited) = answer.map_or((kept, visited), |it| (it.route, it.visited));
            let distances = (heat || route.is_none()).then(|| distances(&terrain, from));
            let contest = rescue.and_then(|rescue| contest_of(rescue, &terrain)).or(contest);
            Found { route, is_kept, visited, walked, distances, finished, contest }
        }));
    }
    if let Some(mut found) = plan.job.as_ref().and_then(Job::poll) {
        if found.finished {
            found.visited = plan.found.visited;
        }
        if sandbox.heat || found.route.is_none() || plan.found.route.is_none() {
            sandbox.dirty.mark_all();
        }
        (plan.found, plan.job) = (found, None);
    }
}

fn distances(terrain: &Terrain, from: Cell) -> (Grid<u32>, u32) {
    let distances = Bfs::distances(terrain, from);
    let reached = distances.values().iter().filter(|&&distance| distance != Bfs::UNREACHED);
    let greatest = reached.max().copied().unwrap_or(0);
    (distances, greatest)
}

fn contest_of(rescue: PlayerRescue, terrain: &Terrain) -> Option<(usize, usize)> {
    terrain.size().contains(rescue.from).then_some(())?;
    let fewest = *Bfs::distances(terrain, rescue.from).get(rescue.to)?;
    // Where walls have closed the player's way since, theirs is the shortest that there was.
    Some((rescue.steps, rescue.steps.min(fewest as usize)))
}

/// The rescuer waits for a plan that is being made, so it never walks a stale route.
pub(super) fn walk(screen: Top<(&mut Sandbox, &Plan, &mut Effects)>, mut kit: Kit) {
    let (mut sandbox, plan, mut effects) = screen.into_inner();
    let speed = SPEEDS[sandbox.pace.speed];
    if plan.is_current(&sandbox) {
        let ahead = plan.ahead(sandbox.rescuer.steps).get(1..).unwrap_or_default();
        stride(&mut sandbox, ahead, speed, &kit.clock);
        // The dog's trail may end where a hostage no longer is.
        if !ahead.is_empty() && plan.ahead(sandbox.rescuer.steps).len() == 1 {
            sandbox.outdate(Stale::Rescue);
        }
        for cell in [sandbox.player.cell, sandbox.rescuer.cell] {
            if sandbox.free(cell) {
                celebrate(&sandbox, cell, &mut effects, &mut kit);
            }
        }
    }
    if sandbox.stale.is_some() && plan.job.is_none() {
        kit.clock.stay_awake();
    }
    let brisk = sandbox.pace.paused || sandbox.freed.binary_search(&sandbox.rescuer.cell).is_ok();
    let seconds = if brisk { Glide::QUICK } else { speed.recip() };
    let Sandbox { player, rescuer, .. } = &mut *sandbox;
    player.glide.aim(player.cell, Glide::QUICK, &kit.clock);
    rescuer.glide.aim(rescuer.cell, seconds, &kit.clock);
}

fn stride(sandbox: &mut Sandbox, ahead: &[Cell], speed: f32, clock: &Clock) {
    if ahead.is_empty() {
        sandbox.pace.owed = sandbox.pace.owed.min(0.0);
    } else if !sandbox.pace.paused {
        sandbox.pace.owed += clock.delta * speed;
        clock.stay_awake();
    }
    for &cell in ahead.iter().take(sandbox.pace.owed as usize) {
        sandbox.rescuer.step_to(cell);
        sandbox.pace.owed -= 1.0;
        if sandbox.terrain.get(cell) == Ground::Goal {
            break;
        }
    }
}

pub(super) fn celebrate(sandbox: &Sandbox, cell: Cell, effects: &mut Effects, kit: &mut Kit) {
    effects.burst(Sprite::Star, cell, &kit.clock);
    kit.play(if sandbox.captives() == 0 { Cue::Win } else { Cue::Rescue });
}
