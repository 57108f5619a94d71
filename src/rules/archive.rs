//! Numbers the states that the solver meets. There are millions, so each is packed into 16 bytes.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    Outcome, State,
    index::Index,
    settings::{Setting, Settings},
};
use crate::maze::Cell;

/// A state that is still being played. Its cells are [`Cell::packed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key {
    setting: u32,
    player: u32,
    rescuer: u32,
    guard: u32,
}

impl Key {
    /// States whose players stand in one square of four by four cells get neighbouring hashes, so that
    /// a state's moves mostly look into one line of the cache.
    fn hash(self) -> u64 {
        let Cell { row, col } = Cell::unpacked(self.player);
        let square = Cell::new(row / 4, col / 4).packed();
        let pair = |high: u32, low: u32| u64::from(high) << u32::BITS | u64::from(low);
        let hash =
            FxBuildHasher.hash_one((pair(self.setting, square), pair(self.rescuer, self.guard)));
        hash ^ u64::from(row % 4 * 4 + col % 4)
    }
}

#[derive(Debug, Default)]
pub(super) struct Archive {
    keys: Vec<Key>,
    index: Index,
    settings: Settings,
    /// A cache: the board of the state that was last read, and the last other board that was looked up.
    recent: [Option<(u32, Setting)>; 2],
}

impl Archive {
    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    /// The memory that the boards take. Only this part can grow with the size of the maze.
    pub(super) fn bytes_of_settings(&self) -> usize {
        self.settings.bytes()
    }

    /// Whether there is room for one state's moves. If not, the tables grow a little: call it again.
    pub(super) fn make_ready(&mut self) -> bool {
        self.settings.make_ready()
            && self.index.make_ready(self.keys.len(), |number| self.keys[number].hash())
    }

    /// The state's number if it is known. Otherwise it is stored under the next number.
    #[inline]
    pub(super) fn find_or_add(&mut self, state: &State) -> Option<usize> {
        let key = Key {
            setting: self.setting_of(state),
            player: state.player.packed(),
            rescuer: state.rescuer.packed(),
            guard: state.guard.unwrap_or(Cell::NOWHERE).packed(),
        };
        let known = self.index.find_or_file(key.hash(), |number| self.keys[number] == key);
        if known.is_none() {
            self.keys.push(key);
        }
        known
    }

    pub(super) fn get(&mut self, number: usize) -> State {
        let Key { setting, player, rescuer, guard } = self.keys[number];
        self.recent[0].take_if(|(other, _)| *other != setting);
        let (_, Setting { changes, trail }) =
            self.recent[0].get_or_insert_with(|| (setting, self.settings.get(setting)));
        State {
            player: Cell::unpacked(player),
            rescuer: Cell::unpacked(rescuer),
            guard: Some(Cell::unpacked(guard)).filter(|&guard| guard != Cell::NOWHERE),
            trail: trail.clone(),
            outcome: Outcome::Playing,
            changes: changes.clone(),
        }
    }

    #[inline]
    fn setting_of(&mut self, State { changes, trail, .. }: &State) -> u32 {
        for (number, setting) in self.recent.iter().flatten() {
            if setting.changes == *changes && setting.trail == *trail {
                return *number;
            }
        }
        let setting = Setting { changes: changes.clone(), trail: trail.clone() };
        self.recent[1].insert((self.settings.number(&setting), setting)).0
    }
}
