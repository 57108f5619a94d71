//! A level that is ready to play, and what it looks like in a given state.

use std::{cell::LazyCell, sync::Arc};

use super::bitboard_level::BitBoardLevel;
use super::changes::{BoardChange, BoardChanges};
use super::tile_stages::TileStages;
use super::trail::DogTrail;
use super::{GameOutcome, GameState};
use crate::maze::{Cell, DirectionSet, GameMode, GateChannel, Level, Mover, RescuerKind, Tile};
use crate::search::{Route, Terrain, TerrainCell, plan_route};

/// For each channel, whether something stands on one of its plates.
pub(super) type PressedPlates = [bool; GateChannel::ALL.len()];

/// All that stays the same while a level is played. What changes is in a [`GameState`].
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    level: Level,
    /// The terrain at the start, with no figure on it.
    terrain: Terrain,
    pub(super) bitboards: Option<BitBoardLevel>,
    pub(super) stages: TileStages,
    /// The gates that can move, by channel.
    gates: [Vec<Cell>; GateChannel::ALL.len()],
    crates: Vec<Cell>,
    guard: Option<Cell>,
}

impl Puzzle {
    pub(crate) fn new(level: &Level) -> Self {
        let mut puzzle = Self {
            level: level.clone(),
            terrain: Terrain::without_figures(level),
            stages: TileStages::new(&level.header.tiles),
            bitboards: BitBoardLevel::new(level),
            gates: Default::default(),
            crates: Vec::new(),
            guard: None,
        };
        if puzzle.mode().has_pieces() {
            for (cell, &tile) in level.maze.tiles.iter() {
                match tile {
                    Tile::Crate => puzzle.crates.push(cell),
                    Tile::Guard => puzzle.guard = Some(cell),
                    Tile::Gate(channel) => {
                        puzzle.gates[channel as usize].push(cell);
                        puzzle.terrain.set(cell, TerrainCell::Blocked);
                    }
                    _ => {}
                }
            }
        }
        puzzle
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// The state before the first turn. A figure that starts on a hostage has already reached it.
    pub(crate) fn start(&self) -> GameState {
        let mut state = GameState {
            player: self.level.maze.player,
            rescuer: self.level.maze.rescuer,
            guard: self.guard,
            trail: DogTrail::default(),
            outcome: GameOutcome::Playing,
            changes: BoardChanges::default(),
        };
        self.player_arrives(&mut state);
        if state.outcome == GameOutcome::Playing {
            self.rescuer_arrives(&mut state);
        }
        if self.rescuer().keeps_its_trail() {
            state.trail = DogTrail::along(self.fresh_route(&state).map(Arc::new));
        }
        state
    }

    /// The tile that is on a cell now. Filled traps and breached walls are floor. So is the cell
    /// where the guard started, and in Escort each cell where a crate started.
    #[inline]
    pub(crate) fn tile(&self, state: &GameState, cell: Cell) -> Tile {
        match self.level.maze.tiles[cell] {
            tile @ (Tile::Floor | Tile::Plate(_) | Tile::Mud) => tile,
            Tile::Guard => Tile::Floor,
            Tile::Crate if self.mode().has_pieces() => Tile::Floor,
            own @ Tile::Own(_) => {
                let stages = self.stages.of(own);
                stages[state.changes.stage(cell, stages.len())]
            }
            _ if state.changes.has(BoardChange::Replaced, cell) => Tile::Floor,
            tile => tile,
        }
    }

    /// The other end, if the cell is a portal.
    #[inline]
    pub(crate) fn other_end(&self, cell: Cell) -> Option<Cell> {
        self.terrain.other_end(cell)
    }

    /// Whether there is an open gate on `cell`. Outside Escort, gates stay as they start.
    pub(crate) fn gate_is_open(&self, state: &GameState, cell: Cell) -> bool {
        let Tile::Gate(channel) = self.level.maze.tiles[cell] else { return false };
        if !self.mode().has_pieces() {
            return !self.level.maze.blocks(cell);
        }
        self.is_weighed_down(state, cell) || self.pressed_plates(state)[channel as usize]
    }

    /// Whether something on `cell` would press a plate there, or hold a gate there open.
    pub(crate) fn is_weighed_down(&self, state: &GameState, cell: Cell) -> bool {
        self.mode().has_pieces() && (state.figures().contains(&cell) || self.has_crate(state, cell))
    }

    /// The crates that can be pushed, in reading order. Outside Escort there are none.
    pub(crate) fn crates(&self, state: &GameState) -> Vec<Cell> {
        let candidates = self.crates.iter().copied().chain(state.changes.cells(BoardChange::Crate));
        let mut crates: Vec<_> = candidates.filter(|&cell| self.has_crate(state, cell)).collect();
        crates.sort_unstable();
        crates
    }

    /// The hostages that are not yet freed, in reading order.
    pub(crate) fn hostages(&self, state: &GameState) -> Vec<Cell> {
        let hostages = self.level.maze.hostages.iter().copied();
        hostages.filter(|&cell| self.has_hostage(state, cell)).collect()
    }

    pub(crate) fn breaches_left(&self, state: &GameState) -> u32 {
        if !self.mode().has_breaches() {
            return 0;
        }
        let spent = state.changes.count(BoardChange::Replaced);
        self.level.header.breaches.saturating_sub(spent as u32)
    }

    /// What the rescuer sees now.
    pub(crate) fn terrain(&self, state: &GameState) -> Terrain {
        let mut terrain = self.terrain_without_figures(state);
        self.blockers(state).for_each(|figure| terrain.set(figure, TerrainCell::Blocked));
        terrain
    }

    /// The way that the rescuer means to go, unless the player's next move changes its mind.
    pub(crate) fn route(&self, state: &GameState) -> Option<Route> {
        match state.trail.cells() {
            [] => self.fresh_route(state),
            trail => Some(Route::new([&[state.rescuer], trail].concat())),
        }
    }

    /// The first trap that a route crosses. In a mode with no pieces, traps do nothing.
    pub(crate) fn first_trap(&self, state: &GameState, route: &Route) -> Option<Cell> {
        let is_trap =
            |&cell: &Cell| self.mode().has_pieces() && self.tile(state, cell) == Tile::Trap;
        route.cells().iter().copied().find(is_trap)
    }

    /// What the rescuer would find if it searched now.
    pub(crate) fn fresh_route(&self, state: &GameState) -> Option<Route> {
        plan_route(self.rescuer(), &self.terrain(state), state.rescuer).route
    }

    /// The first cell of the dog's trail that it could not step to now.
    pub(crate) fn first_blocked_trail_cell(&self, state: &GameState) -> Option<Cell> {
        // A trail may lead through thousands of gates, and the plates are the same for each.
        let pressed = LazyCell::new(|| self.pressed_plates(state));
        let is_solid = |cell| match self.level.maze.tiles[cell] {
            Tile::Gate(channel) if self.mode().has_pieces() && pressed[channel as usize] => {
                self.has_crate(state, cell)
            }
            _ => self.is_solid(state, cell),
        };
        let is_refused = |from, to| {
            let lands = |way| self.landing(state, Mover::Rescuer, from, way) == Some(to);
            matches!(self.level.maze.tiles[to], Tile::Own(_))
                && !self.step_direction(from, to).is_some_and(lands)
        };
        let mut last = state.rescuer;
        state.trail.cells().iter().copied().find(|&cell| {
            let from = std::mem::replace(&mut last, cell);
            self.blockers(state).any(|it| it == cell) || is_solid(cell) || is_refused(from, cell)
        })
    }

    pub(crate) fn rescuer(&self) -> RescuerKind {
        self.level.header.effective_rescuer()
    }

    pub(crate) fn mode(&self) -> GameMode {
        self.level.header.mode
    }

    /// The cells of the figures that can be in the rescuer's way.
    pub(super) fn blockers(&self, state: &GameState) -> impl Iterator<Item = Cell> {
        let player = self.mode().player_blocks_rescuer().then_some(state.player);
        player.into_iter().chain(state.guard).filter(|&cell| cell != state.rescuer)
    }

    /// The terrain as if the player and the guard pressed plates but took up no room.
    pub(super) fn terrain_without_figures(&self, state: &GameState) -> Terrain {
        let open =
            self.gates.iter().zip(self.pressed_plates(state)).filter(|&(_, pressed)| pressed);
        let gates = open.flat_map(|(gates, _)| gates.iter().copied());
        let unless_blocked = |cell, is_blocked| match cell {
            _ if is_blocked => (cell, TerrainCell::Blocked),
            _ if self.has_hostage(state, cell) => (cell, TerrainCell::Goal),
            _ => (cell, TerrainCell::Open),
        };
        // There may be thousands of freed hostages and of gates, so these two ask as little as they can.
        let changed = |change| state.changes.cells(change);
        let freed =
            changed(BoardChange::Freed).filter(|&it| self.terrain.get(it) == TerrainCell::Goal);
        let gates = gates.map(|cell| unless_blocked(cell, self.has_crate(state, cell)));
        let others = changed(BoardChange::Crate).chain(changed(BoardChange::Replaced));
        let others =
            others.chain([state.rescuer]).map(|it| unless_blocked(it, self.is_solid(state, it)));
        let freed = freed.map(|cell| (cell, TerrainCell::Open));
        let mut terrain = self.terrain.with(freed.chain(gates).chain(others));
        self.changed_entries(state).for_each(|(cell, entries)| terrain.set_entries(cell, entries));
        terrain
    }

    /// The own tiles that have become others, with the steps by which the rescuer now enters each.
    pub(super) fn changed_entries(
        &self,
        state: &GameState,
    ) -> impl Iterator<Item = (Cell, DirectionSet)> {
        let own = |&cell: &Cell| matches!(self.level.maze.tiles[cell], Tile::Own(_));
        let traits = |cell| self.level.header.tiles.traits(self.tile(state, cell));
        let cells = state.changes.cells(BoardChange::Replaced).filter(own);
        cells.map(move |cell| (cell, traits(cell).entries(Mover::Rescuer)))
    }

    pub(super) fn pressed_plates(&self, state: &GameState) -> PressedPlates {
        let mut pressed = PressedPlates::default();
        // No crate starts on a plate, so only those that have moved can press one.
        for cell in state.changes.cells(BoardChange::Crate).chain(state.figures()) {
            if let Tile::Plate(channel) = self.level.maze.tiles[cell] {
                pressed[channel as usize] = true;
            }
        }
        pressed
    }

    /// Whether `cell` holds a wall, a crate or a closed gate.
    #[inline]
    pub(super) fn is_solid(&self, state: &GameState, cell: Cell) -> bool {
        match self.tile(state, cell) {
            Tile::Gate(_) if self.gate_is_open(state, cell) => self.has_crate(state, cell),
            tile => tile.is_solid() || self.has_crate(state, cell),
        }
    }

    /// Whether the rescuer starts in a wall beside open ground, where a breach would set it off
    /// ahead of the player.
    pub(super) fn breach_can_free_rescuer(&self, state: &GameState) -> bool {
        let mut beside = self.level.maze.size().neighbours(state.rescuer);
        self.is_solid(state, state.rescuer) && beside.any(|cell| !self.is_solid(state, cell))
    }

    #[inline]
    pub(crate) fn has_crate(&self, state: &GameState, cell: Cell) -> bool {
        let started = self.level.maze.tiles[cell] == Tile::Crate;
        self.mode().has_pieces() && started != state.changes.has(BoardChange::Crate, cell)
    }

    #[inline]
    pub(crate) fn has_hostage(&self, state: &GameState, cell: Cell) -> bool {
        self.level.maze.has_hostage(cell) && !state.changes.has(BoardChange::Freed, cell)
    }
}
