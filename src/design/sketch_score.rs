//! Scores a level for the climb from a sketch. Changing any weight changes what each seed gives.

use strum::VariantArray;

use super::motif::{MotifTurn, SolutionMotif, find_motifs};
use super::robot_comparison::RobotComparison;
use super::{DesignError, tidiness, without::is_needed};
use crate::maze::Level;
use crate::rules::{
    Move, Puzzle, SolverVerdict, TurnSolver,
    detour::{self, DetourBoard, greedy_steps},
    review, won_by_waiting,
};

/// Random keys should win fewer games than this in a thousand.
const TOO_MANY_RANDOM_WINS: usize = 100;
/// So many waits at the end cost no more than any others.
const FREE_FINAL_WAITS: usize = 2;

/// What an Escort level should be like.
#[derive(Clone, Debug)]
pub(crate) struct EscortLevelGoals {
    /// Turns past this cost points.
    pub par: usize,
    /// A motif that is named twice is wanted twice.
    pub want: Vec<SolutionMotif>,
    pub avoid: Vec<SolutionMotif>,
    /// Motifs without which there must be no win at all. They are among the wanted ones.
    pub need: Vec<SolutionMotif>,
    /// Levels whose proof takes more states are skipped.
    pub max_states: usize,
}

impl EscortLevelGoals {
    /// Refuses motifs that no climb from this sketch could give.
    pub(super) fn check(&self, sketch: &Level) -> Result<(), DesignError> {
        if sketch.header.mode.places_walls() && !(self.want.is_empty() && self.avoid.is_empty()) {
            return Err(DesignError::MotifsInDetour);
        }
        self.want.iter().try_for_each(|&motif| match motif.missing_from(sketch) {
            _ if self.avoid.contains(&motif) => Err(DesignError::WantedAndAvoided(motif)),
            Some(piece) => Err(DesignError::MissingPiece { motif, piece }),
            None => Ok(()),
        })
    }

    fn times_wanted(&self, motif: SolutionMotif) -> usize {
        self.want.iter().filter(|&&wanted| wanted == motif).count()
    }

    fn are_met_by(&self, turns: &[MotifTurn]) -> bool {
        let times = |motif| turns.iter().filter(|turn| turn.motifs.contains(motif)).count();
        self.want.iter().all(|it| times(it) >= self.times_wanted(*it))
            && self.avoid.iter().all(|it| times(it) == 0)
    }
}

/// A better level compares as greater. `points` decides first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SketchScore {
    pub points: i32,
    pub par: u32,
    /// Whether it has every motif that is wanted, and none that is avoided.
    pub meets_aims: bool,
}

/// Scores a Detour that has a proven best, and no floor that is cut off.
fn score_detour(level: &Level) -> Option<SketchScore> {
    if !tidiness::cut_off_cells(level).is_empty() {
        return None;
    }
    let bare = DetourBoard::new(level);
    let best = detour::DetourSolver::new(&bare).finish()?;
    let gap = best.steps - greedy_steps(&bare)?;
    let spare = level.header.walls as usize - best.walls.len();
    let points =
        10 * gap as i32 - 100 * spare.min(100) as i32 - tidiness::clutter_penalty(&level.maze);
    Some(SketchScore { points, par: best.steps, meets_aims: true })
}

/// None if an Escort level is unwinnable, or is won by waiting. The slow tests only take points
/// away, so a level under `min_points` skips them, and one under `record` skips the slowest.
pub(super) fn score_level(
    level: &Level,
    aims: &EscortLevelGoals,
    min_points: Option<i32>,
    record: Option<i32>,
) -> Option<SketchScore> {
    if level.header.mode.places_walls() {
        return score_detour(level);
    }
    let puzzle = Puzzle::new(level);
    if won_by_waiting(&puzzle) {
        return None;
    }
    let SolverVerdict::Winnable(moves) =
        TurnSolver::from_start(puzzle.clone()).limited_to(aims.max_states).finish()
    else {
        return None;
    };
    let turns = find_motifs(&puzzle, &moves);
    let mut points = solution_points(&turns, aims)
        - final_wait_penalty(&moves)
        - tidiness::clutter_penalty(&level.maze)
        - tidiness::floor_penalty(&level.maze);
    if Some(points) >= min_points
        && RobotComparison::new(&puzzle, &moves, aims.max_states)
            .is_some_and(|robot| robot.plays_alike(&moves))
    {
        points -= 80;
    }
    let mut meets_aims = aims.are_met_by(&turns);
    for &motif in &aims.need {
        // A level that is thrown away anyway is not worth the proof.
        if !(meets_aims && Some(points) >= min_points && is_needed(&puzzle, motif, aims.max_states))
        {
            (points, meets_aims) = (points - 50, false);
        }
    }
    if Some(points) >= min_points {
        points -= 30 * review::spare_pieces(level)?.len() as i32;
    }
    if Some(points) >= record
        && let luck @ TOO_MANY_RANDOM_WINS.. = review::random_wins(level)
    {
        points -= 80 + luck as i32 / 10;
    }
    Some(SketchScore { points, par: moves.len() as u32, meets_aims })
}

/// The cost of the waits that a solution ends in.
pub(super) fn final_wait_penalty(moves: &[Move]) -> i32 {
    8 * review::final_waits(moves).saturating_sub(FREE_FINAL_WAITS) as i32
}

/// Turns with a motif gain points, until the motif is repeated too often. Waits lose points, and so
/// do long runs of turns with no motif.
fn solution_points(turns: &[MotifTurn], aims: &EscortLevelGoals) -> i32 {
    let (mut gain, mut loss) = (0, 0);
    for &motif in SolutionMotif::VARIANTS {
        let count = turns.iter().flat_map(|turn| &turn.motifs).filter(|&&it| it == motif).count();
        let wanted = aims.times_wanted(motif);
        let fresh = if motif == SolutionMotif::Push { 6 } else { 2 };
        gain += 60 * count.min(wanted) + 10 * count.min(fresh);
        loss += 6 * count.saturating_sub(fresh.max(wanted) + 1);
        loss += 80 * usize::from(count > 0 && aims.avoid.contains(&motif));
    }
    let waits = turns.iter().filter(|turn| turn.mv == Move::Wait).count();
    let lulls = turns.split(|turn| !turn.motifs.is_empty());
    let tedium: usize = lulls.map(|lull| lull.len().saturating_sub(3)).sum();
    gain += 6 * turns.len().min(aims.par);
    loss += 6 * turns.len().saturating_sub(aims.par) + 3 * waits + 5 * tedium;
    gain as i32 - loss as i32
}
