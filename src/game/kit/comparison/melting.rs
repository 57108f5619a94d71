//! How far a comparison's maze has melted into its graph.

use crate::drawing::{FittedGraph, MeltedMaze};
use crate::game::kit::clock::Clock;
use crate::search::SearchSpace;

const SECONDS: f32 = 1.8;

#[derive(Default)]
pub(crate) struct Melting {
    /// Whether it is, or is to become, a graph.
    pub is_wanted: bool,
    /// From 0, the maze, to 1, the graph.
    pub(super) progress: f32,
    /// While the graph shows, wholly or in part.
    pub(super) maze: Option<(MeltedMaze, FittedGraph)>,
}

impl Melting {
    /// Goes there at once.
    pub(crate) fn jump_to(&mut self, is_wanted: bool) {
        (self.is_wanted, self.progress) = (is_wanted, f32::from(u8::from(is_wanted)));
    }

    pub(super) fn is_moving(&self) -> bool {
        if self.is_wanted { self.progress < 1.0 } else { self.progress > 0.0 }
    }

    pub(super) fn advance(&mut self, space: &SearchSpace, clock: &Clock) {
        if self.is_moving() {
            let step = if clock.reduced_motion { 1.0 } else { clock.delta / SECONDS };
            self.progress =
                (self.progress + if self.is_wanted { step } else { -step }).clamp(0.0, 1.0);
            clock.stay_awake();
        }
        if !self.is_wanted && !self.is_moving() {
            self.maze = None;
        } else if self.maze.is_none() {
            self.maze = MeltedMaze::new(space).map(|maze| (maze, FittedGraph::default()));
            if self.maze.is_none() {
                self.jump_to(false);
            }
        }
    }
}
