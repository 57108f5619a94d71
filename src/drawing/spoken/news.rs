//! What has just happened, in whole sentences. Each is asked of the board as it is afterwards.

use super::{FEW, SpokenBoard, place};
use crate::maze::{Cell, Direction, Tile};
use crate::rules::{GameState, Move, Puzzle, TurnDetails};
use crate::words::sentences;

impl SpokenBoard<'_> {
    /// A turn of Escort or Race, which began in the state `before`.
    pub(crate) fn turn(
        &self,
        puzzle: &Puzzle,
        before: &GameState,
        played: Move,
        turn: &TurnDetails,
    ) -> String {
        let after = &turn.after;
        let mut said = match played {
            Move::Wait => vec![t!("spoken-waited")],
            Move::Step(way) => vec![self.player_moved(way)],
            Move::Breach(way) => vec![t!("spoken-breached"), self.player_moved(way)],
        };
        said.extend(push(puzzle, before, after));
        said.extend(gates(puzzle, before, after));
        if after.rescuer() != before.rescuer() {
            said.push(self.rescuer_moved());
        }
        said.extend(turn.guard_steps.last().map(|&cell| match after.guard() {
            Some(_) => t!("spoken-guard-moved", place = place(cell)),
            None => t!("spoken-guard-fell", place = place(cell)),
        }));
        said.extend(changed_tiles(puzzle, before, turn));
        let freed =
            puzzle.hostages(before).into_iter().filter(|&it| !puzzle.has_hostage(after, it));
        said.extend(freed.map(|cell| t!("spoken-freed", place = place(cell))));
        said.extend(self.standing());
        said.extend(self.supplies().filter(|_| matches!(played, Move::Breach(_))));
        sentences(said)
    }

    /// An undo, a redo or a restart, from one count of turns to another.
    pub(crate) fn jumped(&self, from: usize, to: usize) -> String {
        let jump = match to {
            0 => t!("spoken-at-start"),
            _ if to < from => t!("spoken-undone", turn = to),
            _ => t!("spoken-redone", turn = to),
        };
        sentences([jump].into_iter().chain(self.figures()).chain(self.standing()))
    }

    /// A restart after which the route is not yet known.
    pub(crate) fn restarted(&self) -> String {
        sentences([t!("spoken-at-start")].into_iter().chain(self.figures()))
    }

    pub(crate) fn player_moved(&self, way: Direction) -> String {
        t!("spoken-moved", way = way.name(), place = place(self.home()))
    }

    /// A step that the player could not take, and what is in its way.
    pub(crate) fn player_blocked(&self, way: Direction) -> String {
        sentences([t!("spoken-blocked", way = way.name()), self.look(None, way).1])
    }

    /// A step that the rescuer took by itself, outside any turn.
    pub(crate) fn rescuer_stepped(&self) -> String {
        sentences([self.rescuer_moved()].into_iter().chain(self.standing()))
    }

    /// A hostage who was freed outside any turn.
    pub(crate) fn freed(&self, cell: Cell) -> String {
        let all = self.hostages.is_empty().then(|| t!("spoken-all-free"));
        sentences([t!("spoken-freed", place = place(cell))].into_iter().chain(all))
    }

    /// A change to a Detour, whose placed walls were those `before`.
    pub(crate) fn walls_changed(&self, before: &[Cell]) -> String {
        let now = self.placed_walls();
        let lifted = before.iter().filter(|cell| !now.contains(cell));
        let lifted = lifted.map(|&cell| t!("spoken-wall-lifted", place = place(cell)));
        let placed = now.iter().filter(|cell| !before.contains(cell));
        let placed = placed.map(|&cell| t!("spoken-wall-placed", place = place(cell)));
        sentences(lifted.chain(placed).take(FEW).chain(self.standing()).chain(self.supplies()))
    }

    fn rescuer_moved(&self) -> String {
        t!("spoken-rescuer-moved", place = place(self.rescuer))
    }
}

fn push(puzzle: &Puzzle, before: &GameState, after: &GameState) -> Option<String> {
    puzzle.has_crate(before, after.player()).then(|| {
        match puzzle.crates(after).into_iter().find(|&cell| !puzzle.has_crate(before, cell)) {
            Some(cell) => t!("spoken-pushed", place = place(cell)),
            None => t!("spoken-trap-filled"),
        }
    })
}

fn gates(puzzle: &Puzzle, before: &GameState, after: &GameState) -> Vec<String> {
    if !puzzle.mode().has_pieces() {
        return Vec::new();
    }
    let changes = puzzle.level().maze.tiles.iter().filter_map(|(cell, &tile)| {
        let Tile::Gate(channel) = tile else { return None };
        let number = channel as u8 + 1;
        match [before, after].map(|state| puzzle.gate_is_open(state, cell)) {
            [false, true] => Some(t!("spoken-gate-opened", number = number, place = place(cell))),
            [true, false] => Some(t!("spoken-gate-closed", number = number, place = place(cell))),
            _ => None,
        }
    });
    changes.take(FEW).collect()
}

/// The own tiles that became others as someone stepped off them.
fn changed_tiles(puzzle: &Puzzle, before: &GameState, turn: &TurnDetails) -> Vec<String> {
    let mut left = vec![before.player(), before.rescuer()];
    left.extend(before.guard().iter().chain(&turn.guard_steps));
    left.sort_unstable();
    left.dedup();
    let changes = left.into_iter().filter_map(|cell| {
        let [was, is] = [before, &turn.after].map(|state| puzzle.tile(state, cell));
        let tile = puzzle.level().header.tiles.label(is);
        (matches!(was, Tile::Own(_)) && was != is)
            .then(|| t!("spoken-tile-changed", place = place(cell), tile = tile))
    });
    changes.collect()
}
