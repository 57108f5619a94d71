//! The largest levels that the design tools accept, and how much work they do.

use super::DesignError;
use crate::maze::Level;

/// Each tool solves a level many times over, which takes too long on more cells than this.
const MAX_AREA: usize = 4096;
/// With more walls than this a Detour cannot be solved in time, unless most of them are useless.
pub(crate) const MAX_DETOUR_WALLS: u32 = 32;
/// The steps of a [`LevelAnalyser`](crate::rules::LevelAnalyser) in one slice: about a millisecond.
pub(super) const STEPS_PER_SLICE: usize = 8;
/// The steps after which a search in slices ends: a few seconds.
pub(super) const MAX_STEPS: usize = 40_000;

pub(crate) fn check_limits(Level { header, maze }: &Level) -> Result<(), DesignError> {
    if maze.size().area() > MAX_AREA {
        Err(DesignError::MazeTooLarge { max_cells: MAX_AREA })
    } else if header.mode.places_walls() && header.walls > MAX_DETOUR_WALLS {
        Err(DesignError::TooManyWalls { max_walls: MAX_DETOUR_WALLS })
    } else if maze.hostages.is_empty() {
        Err(DesignError::NoHostage)
    } else {
        Ok(())
    }
}
