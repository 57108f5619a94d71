//! What the tools take on, and how much work they do.

use crate::{maze::Level, words::grouped};

/// Each tool solves a level many times over, which past this takes too long.
const MAX_AREA: usize = 4096;
/// Of a Detour. No proof with more ends, unless most of them are of no use.
pub(crate) const MAX_WALLS: u32 = 32;
/// The steps of a [`Trial`](crate::rules::Trial) in one slice: about a millisecond.
pub(super) const SLICE: usize = 8;
/// The steps after which a search in slices ends: a few seconds.
pub(super) const MOST_STEPS: usize = 40_000;

/// The error is a sentence for a notice.
pub(crate) fn check_limits(Level { header, maze }: &Level) -> Result<(), String> {
    if maze.size().area() > MAX_AREA {
        Err(format!("The maze is too large: the limit is {} cells.", grouped(MAX_AREA)))
    } else if header.mode.places_walls() && header.walls > MAX_WALLS {
        Err(format!("The Detour has too many walls: the limit is {MAX_WALLS}."))
    } else if maze.hostages.is_empty() {
        Err("The level has no hostage.".into())
    } else {
        Ok(())
    }
}
