//! A level that is ready to play, and what it looks like in a given state.

use super::{
    Outcome, State,
    state::{Change, Changes},
};
use crate::{
    maze::{Cell, Channel, Level, Mode, Order, Tile},
    search::{Bfs, Ground, Route, Terrain},
};

/// For each channel, whether something stands on one of its plates.
pub(super) type Pressed = [bool; Channel::ALL.len()];

#[derive(Clone, Debug)]
pub struct Puzzle {
    level: Level,
    /// The start, with nobody on the board.
    terrain: Terrain,
    /// The gates that can move, by channel.
    gates: [Vec<Cell>; Channel::ALL.len()],
    crates: Vec<Cell>,
}

impl Puzzle {
    pub fn new(level: &Level) -> Self {
        let mut puzzle = Self {
            level: level.clone(),
            terrain: Terrain::without_player(&level.maze),
            gates: Default::default(),
            crates: Vec::new(),
        };
        if puzzle.mode().has_pieces() {
            for (cell, &tile) in level.maze.tiles.iter() {
                match tile {
                    Tile::Crate => puzzle.crates.push(cell),
                    Tile::Gate(channel) => {
                        puzzle.gates[channel as usize].push(cell);
                        puzzle.terrain.set(cell, Ground::Blocked);
                    }
                    _ => {}
                }
            }
        }
        puzzle
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The state before the first turn. A figure that starts on a hostage has already reached it.
    pub fn start(&self) -> State {
        let mut state = State {
            player: self.level.maze.player,
            rescuer: self.level.maze.rescuer,
            outcome: Outcome::Playing,
            changes: Changes::default(),
        };
        self.player_arrives(&mut state);
        if state.outcome == Outcome::Playing {
            self.rescuer_arrives(&mut state);
        }
        state
    }

    /// The ground now. Filled traps and breached walls are floor, and so, in Escort, is the
    /// ground where a crate started.
    pub fn tile(&self, state: &State, cell: Cell) -> Tile {
        match self.level.maze.tiles[cell] {
            Tile::Crate if self.mode().has_pieces() => Tile::Floor,
            _ if state.changes.has(Change::Cleared, cell) => Tile::Floor,
            tile => tile,
        }
    }

    /// Whether there is an open gate on `cell`. Outside Escort, gates stay as they start.
    pub(crate) fn gate_is_open(&self, state: &State, cell: Cell) -> bool {
        let Tile::Gate(channel) = self.level.maze.tiles[cell] else { return false };
        if !self.mode().has_pieces() {
            return !self.level.maze.blocks(cell);
        }
        self.is_weighed_down(state, cell) || self.pressed(state)[channel as usize]
    }

    /// Whether something on `cell` would press a plate there, or hold a gate there open.
    pub(crate) fn is_weighed_down(&self, state: &State, cell: Cell) -> bool {
        self.mode().has_pieces()
            && ([state.player, state.rescuer].contains(&cell) || self.has_crate(state, cell))
    }

    /// The crates that can be pushed, in reading order. Outside Escort there are none.
    pub fn crates(&self, state: &State) -> Vec<Cell> {
        let candidates = self.crates.iter().copied().chain(state.changes.of(Change::Crate));
        let mut crates: Vec<_> = candidates.filter(|&cell| self.has_crate(state, cell)).collect();
        crates.sort_unstable();
        crates
    }

    /// The hostages that are not yet freed, in reading order.
    pub fn hostages(&self, state: &State) -> Vec<Cell> {
        let hostages = self.level.maze.hostages.iter().copied();
        hostages.filter(|&cell| self.has_hostage(state, cell)).collect()
    }

    pub(crate) fn breaches_left(&self, state: &State) -> u32 {
        if !self.mode().has_breaches() {
            return 0;
        }
        let spent = state.changes.of(Change::Cleared).count();
        self.level.header.breaches.saturating_sub(spent as u32)
    }

    /// What the rescuer sees now.
    pub(crate) fn terrain(&self, state: &State) -> Terrain {
        let mut terrain = self.terrain_without_player(state);
        if let Some(player) = self.blocker(state) {
            terrain.set(player, Ground::Blocked);
        }
        terrain
    }

    /// The way that the rescuer means to go, unless the player's next move changes its mind.
    pub fn route(&self, state: &State) -> Option<Route> {
        Bfs::default().route(&self.terrain(state), state.rescuer, Order::default())
    }

    pub(crate) fn mode(&self) -> Mode {
        self.level.header.mode
    }

    /// The player's cell, if the player can be in the rescuer's way.
    pub(super) fn blocker(&self, state: &State) -> Option<Cell> {
        (self.mode().player_blocks() && state.player != state.rescuer).then_some(state.player)
    }

    /// The terrain as if the player pressed plates but took up no room.
    pub(super) fn terrain_without_player(&self, state: &State) -> Terrain {
        let open = self.gates.iter().zip(self.pressed(state)).filter(|&(_, pressed)| pressed);
        let gates = open.flat_map(|(gates, _)| gates.iter().copied());
        let mut terrain = self.terrain.clone();
        for cell in state.changes.cells().chain(gates).chain([state.rescuer]) {
            let ground = if self.is_solid(state, cell) {
                Ground::Blocked
            } else if self.has_hostage(state, cell) {
                Ground::Goal
            } else {
                Ground::Open
            };
            terrain.set(cell, ground);
        }
        terrain
    }

    pub(super) fn pressed(&self, state: &State) -> Pressed {
        let mut pressed = Pressed::default();
        // No crate starts on a plate, so only those that have moved can press one.
        for cell in state.changes.of(Change::Crate).chain([state.player, state.rescuer]) {
            if let Tile::Plate(channel) = self.level.maze.tiles[cell] {
                pressed[channel as usize] = true;
            }
        }
        pressed
    }

    /// Whether `cell` holds a wall, a crate or a closed gate.
    pub(super) fn is_solid(&self, state: &State, cell: Cell) -> bool {
        match self.tile(state, cell) {
            Tile::Wall | Tile::Crate => true,
            Tile::Gate(_) if !self.gate_is_open(state, cell) => true,
            _ => self.has_crate(state, cell),
        }
    }

    pub(crate) fn has_crate(&self, state: &State, cell: Cell) -> bool {
        let started = self.level.maze.tiles[cell] == Tile::Crate;
        self.mode().has_pieces() && started != state.changes.has(Change::Crate, cell)
    }

    pub(crate) fn has_hostage(&self, state: &State, cell: Cell) -> bool {
        self.level.maze.has_hostage(cell) && !state.changes.has(Change::Freed, cell)
    }
}
