//! A small level as bitboards, so that the solver gets the rescuer's view in a few operations.

use super::{GameState, changes::BoardChange};
use crate::maze::{GateChannel, Level, Tile};
use crate::search::{BitBoard, BitBoardPassages, BitBoardProblem, PlainSteps};

/// A level of at most 16×16 cells. It must agree with [`super::Puzzle::terrain_without_figures`].
#[derive(Clone, Debug)]
pub(super) struct BitBoardLevel {
    /// The cells that are open unless a crate is on them. Gates are not among them.
    floor: BitBoard,
    crates: BitBoard,
    hostages: BitBoard,
    /// The plates and the gates of each channel that has a gate.
    channels: Vec<(BitBoard, BitBoard)>,
    /// As they are at the start. `None` if the level has no own tiles.
    pub passages: Option<BitBoardPassages>,
}

impl BitBoardLevel {
    /// None if the level is too large, has very many portals, its pieces do not work, or its rescuer is the dog.
    pub(super) fn new(level: &Level) -> Option<Self> {
        let (maze, size) = (&level.maze, level.maze.size());
        let has_the_dog = level.header.effective_rescuer().keeps_its_trail();
        if has_the_dog || !level.header.mode.has_pieces() || !size.cells().all(BitBoard::covers) {
            return None;
        }
        let all = |is_it: &dyn Fn(Tile) -> bool| -> BitBoard {
            size.cells().filter(|&cell| is_it(maze.tiles[cell])).collect()
        };
        let each = |tile| all(&|other| other == tile);
        let channels = GateChannel::ALL.map(|it| (each(Tile::Plate(it)), each(Tile::Gate(it))));
        let passages = if level.header.tiles.has_own() { Some(passages(level)?) } else { None };
        Some(Self {
            passages,
            floor: all(&|tile| !matches!(tile, Tile::Wall | Tile::Gate(_))),
            crates: each(Tile::Crate),
            hostages: maze.hostages.iter().copied().collect(),
            channels: channels.into_iter().filter(|(_, gates)| !gates.is_empty()).collect(),
        })
    }

    #[inline]
    pub(super) fn problem(&self, state: &GameState) -> BitBoardProblem<PlainSteps> {
        let crates = self.crates ^ state.changes.near(BoardChange::Crate);
        let mut open = self.floor;
        if !self.channels.is_empty() {
            let [player, rescuer, guard] = state.figures();
            let weights = crates | player.into() | rescuer.into() | guard.into();
            for &(plates, gates) in &self.channels {
                open = open | if (plates & weights).is_empty() { gates & weights } else { gates };
            }
        }
        let goals = self.hostages ^ state.changes.near(BoardChange::Freed);
        BitBoardProblem { start: state.rescuer, open: open & !crates, goals, steps: PlainSteps }
    }
}

fn passages(level: &Level) -> Option<BitBoardPassages> {
    let mut passages = BitBoardPassages::with_portals(&level.portals())?;
    level.own_entries().for_each(|(cell, entries)| passages.set_entries(cell, entries));
    Some(passages)
}
