//! What a level is worth to the climb: its points, and its par.

use std::collections::BTreeMap;

use clap::Args;
use maze_rescue::{
    maze::Level,
    rules::{
        Move, Puzzle, Solver, Verdict,
        detour::{self, Detour, greedy_steps},
        review, won_by_waiting,
    },
};

use crate::{
    looks,
    story::{Motif, Turn, tell},
    twin::Twin,
};

/// Random keys should win fewer games than this in a thousand.
const TOO_LUCKY: usize = 100;
/// So many waits at the end cost no more than any others.
const FAIR_FINAL_WAITS: usize = 2;

#[derive(Args)]
#[command(next_help_heading = "Escort options")]
pub struct Aims {
    /// Turns past this par cost points
    #[arg(long, default_value_t = 30)]
    par: usize,
    /// Motifs that the solution should have; name one twice to have it twice
    #[arg(long, value_delimiter = ',')]
    want: Vec<Motif>,
    /// Motifs that it should not have
    #[arg(long, value_delimiter = ',')]
    avoid: Vec<Motif>,
    /// Skip levels whose proof takes more states than this
    #[arg(long, default_value_t = 20_000)]
    states: usize,
}

/// Scores a Detour that has a proven best, and no floor that is cut off.
pub fn detour(level: &Level) -> Option<(i32, u32)> {
    if looks::has_pocket(&level.maze) {
        return None;
    }
    let bare = Detour::new(level);
    let best = detour::Solver::of(&bare).finish()?;
    let gap = best.steps - greedy_steps(&bare)?;
    let spare = level.header.walls as usize - best.walls.len();
    Some((10 * gap as i32 - 100 * spare.min(100) as i32 - looks::noise(&level.maze), best.steps))
}

/// Scores an Escort level that is winnable, and not by waiting. The slow tests only take points
/// away, so a level under `floor` is spared them, and one under `record` the slowest.
pub fn escort(
    level: &Level,
    aims: &Aims,
    floor: Option<i32>,
    record: Option<i32>,
) -> Option<(i32, u32)> {
    let puzzle = Puzzle::new(level);
    if won_by_waiting(&puzzle) {
        return None;
    }
    let Verdict::Winnable(moves) = Solver::of(puzzle.clone()).limited_to(aims.states).finish()
    else {
        return None;
    };
    let mut points = depth(&tell(&puzzle, &moves), aims)
        - 8 * review::final_waits(&moves).saturating_sub(FAIR_FINAL_WAITS) as i32
        - looks::noise(&level.maze)
        - looks::sprawl(&level.maze);
    if Some(points) >= floor
        && Twin::of(&puzzle, &moves, aims.states).is_some_and(|twin| twin.plays_alike(&moves))
    {
        points -= 80;
    }
    if Some(points) >= floor {
        points -= 30 * review::spare_pieces(level).len() as i32;
    }
    if Some(points) >= record
        && let luck @ TOO_LUCKY.. = review::luck(level)
    {
        points -= 80 + luck as i32 / 10;
    }
    Some((points, moves.len() as u32))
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
