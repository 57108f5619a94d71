//! The steps that take the player to a cell that was clicked.

use std::collections::{VecDeque, hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{GameState, Puzzle};
use crate::maze::{Cell, Direction, Mover};

/// A click on a cell farther off than this many cells allow finds no way, and holds up no frame.
const MAX_CELLS: usize = 50_000;

impl Puzzle {
    /// The fewest steps that enter `target` as things stand, through cells that are `known`. They push
    /// no crate, unless the target is one beside the player. Nobody else's move is foreseen.
    pub(crate) fn way_to(
        &self,
        state: &GameState,
        target: Cell,
        known: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Direction>> {
        if let Some(way) =
            state.player.direction_to(target).filter(|_| self.has_crate(state, target))
        {
            return Some(vec![way]);
        }
        let size = self.level().maze.size();
        let mut came_from = FxHashMap::from_iter([(state.player, None)]);
        let mut queue = VecDeque::from([state.player]);
        while let Some(from) = queue.pop_front().filter(|_| came_from.len() < MAX_CELLS) {
            for way in Direction::ALL {
                let landing = self.landing(state, Mover::Player, from, way);
                let Some(to) = landing.filter(|&to| known(to) && !self.stops_the_player(state, to))
                else {
                    continue;
                };
                if size.step(from, way) == Some(target) {
                    let back =
                        std::iter::successors(Some((from, way)), |(cell, _)| came_from[cell]);
                    let mut steps: Vec<_> = back.map(|(_, way)| way).collect();
                    steps.reverse();
                    return Some(steps);
                } else if let Entry::Vacant(entry) = came_from.entry(to) {
                    entry.insert(Some((from, way)));
                    queue.push_back(to);
                }
            }
        }
        None
    }
}
