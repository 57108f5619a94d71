//! What there is to see in a state of play, and what the last turn changed.

use super::tie::Tie;
use crate::{
    maze::{Cell, Channel, Tile},
    rules::{Outcome, Puzzle, State},
    search::Route,
};

/// Something that a turn did to the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Gate { channel: Channel, cell: Cell, open: bool },
    Filled(Cell),
    Breached(Cell),
    Pushed { from: Cell, to: Cell },
    Freed(Cell),
}

pub(crate) struct TurnSummary {
    pub route: Option<Route>,
    /// In how many steps the route meets a trap.
    pub trap_in: Option<usize>,
    pub tie: Option<Tie>,
    pub crates: Vec<Cell>,
    pub hostages: Vec<Cell>,
    /// Each gate, and whether it is open.
    gates: Vec<(Cell, Channel, bool)>,
    pub events: Vec<Event>,
    /// Set when the route is not simply the rest of the last one.
    pub rerouted: Option<Reroute>,
}

/// The steps that were left before a turn changed the route.
#[derive(Clone, Copy)]
pub(crate) struct Reroute {
    pub before: Option<usize>,
}

impl TurnSummary {
    /// `earlier` is the state one turn before, if that is what was last shown.
    pub(crate) fn of(puzzle: &Puzzle, state: &State, earlier: Option<(&State, &Self)>) -> Self {
        let has_pieces = puzzle.mode().has_pieces();
        let playing = state.outcome() == Outcome::Playing;
        let route = playing.then(|| puzzle.route(state)).flatten();
        let is_trap = |&cell: &Cell| has_pieces && puzzle.tile(state, cell) == Tile::Trap;
        let gates = puzzle.level().maze.tiles.iter().filter_map(|(cell, tile)| match tile {
            Tile::Gate(channel) if has_pieces => {
                Some((cell, *channel, puzzle.gate_is_open(state, cell)))
            }
            _ => None,
        });
        let hostages = puzzle.hostages(state);
        let tie = |route| Tie::on(route, &puzzle.terrain(state), &hostages, is_trap);
        let mut summary = Self {
            trap_in: route.as_ref().and_then(|route| route.cells().iter().position(is_trap)),
            tie: route.as_ref().filter(|_| has_pieces).and_then(tie),
            crates: puzzle.crates(state),
            gates: gates.collect(),
            route,
            hostages,
            events: Vec::new(),
            rerouted: None,
        };
        if let Some((before, old)) = earlier {
            summary.events = summary.events_since(old, puzzle, [before, state]);
            let expected = old.route.as_ref().and_then(|route| route.cells().get(1..));
            if playing
                && old.hostages == summary.hostages
                && expected != summary.route.as_ref().map(Route::cells)
            {
                summary.rerouted = Some(Reroute { before: old.steps() });
            }
        }
        summary
    }

    pub(crate) fn steps(&self) -> Option<usize> {
        self.route.as_ref().map(Route::steps)
    }

    fn events_since(&self, old: &Self, puzzle: &Puzzle, [before, now]: [&State; 2]) -> Vec<Event> {
        let freed = old.hostages.iter().find(|cell| self.hostages.binary_search(cell).is_err());
        let mut events = Vec::from_iter(freed.copied().map(Event::Freed));
        let gates = self.gates.iter().zip(&old.gates).filter(|(new, old)| new != old);
        events.extend(gates.map(|(&(cell, channel, open), _)| Event::Gate { channel, cell, open }));
        let (player, size) = (now.player(), puzzle.level().maze.size());
        if puzzle.breaches_left(now) < puzzle.breaches_left(before) {
            events.push(Event::Breached(player));
        }
        let ahead = before.player().direction_to(player).and_then(|way| size.step(player, way));
        if let Some(to) = ahead.filter(|_| old.crates.binary_search(&player).is_ok()) {
            let filled = self.crates.len() < old.crates.len();
            events.push(if filled {
                Event::Filled(to)
            } else {
                Event::Pushed { from: player, to }
            });
        }
        events
    }
}
