//! The climb from a sketch to a deep level, which may look nothing like it.

use super::{
    change::inner_cells,
    climb::{Climb, Course},
    limits::check_limits,
    looks::is_free,
    score::{self, Aims, Score},
};
use crate::{
    maze::Level,
    rules::{Prover, Verdict},
};

/// The best Detour or Escort level that meets the aims, with its par. `on_round` is called after each.
pub(crate) fn deepen(
    sketch: &Level,
    course: Course,
    aims: &Aims,
    mut on_round: impl FnMut(),
) -> Result<Option<Level>, String> {
    check_limits(sketch)?;
    aims.check(sketch)?;
    let is_detour = sketch.header.mode.places_walls();
    let room = inner_cells(&sketch.maze);
    if room.iter().all(|&cell| is_free(&sketch.maze, cell)) {
        return Err("A sketch needs a border, with its pieces inside.".into());
    } else if is_detour && Prover::of(sketch).finish() == Verdict::Unknown {
        // Every round would take as long, and to no end.
        return Err("The sketch is too hard to prove; try fewer walls or a smaller board.".into());
    }
    let score = |level: &Level, floor, record| {
        if is_detour { score::detour(level) } else { score::escort(level, aims, floor, record) }
    };
    let first = score(sketch, None, None);
    let mut best = first.filter(|it| it.meets_aims).map(|it| (it, sketch.clone()));
    // The most points of any level, whether or not it meets the aims.
    let mut record = first.map(|it| it.points);
    let mut climb = Climb::new(sketch.clone(), room, course);
    climb.move_to(sketch.clone(), record);
    while !climb.is_over() {
        if let Some(draft) = climb.draft() {
            let mut scored = score(&draft.level, draft.floor, record);
            let (points, to_beat) = (scored.map(|it| it.points), best.as_ref().map(|it| it.0));
            let leads = |it: &Score| it.meets_aims && Some(*it) > to_beat;
            if points < record && scored.as_ref().is_some_and(leads) {
                // Under the record, it has been spared tests that the best must pass.
                let least = to_beat.map(|it| it.points);
                scored = score(&draft.level, least, least);
            }
            if let Some(scored) = scored.filter(leads) {
                best = Some((scored, draft.level.clone()));
            }
            record = record.max(points);
            climb.settle(draft, points);
        }
        on_round();
    }
    Ok(best.map(|(Score { par, .. }, mut level)| {
        level.header.par = Some(par);
        level
    }))
}
