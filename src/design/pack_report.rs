//! A pack's levels in one table, so that its curve can be seen.

use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::solution_report::difficulty_of;
use super::{Grade, check_limits};
use crate::maze::Level;
use crate::rules::{LevelSolver, SolverVerdict, detour::format_cells, review};

/// The bar of the curve has a mark for so many points.
const POINTS_PER_MARK: u32 = 5;
const MAX_MARKS: usize = 16;
/// The columns of numbers, which are aligned on the right.
const NUMBER_COLUMNS: [usize; 3] = [1, 3, 4];

/// The heading, and then a line for each level. Each is worked out only when it is asked for.
pub(crate) fn pack_report(levels: &[(String, Level)]) -> impl Iterator<Item = String> {
    let name_width = levels.iter().map(|(name, _)| name.width()).max();
    let grade_width = Grade::VARIANTS.iter().map(|&grade| grade_name(grade).width()).max();
    let columns = [
        (t!("design-column-level"), name_width.unwrap_or_default()),
        (t!("design-column-par"), 4),
        (t!("design-column-grade"), grade_width.unwrap_or_default()),
        (t!("design-column-points"), 6),
        (t!("design-column-luck"), 6),
        (t!("design-column-curve"), MAX_MARKS),
        (t!("design-column-spare"), 0),
    ];
    let widths = columns.each_ref().map(|(heading, least)| heading.width().max(*least));
    let headings = columns.map(|(heading, _)| heading).to_vec();
    let rows = levels.iter().map(|(name, level)| [vec![name.clone()], figures(level)].concat());
    std::iter::once(headings).chain(rows).map(move |row| line(&row, &widths))
}

/// A row may end early, with a remark. Its last entry is not padded.
fn line(row: &[String], widths: &[usize]) -> String {
    let padded = row.iter().zip(widths).enumerate().map(|(column, (text, width))| {
        let is_last = column + 1 == row.len();
        let gap = " ".repeat(if is_last { 0 } else { width.saturating_sub(text.width()) });
        if NUMBER_COLUMNS.contains(&column) { gap + text } else { format!("{text}{gap}") }
    });
    padded.collect::<Vec<_>>().join("  ")
}

fn grade_name(grade: Grade) -> String {
    t!("design-grade", grade = grade)
}

fn figures(level: &Level) -> Vec<String> {
    let mode = level.header.mode;
    if !mode.has_par() {
        return vec!["-".into(), t!("design-sandbox-maze")];
    } else if let Err(why) = check_limits(level) {
        return vec!["?".into(), why.to_string()];
    }
    let moves = match LevelSolver::new(level).finish() {
        SolverVerdict::Winnable(moves) if mode.has_pieces() => moves,
        SolverVerdict::Unwinnable => return vec!["-".into(), t!("design-unwinnable")],
        SolverVerdict::Unknown => return vec!["?".into(), t!("design-unknown")],
        verdict => {
            return vec![verdict.par().unwrap_or_default().to_string(), mode.label()];
        }
    };
    let difficulty = difficulty_of(level, &moves);
    let marks = difficulty.map_or(0, |it| it.points().div_ceil(POINTS_PER_MARK) as usize);
    vec![
        moves.len().to_string(),
        difficulty.map_or("?".into(), |it| grade_name(it.grade())),
        difficulty.map_or("?".into(), |it| it.points().to_string()),
        format!("{:.1}%", review::random_wins(level) as f32 / 10.0),
        "#".repeat(marks.min(MAX_MARKS)),
        match review::spare_pieces(level).as_deref() {
            Some([]) => t!("design-no-spare-cells"),
            Some(cells) => format_cells(cells),
            None => t!("design-unknown"),
        },
    ]
}
