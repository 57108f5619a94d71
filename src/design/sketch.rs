//! Hill-climbs from a rough sketch to a good level, which may look nothing like the sketch.

use super::DesignError;
use super::hill_climb::{ClimbOptions, HillClimb};
use super::limits::check_limits;
use super::mutation::inner_cells;
use super::sketch_score::{EscortLevelGoals, SketchScore, score_level};
use super::tidiness::is_bare;
use crate::maze::{Cell, Level};
use crate::rules::{LevelSolver, SolverVerdict};

/// The best Detour or Escort level found that meets the aims, with its par filled in. The
/// `pinned` cells stay as they are.
pub(crate) fn climb_from_sketch(
    sketch: &Level,
    options: ClimbOptions,
    aims: &EscortLevelGoals,
    pinned: &[Cell],
    mut on_round: impl FnMut(),
) -> Result<Option<Level>, DesignError> {
    check_limits(sketch)?;
    aims.check(sketch)?;
    let mut editable = inner_cells(&sketch.maze);
    if let Some(&cell) = pinned.iter().find(|&&cell| !sketch.maze.size().contains(cell)) {
        return Err(DesignError::PinOutside(cell));
    } else if editable.iter().all(|&cell| is_bare(&sketch.maze, cell)) {
        return Err(DesignError::NoBorder);
    } else if sketch.header.mode.places_walls()
        && LevelSolver::new(sketch).finish() == SolverVerdict::Unknown
    {
        // Every round would take as long, and would fail too.
        return Err(DesignError::SketchTooHard);
    }
    editable.retain(|cell| !pinned.contains(cell));
    let score = |level: &Level, min_points, record| score_level(level, aims, min_points, record);
    let first = score(sketch, None, None);
    let mut best = first.filter(|it| it.meets_aims).map(|it| (it, sketch.clone()));
    // The most points of any level, whether or not it meets the aims.
    let mut record = first.map(|it| it.points);
    let mut climb = HillClimb::new(sketch.clone(), editable, options);
    climb.move_to(sketch.clone(), record);
    while !climb.is_over() {
        if let Some(candidate) = climb.next_candidate() {
            let mut scored = score(&candidate.level, candidate.min_points, record);
            let (points, to_beat) = (scored.map(|it| it.points), best.as_ref().map(|it| it.0));
            let leads = |it: &SketchScore| it.meets_aims && Some(*it) > to_beat;
            if points < record && scored.as_ref().is_some_and(leads) {
                // A level under the record skipped the slowest test, which the best must pass.
                let least = to_beat.map(|it| it.points);
                scored = score(&candidate.level, least, least);
            }
            if let Some(scored) = scored.filter(leads) {
                best = Some((scored, candidate.level.clone()));
            }
            record = record.max(points);
            climb.keep_if_good(candidate, points);
        }
        on_round();
    }
    Ok(best.map(|(SketchScore { par, .. }, mut level)| {
        level.header.par = Some(par);
        level
    }))
}
