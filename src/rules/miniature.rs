//! A small level as bitboards, so that the solver gets the rescuer's view in a few operations.

use super::{State, changes::Change};
use crate::{
    maze::{Channel, Level, Tile},
    search::{Patch, SmallProblem},
};

/// A level of at most 16×16 cells. It must agree with [`super::Puzzle::terrain_without_figures`].
#[derive(Clone, Debug)]
pub(super) struct Miniature {
    /// The cells that are open unless a crate is on them. Gates are not among them.
    floor: Patch,
    crates: Patch,
    hostages: Patch,
    /// The plates and the gates of each channel that has a gate.
    channels: Vec<(Patch, Patch)>,
}

impl Miniature {
    /// None if the level is too large, its pieces do not work, or its rescuer is the dog.
    pub(super) fn of(level: &Level) -> Option<Self> {
        let (maze, size) = (&level.maze, level.maze.size());
        let has_the_dog = level.header.acting_rescuer().keeps_its_trail();
        if has_the_dog || !level.header.mode.has_pieces() || !size.cells().all(Patch::covers) {
            return None;
        }
        let all = |is_it: &dyn Fn(Tile) -> bool| -> Patch {
            size.cells().filter(|&cell| is_it(maze.tiles[cell])).collect()
        };
        let each = |tile| all(&|other| other == tile);
        let channels = Channel::ALL.map(|it| (each(Tile::Plate(it)), each(Tile::Gate(it))));
        Some(Self {
            floor: all(&|tile| !matches!(tile, Tile::Wall | Tile::Gate(_))),
            crates: each(Tile::Crate),
            hostages: maze.hostages.iter().copied().collect(),
            channels: channels.into_iter().filter(|(_, gates)| !gates.is_empty()).collect(),
        })
    }

    #[inline]
    pub(super) fn problem(&self, state: &State) -> SmallProblem {
        let crates = self.crates ^ state.changes.near(Change::Crate);
        let mut open = self.floor;
        if !self.channels.is_empty() {
            let [player, rescuer, guard] = state.figures();
            let weights = crates | Patch::of(player) | Patch::of(rescuer) | Patch::of(guard);
            for &(plates, gates) in &self.channels {
                open = open | if (plates & weights).is_empty() { gates & weights } else { gates };
            }
        }
        let goals = self.hostages ^ state.changes.near(Change::Freed);
        SmallProblem { start: state.rescuer, open: open & !crates, goals }
    }
}
