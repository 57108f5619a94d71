//! The climb from a sketch to a deep level, which may look nothing like it.

use super::{
    change::inner_cells,
    climb::{Climb, Course},
    limits::check_limits,
    looks::is_free,
    score::{self, Aims},
};
use crate::{
    maze::Level,
    rules::{Prover, Verdict},
};

/// The best Detour or Escort level met, with its par. `on_round` is called after each.
pub(crate) fn deepen(
    sketch: &Level,
    course: Course,
    aims: &Aims,
    mut on_round: impl FnMut(),
) -> Result<Option<Level>, String> {
    check_limits(sketch)?;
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
    let mut best = score(sketch, None, None).map(|score| (score, sketch.clone()));
    let mut climb = Climb::new(sketch.clone(), room, course);
    climb.move_to(sketch.clone(), best.as_ref().map(|best| best.0.0));
    while !climb.is_over() {
        if let Some(draft) = climb.draft() {
            let scored = score(&draft.level, draft.floor, best.as_ref().map(|best| best.0.0));
            if let Some(scored) = scored
                && best.as_ref().is_none_or(|best| scored > best.0)
            {
                best = Some((scored, draft.level.clone()));
            }
            climb.settle(draft, scored.map(|(points, _)| points));
        }
        on_round();
    }
    Ok(best.map(|((_, par), mut level)| {
        level.header.par = Some(par);
        level
    }))
}
