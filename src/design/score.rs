//! What a level is worth to the climb from a sketch: its points, and its par.

use std::collections::BTreeMap;

use super::{
    looks,
    story::{Motif, Turn, tell},
    twin::Twin,
};
use crate::{
    maze::Level,
    rules::{
        Move, Puzzle, Solver, Verdict,
        detour::{self, Detour, greedy_steps},
        review, won_by_waiting,
    },
};

/// Random keys should win fewer games than this in a thousand.
const TOO_LUCKY: usize = 100;
/// So many waits at the end cost no more than any others.
const FAIR_FINAL_WAITS: usize = 2;

/// What an Escort level should be like.
#[derive(Clone, Debug)]
pub(crate) struct Aims {
    /// Turns past this cost points.
    pub par: usize,
    /// A motif that is named twice is wanted twice.
    pub want: Vec<Motif>,
    pub avoid: Vec<Motif>,
    /// Levels whose proof takes more states are skipped.
    pub states: usize,
}

impl Aims {
    /// Refuses motifs that no climb from this sketch could give. The error is a sentence.
    pub(super) fn check(&self, sketch: &Level) -> Result<(), String> {
        if sketch.header.mode.places_walls() && !(self.want.is_empty() && self.avoid.is_empty()) {
            return Err("A Detour has no motifs; leave out --want and --avoid.".into());
        }
        self.want.iter().try_for_each(|motif| {
            let name = <&str>::from(motif);
            match motif.missing_from(sketch) {
                _ if self.avoid.contains(motif) => {
                    Err(format!("`{name}` is both wanted and avoided."))
                }
                Some(piece) => {
                    Err(format!("`{name}` needs {piece}, which the sketch does not have."))
                }
                None => Ok(()),
            }
        })
    }

    fn are_met_by(&self, story: &[Turn]) -> bool {
        let times = |motif| story.iter().filter(|turn| turn.motifs.contains(motif)).count();
        let wanted = |motif| self.want.iter().filter(|&it| it == motif).count();
        self.want.iter().all(|it| times(it) >= wanted(it))
            && self.avoid.iter().all(|it| times(it) == 0)
    }
}

/// The better is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub points: i32,
    pub par: u32,
    /// Whether it has every motif that is wanted, and none that is avoided.
    pub meets_aims: bool,
}

/// Scores a Detour that has a proven best, and no floor that is cut off.
pub(super) fn detour(level: &Level) -> Option<Score> {
    if looks::has_pocket(&level.maze) {
        return None;
    }
    let bare = Detour::new(level);
    let best = detour::Solver::of(&bare).finish()?;
    let gap = best.steps - greedy_steps(&bare)?;
    let spare = level.header.walls as usize - best.walls.len();
    let points = 10 * gap as i32 - 100 * spare.min(100) as i32 - looks::noise(&level.maze);
    Some(Score { points, par: best.steps, meets_aims: true })
}

/// Scores an Escort level that is winnable, and not by waiting. The slow tests only take points
/// away, so a level under `floor` is spared them, and one under `record` the slowest.
pub(super) fn escort(
    level: &Level,
    aims: &Aims,
    floor: Option<i32>,
    record: Option<i32>,
) -> Option<Score> {
    let puzzle = Puzzle::new(level);
    if won_by_waiting(&puzzle) {
        return None;
    }
    let Verdict::Winnable(moves) = Solver::of(puzzle.clone()).limited_to(aims.states).finish()
    else {
        return None;
    };
    let story = tell(&puzzle, &moves);
    let mut points = depth(&story, aims)
        - idle_ending(&moves)
        - looks::noise(&level.maze)
        - looks::sprawl(&level.maze);
    if Some(points) >= floor
        && Twin::of(&puzzle, &moves, aims.states).is_some_and(|twin| twin.plays_alike(&moves))
    {
        points -= 80;
    }
    if Some(points) >= floor {
        points -= 30 * review::spare_pieces(level)?.len() as i32;
    }
    if Some(points) >= record
        && let luck @ TOO_LUCKY.. = review::luck(level)
    {
        points -= 80 + luck as i32 / 10;
    }
    Some(Score { points, par: moves.len() as u32, meets_aims: aims.are_met_by(&story) })
}

/// The cost of the waits that a solution ends in.
pub(super) fn idle_ending(moves: &[Move]) -> i32 {
    8 * review::final_waits(moves).saturating_sub(FAIR_FINAL_WAITS) as i32
}

/// Turns that do something score. Waits and long lulls cost, and a motif that is
/// repeated soon stops counting.
fn depth(story: &[Turn], aims: &Aims) -> i32 {
    let mut counts = BTreeMap::<Motif, usize>::new();
    for &motif in story.iter().flat_map(|turn| &turn.motifs) {
        *counts.entry(motif).or_default() += 1;
    }
    let (mut gain, mut loss) = (0, 0);
    for (motif, count) in counts {
        let wanted = aims.want.iter().filter(|&&wanted| wanted == motif).count();
        let fresh = if motif == Motif::Push { 6 } else { 2 };
        gain += 60 * count.min(wanted) + 10 * count.min(fresh);
        loss += 6 * count.saturating_sub(fresh.max(wanted) + 1);
        loss += 80 * usize::from(aims.avoid.contains(&motif));
    }
    let waits = story.iter().filter(|turn| turn.mv == Move::Wait).count();
    let lulls = story.split(|turn| !turn.motifs.is_empty());
    let tedium: usize = lulls.map(|lull| lull.len().saturating_sub(3)).sum();
    gain += 6 * story.len().min(aims.par);
    loss += 6 * story.len().saturating_sub(aims.par) + 3 * waits + 5 * tedium;
    gain as i32 - loss as i32
}
