//! Scores a level as a harder version of another: a higher par gains points, and changes cost them.

use super::{sketch_score, tidiness};
use crate::maze::{Level, Maze, RescuerKind};
use crate::rules::{LevelAnalysis, Move, SolverVerdict};
use crate::search::{Terrain, plan_route};

/// The par to aim for, where there is none to beat.
const FIRST_PAR: u32 = 10;
/// The cost of a spare piece, or of a wall that a Detour's best solution does not need.
pub(super) const SPARE_PENALTY: i32 = 30;

/// The level to make harder, and what is known about it so far.
#[derive(Debug)]
pub(super) struct OriginalLevel {
    pub level: Level,
    /// None if it cannot be won, or is not yet solved.
    pub par: Option<u32>,
    pub spares: usize,
    /// How many random games win it. None unless it is played in turns and can be won.
    pub luck: Option<usize>,
    untidiness: i32,
}

impl OriginalLevel {
    pub(super) fn new(level: Level) -> Self {
        Self { par: None, spares: 0, luck: None, untidiness: untidiness(&level), level }
    }

    /// Whether a maze is still plainly this one: 6 to 12 cells may differ, by its size.
    pub(super) fn resembles(&self, maze: &Maze) -> bool {
        self.distance(maze) <= (maze.size().area() / 12).clamp(6, 12)
    }

    /// None unless the level is winnable, and not by waiting. The caller subtracts for spares.
    pub(super) fn score_variant(&self, level: &Level, challenge: &LevelAnalysis) -> Option<i32> {
        let par = challenge.verdict.par().filter(|_| !challenge.is_won_by_waiting)?;
        // A far higher par would make it a different level, so 50% more is enough.
        let aim = self.par.map_or(FIRST_PAR, |par| par + (par / 2).max(4));
        let maze = &level.maze;
        // Tidying earns nothing, since the author may want the maze as it is.
        let mut loss =
            4 * self.distance(maze) as i32 + (untidiness(level) - self.untidiness).max(0);
        if let SolverVerdict::Winnable(moves) = &challenge.verdict {
            let waits = moves.iter().filter(|&&mv| mv == Move::Wait).count();
            loss += 3 * waits as i32 + sketch_score::final_wait_penalty(moves);
        }
        if level.header.mode.is_contest() {
            // A longer race is no harder if the rescuer drops out of it, or falls far behind.
            let route =
                plan_route(RescuerKind::Robot, &Terrain::from_level(level), maze.rescuer).route?;
            loss += 5 * route.steps().saturating_sub(par as usize) as i32;
        }
        Some(12 * par.min(aim) as i32 - loss)
    }

    /// How many cells differ from the original.
    fn distance(&self, maze: &Maze) -> usize {
        let shown = |maze: &Maze, cell| {
            (maze.tiles[cell], maze.player == cell, maze.rescuer == cell, maze.has_hostage(cell))
        };
        let original = &self.level.maze;
        maze.size().cells().filter(|&cell| shown(maze, cell) != shown(original, cell)).count()
    }
}

/// How many of a Detour's walls its best solution does not need.
pub(super) fn unused_walls(level: &Level, challenge: &LevelAnalysis) -> usize {
    let SolverVerdict::Longest(best) = &challenge.verdict else { return 0 };
    level.header.walls as usize - best.walls.len()
}

fn untidiness(level: &Level) -> i32 {
    tidiness::clutter_penalty(&level.maze) / 2
        + 30 * i32::from(!tidiness::cut_off_cells(level).is_empty())
}
