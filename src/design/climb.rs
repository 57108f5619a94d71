//! Hill-climbing: change a level a little, and keep the change unless it is much worse.
//!
//! The caller scores each draft, and so may take as many frames over it as it needs.

use super::change::{Walls, change};
use crate::maze::{Cell, Level, generate::Dice};

/// How many points a change may lose in the first round. It shrinks to nothing by the last.
const TOLERANCE: usize = 40;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub seed: u64,
    /// How many changes to try.
    pub rounds: usize,
    pub walls: Walls,
}

#[derive(Debug)]
pub(super) struct Draft {
    pub level: Level,
    /// The fewest points that it is kept with. None until some level has scored.
    pub floor: Option<i32>,
}

#[derive(Debug)]
pub(super) struct Climb {
    course: Course,
    dice: Dice,
    /// The cells that may change.
    room: Vec<Cell>,
    round: usize,
    level: Level,
    points: Option<i32>,
}

impl Climb {
    pub(super) fn new(level: Level, room: Vec<Cell>, course: Course) -> Self {
        Self { course, dice: Dice::new(course.seed, 0), room, round: 0, level, points: None }
    }

    /// Goes on from this level.
    pub(super) fn move_to(&mut self, level: Level, points: Option<i32>) {
        (self.level, self.points) = (level, points);
    }

    pub(super) fn is_over(&self) -> bool {
        self.round >= self.course.rounds
    }

    pub(super) fn progress(&self) -> f32 {
        self.round as f32 / self.course.rounds.max(1) as f32
    }

    /// Plays a round of a climb that is not over. None if it changes nothing.
    pub(super) fn draft(&mut self) -> Option<Draft> {
        let Course { rounds, walls, .. } = self.course;
        let mut level = self.level.clone();
        // Where the start of the player means nothing to the score, one start stays one.
        let (mode, maze) = (level.header.mode, &mut level.maze);
        let has_one_start = !mode.has_player() || !mode.has_turns() && maze.player == maze.rescuer;
        for _ in 0..=self.dice.below(2) {
            change(maze, &self.room, walls, &mut self.dice);
            if has_one_start {
                maze.player = maze.rescuer;
            }
        }
        let tolerance = self.dice.below(1 + TOLERANCE * (rounds - self.round) / rounds);
        self.round += 1;
        let floor = self.points.map(|points| points - tolerance as i32);
        (level != self.level).then_some(Draft { level, floor })
    }

    pub(super) fn settle(&mut self, draft: Draft, points: Option<i32>) {
        if points >= draft.floor {
            self.move_to(draft.level, points);
        }
    }
}
