//! The level designer's tools. They explain a level, find what is spare in it, and search for a
//! harder one. `HarderLevelSearch` and `SpareTileSearch` work in short slices, so that the editor
//! stays responsive. They count steps and never read a clock, so one seed gives one level.

mod difficulty;
pub(crate) mod endless;
mod error;
mod harder;
mod harder_score;
mod hill_climb;
mod limits;
pub mod lint;
mod motif;
mod mutation;
mod nearest_miss;
mod pack_report;
mod random_detour;
mod robot_comparison;
mod sketch;
mod sketch_score;
mod solution_report;
mod spares;
#[cfg(test)]
mod tests;
mod text_boards;
mod tidiness;
mod trim;
mod without;

pub(crate) use difficulty::{Difficulty, Grade};
use error::DesignError;
pub(crate) use harder::HarderLevelSearch;
pub(crate) use hill_climb::ClimbOptions;
pub(crate) use limits::{MAX_DETOUR_WALLS, check_limits};
pub(crate) use motif::SolutionMotif;
pub(crate) use mutation::WallMutation;
pub(crate) use nearest_miss::nearest_miss;
pub(crate) use pack_report::pack_report;
pub(crate) use random_detour::find_random_detour;
pub(crate) use sketch::climb_from_sketch;
pub(crate) use sketch_score::EscortLevelGoals;
pub(crate) use solution_report::{report_without, solution_report};
pub(crate) use spares::SpareTileSearch;
pub(crate) use text_boards::{attempt_text, detour_text};
pub(crate) use trim::trimmed;
