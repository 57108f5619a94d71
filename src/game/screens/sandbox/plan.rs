//! Keeps the rescuer's route true to the maze, and walks it.

use super::{PlayerRescue, ReplanReason, STEPS_PER_SECOND, Sandbox};
use crate::game::kit::prelude::*;
use crate::search::{self, Replanner, TerrainCell};

/// What the robot did to find its route.
pub(crate) enum PlanWork {
    /// It changed the distances of these cells, which are in reading order.
    Repair(Vec<Cell>),
    WholeSearch,
}

/// One plan of the rescuer.
#[derive(Default)]
pub(crate) struct PlannedRoute {
    /// Plans are counted from 1.
    pub number: u64,
    pub route: Option<Route>,
    /// The dog keeps its old trail, because the edit did not cut it.
    pub keeps_trail: bool,
    /// The number of the last plan that looked for a route.
    pub search: u64,
    /// How many cells a search visits for that plan, once that has been counted.
    pub visited: Option<usize>,
    /// Only while repairs are shown.
    pub work: Option<PlanWork>,
    /// The rescuer's cell and steps when it planned.
    pub from: Cell,
    pub walked: usize,
    /// Nobody was left to rescue.
    pub finished: bool,
    /// The player's steps to the hostage that they last freed, and the fewest possible.
    pub player_result: Option<(usize, usize)>,
}

impl PlannedRoute {
    /// Steps walked plus planned.
    pub(crate) fn total(&self) -> Option<usize> {
        let planned = self.route.as_ref().map(Route::steps).or(self.finished.then_some(0));
        planned.map(|planned| self.walked + planned)
    }

    pub(crate) fn is_stranded(&self) -> bool {
        self.number > 0 && self.total().is_none()
    }
}

/// The total number of steps before the last edit, which the page shows as `14 → 22`.
#[derive(Clone, Copy)]
pub(crate) struct TotalBeforeEdit {
    edit: u64,
    pub total: Option<usize>,
}

/// The rescuer's latest route, and the search for the next one while that is running.
#[derive(Component, Default)]
pub(crate) struct RescuerPlan {
    pub latest: PlannedRoute,
    pub before: Option<TotalBeforeEdit>,
    pub searches: u64,
    /// A running job has it, and gives it back.
    replanner: Replanner,
    job: Option<BackgroundJob<(PlannedRoute, Replanner)>>,
}

impl RescuerPlan {
    pub(crate) fn is_current(&self, sandbox: &Sandbox) -> bool {
        sandbox.stale.is_none() && self.job.is_none()
    }

    /// The first search of a large maze is still running.
    pub(crate) fn is_pending(&self) -> bool {
        self.searches == 1 && self.job.is_some()
    }

    /// What is left of the dog's trail, while there is some and none of it is blocked.
    fn trail(&self, sandbox: &Sandbox) -> Option<Route> {
        let (cells, terrain) = (self.cells_ahead(sandbox.rescuer.steps), &sandbox.terrain);
        let is_open = |&cell: &Cell| {
            terrain.size().contains(cell) && terrain.get(cell) != TerrainCell::Blocked
        };
        let keeps_trail =
            sandbox.rescuer_kind.keeps_its_trail() && sandbox.captives() > 0 && cells.len() > 1;
        (keeps_trail && cells.iter().all(is_open)).then(|| Route::new(cells.to_vec()))
    }

    /// The route from the cell that the rescuer has reached after `steps`.
    pub(crate) fn cells_ahead(&self, steps: usize) -> &[Cell] {
        let cells = self.latest.route.as_ref().map_or(&[][..], Route::cells);
        cells.get(steps.saturating_sub(self.latest.walked)..).unwrap_or_default()
    }
}

/// The one system that plans. It does so only when the terrain has changed or the rescue restarts.
pub(super) fn replan(
    screen: TopScreen<(&mut Sandbox, &mut RescuerPlan, &mut BoardEffects)>,
    mut kit: KitServices,
) {
    let (mut sandbox, mut plan, mut effects) = screen.into_inner();
    if plan.job.is_none()
        && let Some(why) = sandbox.stale.take()
    {
        let kept = plan.trail(&sandbox).filter(|_| why < ReplanReason::RescuerReset);
        if matches!(why, ReplanReason::Rescue | ReplanReason::Restart) {
            plan.before = None;
        } else if plan.before.is_none_or(|it| it.edit != sandbox.edits) {
            plan.before = Some(TotalBeforeEdit { edit: sandbox.edits, total: plan.latest.total() });
            kit.play(SoundEffect::Replan);
        }
        if matches!(why, ReplanReason::Edit | ReplanReason::RescuerReset) && kept.is_none() {
            effects.ripple(sandbox.rescuer.cell, &kit.clock);
        }
        plan.start_job(&mut sandbox, why, kept);
    }
    if let Some((mut found, replanner)) = plan.job.as_ref().and_then(BackgroundJob::poll) {
        if found.finished || found.keeps_trail {
            (found.search, found.visited) = (plan.latest.search, plan.latest.visited);
        }
        if found.is_stranded() != plan.latest.is_stranded() || sandbox.shows_repairs {
            sandbox.dirty.mark_all();
        }
        (plan.latest, plan.replanner, plan.job) = (found, replanner, None);
    }
}

impl RescuerPlan {
    fn start_job(&mut self, sandbox: &mut Sandbox, why: ReplanReason, kept: Option<Route>) {
        self.searches += 1;
        let mut found = PlannedRoute {
            number: self.searches,
            search: self.searches,
            keeps_trail: kept.is_some(),
            route: kept,
            from: sandbox.rescuer.cell,
            walked: sandbox.rescuer.steps,
            finished: sandbox.captives() == 0,
            player_result: self.latest.player_result.filter(|_| why < ReplanReason::Restart),
            ..default()
        };
        let (terrain, rescuer) = (sandbox.terrain.clone(), sandbox.rescuer_kind);
        let (rescue, shows_repairs) = (sandbox.rescue.take(), sandbox.shows_repairs);
        let is_bfs = Algorithm::for_rescuer(rescuer) == Algorithm::BFS;
        let edited = sandbox.edited_cells.replace(Vec::new()).filter(|_| is_bfs);
        let last = std::mem::take(&mut self.replanner);
        let mut replanner = if edited.is_some() { last } else { default() };
        self.job = Some(BackgroundJob::spawn_if_large(terrain.size().area(), move || {
            if is_bfs {
                replanner.replan(&terrain, &edited.unwrap_or_default(), found.from);
                found.route = replanner.route(&terrain);
                found.work = shows_repairs.then(|| {
                    replanner
                        .repaired_cells(&terrain)
                        .map_or(PlanWork::WholeSearch, PlanWork::Repair)
                });
            } else if !found.keeps_trail {
                let answer = search::plan_route(rescuer, &terrain, found.from);
                (found.route, found.visited) = (answer.route, Some(answer.visited));
            }
            let result = rescue.and_then(|rescue| compare_with_shortest(rescue, &terrain));
            (PlannedRoute { player_result: result.or(found.player_result), ..found }, replanner)
        }));
    }
}

fn compare_with_shortest(rescue: PlayerRescue, terrain: &Terrain) -> Option<(usize, usize)> {
    terrain.size().contains(rescue.from).then_some(())?;
    let fewest = *Bfs::distances(terrain, rescue.from).get(rescue.to)?;
    // If new walls have since blocked the player's way, that way counts as the shortest.
    Some((rescue.steps, rescue.steps.min(fewest as usize)))
}

/// The rescuer waits for a plan that is being made, so it never walks a stale route.
pub(super) fn walk(
    screen: TopScreen<(&mut Sandbox, &RescuerPlan, &mut BoardEffects)>,
    mut kit: KitServices,
) {
    let (mut sandbox, plan, mut effects) = screen.into_inner();
    let speed = STEPS_PER_SECOND[sandbox.pace.speed];
    if plan.is_current(&sandbox) {
        let ahead = plan.cells_ahead(sandbox.rescuer.steps).get(1..).unwrap_or_default();
        let steps = sandbox.rescuer.steps;
        take_due_steps(&mut sandbox, ahead, speed, &kit.clock);
        // A rescuer that walks by itself is quicker than speech.
        if sandbox.pace.paused && sandbox.rescuer.steps != steps {
            let words = sandbox.spoken(plan.cells_ahead(sandbox.rescuer.steps)).rescuer_stepped();
            sandbox.live.say(words);
        }
        // The dog's trail may end where a hostage no longer is.
        if !ahead.is_empty() && plan.cells_ahead(sandbox.rescuer.steps).len() == 1 {
            sandbox.request_replan(ReplanReason::Rescue);
        }
        for cell in [sandbox.player.cell, sandbox.rescuer.cell] {
            if sandbox.free(cell) {
                celebrate(&sandbox, cell, &mut effects, &mut kit);
                let words = sandbox.spoken(&[]).freed(cell);
                sandbox.live.say(words);
            }
        }
    }
    if sandbox.stale.is_some() && plan.job.is_none() {
        kit.clock.stay_awake();
    }
    let brisk = sandbox.pace.paused || sandbox.freed.binary_search(&sandbox.rescuer.cell).is_ok();
    let seconds = if brisk { FigureMotion::STEP_SECONDS } else { speed.recip() };
    let Sandbox { player, rescuer, .. } = &mut *sandbox;
    player.glide.move_to(player.cell, FigureMotion::STEP_SECONDS, &kit.clock);
    rescuer.glide.move_to(rescuer.cell, seconds, &kit.clock);
}

fn take_due_steps(sandbox: &mut Sandbox, ahead: &[Cell], speed: f32, clock: &Clock) {
    if ahead.is_empty() {
        sandbox.pace.steps_due = sandbox.pace.steps_due.min(0.0);
    } else if !sandbox.pace.paused {
        sandbox.pace.steps_due += clock.delta * speed;
        clock.stay_awake();
    }
    for &cell in ahead.iter().take(sandbox.pace.steps_due as usize) {
        sandbox.rescuer.step_to(cell);
        sandbox.pace.steps_due -= 1.0;
        if sandbox.terrain.get(cell) == TerrainCell::Goal {
            break;
        }
    }
}

pub(super) fn celebrate(
    sandbox: &Sandbox,
    cell: Cell,
    effects: &mut BoardEffects,
    kit: &mut KitServices,
) {
    effects.burst(Sprite::Star, cell, &kit.clock);
    kit.play(if sandbox.captives() == 0 { SoundEffect::Win } else { SoundEffect::Rescue });
}
