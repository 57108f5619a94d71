//! Numbers the states that the solver meets. There are millions, so each is packed into 16 bytes.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::board_store::{BoardState, BoardStore};
use super::hash_index::HashIndex;
use super::{GameOutcome, GameState};
use crate::maze::Cell;

/// A state that is still being played. Its cells are [`Cell::to_bits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PackedState {
    board: u32,
    player: u32,
    rescuer: u32,
    guard: u32,
}

impl PackedState {
    /// States whose players stand in one square of four by four cells get neighbouring hashes, so that
    /// a state's moves mostly look into one line of the cache.
    fn hash(self) -> u64 {
        let Cell { row, col } = Cell::from_bits(self.player);
        let square = Cell::new(row / 4, col / 4).to_bits();
        let pair = |high: u32, low: u32| u64::from(high) << u32::BITS | u64::from(low);
        let hash =
            FxBuildHasher.hash_one((pair(self.board, square), pair(self.rescuer, self.guard)));
        hash ^ u64::from(row % 4 * 4 + col % 4)
    }
}

#[derive(Debug, Default)]
pub(super) struct StateStore {
    keys: Vec<PackedState>,
    index: HashIndex,
    boards: BoardStore,
    /// A cache: the board of the state that was last read, and the last other board that was looked up.
    recent: [Option<(u32, BoardState)>; 2],
}

impl StateStore {
    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    /// The memory that the boards take. Only this part can grow with the size of the maze.
    pub(super) fn board_bytes(&self) -> usize {
        self.boards.bytes()
    }

    /// Whether there is room for one state's moves. If not, the tables grow a little: call it again.
    pub(super) fn make_ready(&mut self) -> bool {
        self.boards.make_ready()
            && self.index.make_ready(self.keys.len(), |number| self.keys[number].hash())
    }

    /// The state's number if it is known. Otherwise it is stored under the next number.
    #[inline]
    pub(super) fn find_or_add(&mut self, state: &GameState) -> Option<usize> {
        let key = PackedState {
            board: self.board_number(state),
            player: state.player.to_bits(),
            rescuer: state.rescuer.to_bits(),
            guard: state.guard.unwrap_or(Cell::NOWHERE).to_bits(),
        };
        let known = self.index.find_or_insert(key.hash(), |number| self.keys[number] == key);
        if known.is_none() {
            self.keys.push(key);
        }
        known
    }

    pub(super) fn get(&mut self, number: usize) -> GameState {
        let PackedState { board, player, rescuer, guard } = self.keys[number];
        self.recent[0].take_if(|(other, _)| *other != board);
        let (_, BoardState { changes, trail }) =
            self.recent[0].get_or_insert_with(|| (board, self.boards.get(board)));
        GameState {
            player: Cell::from_bits(player),
            rescuer: Cell::from_bits(rescuer),
            guard: Some(Cell::from_bits(guard)).filter(|&guard| guard != Cell::NOWHERE),
            trail: trail.clone(),
            outcome: GameOutcome::Playing,
            changes: changes.clone(),
        }
    }

    #[inline]
    fn board_number(&mut self, GameState { changes, trail, .. }: &GameState) -> u32 {
        for (number, board) in self.recent.iter().flatten() {
            if board.changes == *changes && board.trail == *trail {
                return *number;
            }
        }
        let board = BoardState { changes: changes.clone(), trail: trail.clone() };
        self.recent[1].insert((self.boards.number(&board), board)).0
    }
}
