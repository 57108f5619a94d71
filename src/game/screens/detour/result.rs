//! Scores and records a Detour's walls, and writes a day's result as text to paste into a chat.

use std::mem;

use super::DetourScreen;
use crate::game::kit::prelude::*;
use crate::game::screens::open::LevelSource;
use crate::words::date;

/// The squares of a result's bar.
const RESULT_BAR_SQUARES: u32 = 10;

/// The result of a set of walls that made the route longer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct WallsResult {
    steps: u32,
    has_every_wall: bool,
}

impl WallsResult {
    fn new(DetourScreen { detour, original_steps, .. }: &DetourScreen) -> Option<Self> {
        let steps = detour.steps().filter(|&steps| Some(steps) > *original_steps)?;
        Some(Self { steps, has_every_wall: detour.walls_left() == 0 })
    }

    /// The steps below par. `None` while walls are left that could still make the route longer.
    fn shortfall(self, par: KnownPar) -> Option<u32> {
        let shortfall = par.turns().map(|par| par.saturating_sub(self.steps));
        (self.has_every_wall || shortfall == Some(0)).then(|| shortfall.unwrap_or(0))
    }
}

pub(super) fn record(
    screen: TopScreen<(&mut DetourScreen, &LevelSource, Option<&WatchedFile>)>,
    mut kit: KitServices,
) {
    let (builder, origin, file) = screen.into_inner();
    let builder = builder.into_inner();
    let now = WallsResult::new(builder).filter(|_| builder.score.is_none());
    builder.unscored.extend(now.filter(|now| !builder.unscored.contains(now)));
    // A file's par may be wrong, so its results wait for the solver. A day's board comes proven.
    let is_daily = matches!(origin, LevelSource::DailyDetour(_));
    if builder.proof.verdict().is_none() && !is_daily {
        return;
    }
    let (par, tried) = (builder.par(), mem::take(&mut builder.unscored));
    if let Some(file) = file {
        record_best(&tried, (file, builder.detour.level()), par, &mut kit);
    }
    let Some(shortfall) = now.and_then(|now| now.shortfall(par)) else { return };
    let score = LevelScore::from_detour_shortfall(shortfall, par.turns());
    if let LevelSource::DailyDetour(day) = *origin {
        DailyResults::record(&mut kit.save, DailyGame::Detour, day, builder.opened, score);
    }
    // A level that is solved starts afresh the next time, and a day's board keeps its answer.
    if score.stars == 3 && origin.is_resumable() && !is_daily {
        kit.attempts.set_moves(&builder.level_hash, String::new());
    }
    builder.score = Some(score);
}

fn record_best(
    tried: &[WallsResult],
    (file, level): (&WatchedFile, &Level),
    par: KnownPar,
    kit: &mut KitServices,
) {
    let best = tried.iter().filter_map(|it| it.shortfall(par)).min();
    if let Some(shortfall) = best.filter(|_| par.turns().is_some()) {
        kit.record_win(file, level, par, shortfall);
    }
}

/// The results on a level that was left before the solver had finished with it.
#[derive(Component)]
pub(super) struct UnscoredResults {
    tried: Vec<WallsResult>,
    file: WatchedFile,
    level: Level,
    proof: SolverJob,
}

/// When the screen closes with unscored results, its proof goes on as an entity of its own.
pub(super) fn keep_unscored(
    left: On<Remove, DetourScreen>,
    mut screens: Query<(&mut DetourScreen, &WatchedFile)>,
    mut commands: Commands,
) {
    let Ok((mut builder, file)) = screens.get_mut(left.entity) else { return };
    if !builder.unscored.is_empty() {
        commands.spawn(UnscoredResults {
            tried: mem::take(&mut builder.unscored),
            file: file.clone(),
            level: builder.detour.level().clone(),
            proof: mem::replace(&mut builder.proof, SolverJob::Done(SolverVerdict::Unknown)),
        });
    }
}

pub(super) fn record_unscored(all: Query<(Entity, &mut UnscoredResults)>, mut kit: KitServices) {
    for (entity, mut late) in all {
        late.proof.advance();
        if let Some(verdict) = late.proof.verdict() {
            let par = KnownPar::from_verdict(&late.level, Some(verdict));
            record_best(&late.tried, (&late.file, &late.level), par, &mut kit);
            kit.commands.entity(entity).despawn();
        }
    }
}

/// Copies the best result of the day that is showing.
pub(super) fn copy(builder: &DetourScreen, origin: &LevelSource, kit: &mut KitServices) {
    let LevelSource::DailyDetour(day) = *origin else { return };
    let dailies = DailyResults(kit.save.progress(), DailyGame::Detour);
    let (Some(score), Some(bare), Some(par)) =
        (dailies.best(day), builder.original_steps, builder.par().turns())
    else {
        return kit.notices.say(t!("detour-no-result"));
    };
    let streak = if day == builder.opened { dailies.streak(day) } else { 0 };
    kit.clipboard.put(text(day, score, (bare, par), streak), t!("detour-result-copied"));
}

/// The bar is the share of the way from the bare route to the best. Only the best fills it.
fn text(day: u32, score: LevelScore, (bare, par): (u32, u32), streak: usize) -> String {
    let steps = par.saturating_sub(score.turns);
    let filled = RESULT_BAR_SQUARES * steps.saturating_sub(bare) / par.saturating_sub(bare).max(1);
    let bar: String =
        (0..RESULT_BAR_SQUARES).map(|square| if square < filled { '🟩' } else { '⬜' }).collect();
    let stars: String = (0..3).map(|star| if star < score.stars { '★' } else { '☆' }).collect();
    let heading = t!("detour-result-heading", date = date(day));
    let score = t!("detour-result-score", stars = stars, steps = steps, best = par);
    let mut lines = vec![heading, score, bar];
    lines.extend((streak > 1).then(|| t!("detour-result-streak", days = streak)));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_tells_how_near_it_came_and_nothing_of_where() {
        assert_eq!(
            text(20_816, LevelScore::from_detour_shortfall(2, Some(32)), (12, 32), 3),
            "Maze Rescue · Detour of 29 Dec 2026\n★★☆ 30 of 32 steps\n🟩🟩🟩🟩🟩🟩🟩🟩🟩⬜\n🔥 3 days in a row"
        );
    }
}
