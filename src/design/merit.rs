//! What a level is worth as a harder form of another.

use super::{looks, score};
use crate::{
    maze::{Level, Maze, Rescuer},
    rules::{Challenge, Move, Verdict},
    search::{Terrain, plan},
};

/// The par to aim for, where there is none to beat.
const FIRST_PAR: u32 = 10;
/// The cost of a spare piece, or of a wall that a Detour's best leaves over.
pub(super) const SPARE: i32 = 30;

/// The level that is to be outdone.
#[derive(Debug)]
pub(super) struct Original {
    pub level: Level,
    /// None if it cannot be won, or is not yet solved.
    pub par: Option<u32>,
    pub spares: usize,
    /// How many random games win it. None unless it is played in turns and can be won.
    pub luck: Option<usize>,
    blemishes: i32,
}

impl Original {
    pub(super) fn new(level: &Level) -> Self {
        Self {
            level: level.clone(),
            par: None,
            spares: 0,
            luck: None,
            blemishes: blemishes(&level.maze),
        }
    }

    /// Whether a maze is still plainly this one: 6 to 12 cells may differ, by its size.
    pub(super) fn resembles(&self, maze: &Maze) -> bool {
        self.distance(maze) <= (maze.size().area() / 12).clamp(6, 12)
    }

    /// None unless it is winnable, and not by waiting. Spares are not counted.
    pub(super) fn points(&self, level: &Level, challenge: &Challenge) -> Option<i32> {
        let par = challenge.verdict.par().filter(|_| !challenge.is_won_by_waiting)?;
        // A leap is another level, so half as much again is enough.
        let aim = self.par.map_or(FIRST_PAR, |par| par + (par / 2).max(4));
        let maze = &level.maze;
        // Tidying earns nothing, since the author may want the maze as it is.
        let mut loss = 4 * self.distance(maze) as i32 + (blemishes(maze) - self.blemishes).max(0);
        if let Verdict::Winnable(moves) = &challenge.verdict {
            let waits = moves.iter().filter(|&&mv| mv == Move::Wait).count();
            loss += 3 * waits as i32 + score::idle_ending(moves);
        }
        if level.header.mode.is_contest() {
            // A longer race is no harder if the rescuer drops out of it, or falls far behind.
            let route = plan(Rescuer::Robot, &Terrain::first_seen(level), maze.rescuer).route?;
            loss += 5 * route.steps().saturating_sub(par as usize) as i32;
        }
        Some(12 * par.min(aim) as i32 - loss)
    }

    /// How many cells show something else.
    fn distance(&self, maze: &Maze) -> usize {
        let shown = |maze: &Maze, cell| {
            (maze.tiles[cell], maze.player == cell, maze.rescuer == cell, maze.has_hostage(cell))
        };
        maze.size()
            .cells()
            .filter(|&cell| shown(maze, cell) != shown(&self.level.maze, cell))
            .count()
    }
}

/// The walls that a Detour's best leaves over.
pub(super) fn walls_over(level: &Level, challenge: &Challenge) -> usize {
    let Verdict::Longest(best) = &challenge.verdict else { return 0 };
    level.header.walls as usize - best.walls.len()
}

fn blemishes(maze: &Maze) -> i32 {
    looks::noise(maze) / 2 + 30 * i32::from(looks::has_pocket(maze))
}
