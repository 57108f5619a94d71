//! Hill-climbing: change a level a little, and keep the change unless it is much worse.
//!
//! Small losses are accepted so that the climb can leave a local peak. The caller scores each
//! candidate, and so may take as many frames over it as it needs.

use super::mutation::{WallMutation, mutate};
use crate::maze::{Cell, Level, generate::SeededRng};

/// How many points a change may lose in the first round. It shrinks to nothing by the last.
const MAX_ACCEPTED_LOSS: usize = 40;

/// The options of a hill climb. The same options and start always give the same level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClimbOptions {
    pub seed: u64,
    /// How many changes to try.
    pub rounds: usize,
    pub walls: WallMutation,
}

/// A changed level that waits for its score.
#[derive(Debug)]
pub(super) struct ClimbCandidate {
    pub level: Level,
    /// The candidate is kept if it scores at least this. None until some level has scored.
    pub min_points: Option<i32>,
}

#[derive(Debug)]
pub(super) struct HillClimb {
    options: ClimbOptions,
    dice: SeededRng,
    editable: Vec<Cell>,
    round: usize,
    level: Level,
    points: Option<i32>,
}

impl HillClimb {
    pub(super) fn new(level: Level, editable: Vec<Cell>, options: ClimbOptions) -> Self {
        Self {
            options,
            dice: SeededRng::new(options.seed, 0),
            editable,
            round: 0,
            level,
            points: None,
        }
    }

    /// Continues the climb from this level.
    pub(super) fn move_to(&mut self, level: Level, points: Option<i32>) {
        (self.level, self.points) = (level, points);
    }

    pub(super) fn is_over(&self) -> bool {
        self.round >= self.options.rounds
    }

    pub(super) fn progress(&self) -> f32 {
        self.round as f32 / self.options.rounds.max(1) as f32
    }

    /// Plays one round, which must not be past the last. None if the round changed nothing.
    pub(super) fn next_candidate(&mut self) -> Option<ClimbCandidate> {
        let ClimbOptions { rounds, walls, .. } = self.options;
        let mut level = self.level.clone();
        // Where the player's start does not affect the score, it moves with the rescuer's.
        let (mode, maze) = (level.header.mode, &mut level.maze);
        let has_one_start = !mode.has_player() || !mode.has_turns() && maze.player == maze.rescuer;
        for _ in 0..=self.dice.below(2) {
            mutate(maze, &self.editable, walls, &mut self.dice);
            if has_one_start {
                maze.player = maze.rescuer;
            }
        }
        let tolerance = self.dice.below(1 + MAX_ACCEPTED_LOSS * (rounds - self.round) / rounds);
        self.round += 1;
        let min_points = self.points.map(|points| points - tolerance as i32);
        (level != self.level).then_some(ClimbCandidate { level, min_points })
    }

    pub(super) fn keep_if_good(&mut self, candidate: ClimbCandidate, points: Option<i32>) {
        if points >= candidate.min_points {
            self.move_to(candidate.level, points);
        }
    }
}
