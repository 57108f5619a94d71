//! A pack's levels in one table, so that its curve can be seen.

use std::fmt::Write;

use super::check_limits;
use super::solution_report::difficulty_of;
use crate::maze::Level;
use crate::rules::{LevelSolver, SolverVerdict, detour::format_cells, review};

/// The bar of the curve has a mark for so many points.
const POINTS_PER_MARK: u32 = 5;

/// The heading, and then a line for each level. Each is worked out only when it is asked for.
pub(crate) fn pack_report(levels: &[(String, Level)]) -> impl Iterator<Item = String> {
    let width = levels.iter().map(|(name, _)| name.chars().count()).fold("level".len(), usize::max);
    let heading = format!(
        "{:width$}  {:>4}  {:8}  {:>6}  {:>6}  {:16}  spare",
        "level", "par", "grade", "points", "luck", "curve"
    );
    let rows = levels.iter().map(move |(name, level)| format!("{name:width$}  {}", figures(level)));
    std::iter::once(heading).chain(rows)
}

fn figures(level: &Level) -> String {
    let mode = level.header.mode;
    if !mode.has_par() {
        return format!("{:>4}  a Sandbox maze", "-");
    } else if let Err(why) = check_limits(level) {
        return format!("{:>4}  {why}", "?");
    }
    let moves = match LevelSolver::new(level).finish() {
        SolverVerdict::Winnable(moves) if mode.has_pieces() => moves,
        SolverVerdict::Unwinnable => return format!("{:>4}  unwinnable", "-"),
        SolverVerdict::Unknown => return format!("{:>4}  unknown", "?"),
        verdict => return format!("{:>4}  {mode}", verdict.par().unwrap_or_default()),
    };
    let mut row = format!("{:>4}  ", moves.len());
    let difficulty = difficulty_of(level, &moves);
    let (grade, points) =
        difficulty.map_or(("?", "?".into()), |it| (it.grade().into(), it.points().to_string()));
    let marks = difficulty.map_or(0, |it| it.points().div_ceil(POINTS_PER_MARK).min(16));
    let luck = format!("{:.1}%", review::random_wins(level) as f32 / 10.0);
    _ = write!(row, "{grade:8}  {points:>6}  {luck:>6}  {:16}  ", "#".repeat(marks as usize));
    row + &match review::spare_pieces(level).as_deref() {
        Some([]) => "none".into(),
        Some(cells) => format_cells(cells),
        None => "unknown".into(),
    }
}
