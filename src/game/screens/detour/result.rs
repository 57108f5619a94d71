//! What a Detour's walls earn, and a day's result as a text for a chat.

use super::Builder;
use crate::{
    game::{
        kit::{
            Kit,
            clock::today,
            stack::Top,
            storage::{Dailies, LiveFile, Score},
        },
        screens::open::Origin,
    },
    words::date,
};

/// The squares of a result's bar.
const SQUARES: u32 = 10;

/// A longer route counts once every wall is placed, or none could add to it.
pub(super) fn record(screen: Top<(&mut Builder, &Origin, Option<&LiveFile>)>, mut kit: Kit) {
    let (mut builder, origin, file) = screen.into_inner();
    let (detour, par) = (&builder.detour, builder.par());
    // A stated par may be wrong, so a result waits for the solver.
    let is_due = builder.score.is_none() && builder.proof.verdict().is_some();
    let Some(steps) = detour.steps().filter(|&steps| is_due && Some(steps) > builder.bare_steps)
    else {
        return;
    };
    if detour.walls_left() > 0 && par.turns().is_none_or(|par| steps < par) {
        return;
    }
    let shortfall = par.turns().map_or(0, |par| par.saturating_sub(steps));
    let score = Score::of_shortfall(shortfall, par.turns());
    match (origin, file) {
        (&Origin::DailyDetour(day), _) => Dailies::record(&mut kit.save, day, today(), score),
        (_, Some(file)) if par.turns().is_some() => {
            kit.record_win(file, detour.level(), par, shortfall);
        }
        _ => {}
    }
    // A level that is solved starts afresh the next time, and a day's board keeps its answer.
    if score.stars == 3 && origin.is_resumable() && !matches!(origin, Origin::DailyDetour(_)) {
        kit.attempts.keep(&builder.edition, String::new());
    }
    builder.score = Some(score);
}

/// Copies the best result of the day that is showing.
pub(super) fn copy(builder: &Builder, origin: &Origin, kit: &mut Kit) {
    let Origin::DailyDetour(day) = *origin else { return };
    let dailies = Dailies(kit.save.progress());
    let (Some(score), Some(bare), Some(par)) =
        (dailies.best(day), builder.bare_steps, builder.par().turns())
    else {
        return kit.notices.say("Place every wall first, and make the route longer.");
    };
    let streak = if day == today() { dailies.streak(day) } else { 0 };
    kit.to_copy
        .put(text(day, score, (bare, par), streak), "Your result is copied. It shows no wall.");
}

/// The bar is the share of the way from the bare route to the best. Only the best fills it.
fn text(day: u32, score: Score, (bare, par): (u32, u32), streak: usize) -> String {
    let steps = par.saturating_sub(score.turns);
    let filled = SQUARES * steps.saturating_sub(bare) / par.saturating_sub(bare).max(1);
    let bar: String =
        (0..SQUARES).map(|square| if square < filled { '🟩' } else { '⬜' }).collect();
    let stars: String = (0..3).map(|star| if star < score.stars { '★' } else { '☆' }).collect();
    let streak = if streak > 1 { format!("\n🔥 {streak} days in a row") } else { String::new() };
    format!("Maze Rescue · Detour of {}\n{stars} {steps} of {par} steps\n{bar}{streak}", date(day))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_tells_how_near_it_came_and_nothing_of_where() {
        assert_eq!(
            text(20_816, Score::of_shortfall(2, Some(32)), (12, 32), 3),
            "Maze Rescue · Detour of 29 Dec 2026\n★★☆ 30 of 32 steps\n🟩🟩🟩🟩🟩🟩🟩🟩🟩⬜\n🔥 3 days in a row"
        );
    }
}
