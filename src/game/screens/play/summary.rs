//! What the page and the board show of a state, worked out once a turn and not in every frame.

use super::tied_route::TiedRoute;
use crate::{game::kit::prelude::*, rules::TurnDetails};

/// Something that a turn did to the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnEvent {
    /// A gate opened or closed.
    Gate(Cell),
    /// A trap was filled by a crate, or by the guard.
    TrapFilled(Cell),
    Breached(Cell),
    /// A crate was pushed from the first cell to the second.
    Pushed(Cell, Cell),
    Freed(Cell),
    /// An own tile became another.
    TileChanged(Cell),
    /// Someone came out of a portal here.
    Leapt(Cell),
}

/// What can block the dog's trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TrailObstacle {
    Player,
    Guard,
    Crate,
    Gate,
    /// An own tile that has changed.
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TrailBlock {
    pub cell: Cell,
    pub by: TrailObstacle,
}

impl TrailBlock {
    fn in_state(puzzle: &Puzzle, state: &GameState) -> Option<Self> {
        let cell = puzzle.first_blocked_trail_cell(state)?;
        let by = match cell {
            _ if cell == state.player() => TrailObstacle::Player,
            _ if Some(cell) == state.guard() => TrailObstacle::Guard,
            _ if puzzle.has_crate(state, cell) => TrailObstacle::Crate,
            _ if Some(state.player()) == puzzle.other_end(cell) => TrailObstacle::Player,
            _ if matches!(puzzle.tile(state, cell), Tile::Gate(_)) => TrailObstacle::Gate,
            _ => TrailObstacle::Tile,
        };
        Some(Self { cell, by })
    }
}

pub(crate) struct TurnSummary {
    pub route: Option<Route>,
    /// In how many steps the route meets a trap.
    pub trap_in: Option<usize>,
    pub tied_route: Option<TiedRoute>,
    /// What blocks the dog's trail now. The dog searches again, unless it is gone by its turn.
    pub block_ahead: Option<TrailBlock>,
    /// Where the guard will step if the player waits.
    pub guard_plan: Vec<Cell>,
    /// Where the player can be after the next move, only to be caught.
    pub deadly: Vec<Cell>,
    pub crates: Vec<Cell>,
    pub hostages: Vec<Cell>,
    /// Each gate, and whether it is open.
    gates: Vec<(Cell, bool)>,
    pub events: Vec<TurnEvent>,
    pub guard_steps: Vec<Cell>,
    /// Set when the route is not simply the rest of the last one.
    pub rerouted: Option<RouteChange>,
}

pub(crate) struct RouteChange {
    /// The route that the last turn put an end to.
    pub before: Option<Route>,
    /// What blocked that route, if the rescuer is the dog.
    pub block: Option<TrailBlock>,
}

impl TurnSummary {
    pub(crate) fn new(puzzle: &Puzzle, state: &GameState) -> Self {
        let has_pieces = puzzle.mode().has_pieces();
        let playing = state.outcome() == GameOutcome::Playing;
        let route = playing.then(|| puzzle.route(state)).flatten();
        let is_trap = |&cell: &Cell| has_pieces && puzzle.tile(state, cell) == Tile::Trap;
        let tiles = puzzle.level().maze.tiles.iter();
        let gates = tiles.filter(|it| has_pieces && matches!(it.1, Tile::Gate(_)));
        let hostages = puzzle.hostages(state);
        let weighs_ties = has_pieces && !puzzle.rescuer().keeps_its_trail();
        let tie = |route| TiedRoute::find(route, &puzzle.terrain(state), &hostages, is_trap);
        let guarded = |mv| state.guard().and_then(|_| puzzle.turn(state, mv));
        let (waited, stepped) = (guarded(Move::Wait), Direction::ALL.map(Move::Step).map(guarded));
        let ends = stepped.iter().chain([&waited]).flatten().map(|turn| &turn.after);
        Self {
            trap_in: route.as_ref().and_then(|route| route.cells().iter().position(is_trap)),
            tied_route: route.as_ref().filter(|_| weighs_ties).and_then(tie),
            block_ahead: TrailBlock::in_state(puzzle, state).filter(|_| playing),
            deadly: ends.filter(|end| end.is_caught()).map(GameState::player).collect(),
            guard_plan: waited.map(|turn| turn.guard_steps).unwrap_or_default(),
            crates: puzzle.crates(state),
            gates: gates.map(|(cell, _)| (cell, puzzle.gate_is_open(state, cell))).collect(),
            route,
            hostages,
            events: Vec::new(),
            guard_steps: Vec::new(),
            rerouted: None,
        }
    }

    /// The summary after `turn`. This one must be the summary of the state `before`.
    pub(crate) fn after(&self, puzzle: &Puzzle, before: &GameState, turn: &TurnDetails) -> Self {
        let mut next = Self::new(puzzle, &turn.after);
        next.events = next.events_since(self, puzzle, before, turn);
        next.guard_steps.clone_from(&turn.guard_steps);
        let expected = self.route.as_ref().and_then(|route| route.cells().get(1..));
        if turn.after.outcome() == GameOutcome::Playing
            && self.hostages == next.hostages
            && expected != next.route.as_ref().map(Route::cells)
        {
            let block = TrailBlock::in_state(puzzle, &turn.seen);
            next.rerouted = Some(RouteChange { before: self.route.clone(), block });
        }
        next
    }

    fn events_since(
        &self,
        old: &Self,
        puzzle: &Puzzle,
        before: &GameState,
        turn: &TurnDetails,
    ) -> Vec<TurnEvent> {
        let freed = old.hostages.iter().find(|cell| self.hostages.binary_search(cell).is_err());
        let mut events = Vec::from_iter(freed.copied().map(TurnEvent::Freed));
        let fall = turn.guard_steps.last().filter(|_| turn.after.guard().is_none());
        events.extend(fall.copied().map(TurnEvent::TrapFilled));
        let gates = self.gates.iter().zip(&old.gates).filter(|(new, old)| new != old);
        events.extend(gates.map(|(&(cell, _), _)| TurnEvent::Gate(cell)));
        let after = &turn.after;
        let left = [before.player(), before.rescuer()]
            .into_iter()
            .chain(before.guard())
            .chain(turn.guard_steps.iter().copied());
        let has_changed = |&cell: &Cell| {
            matches!(puzzle.tile(before, cell), Tile::Own(_))
                && puzzle.tile(before, cell) != puzzle.tile(after, cell)
        };
        events.extend(left.filter(has_changed).map(TurnEvent::TileChanged));
        let steps = [(before.player(), after.player()), (before.rescuer(), after.rescuer())];
        let leaps =
            steps.into_iter().filter(|&(from, to)| from != to && puzzle.other_end(to).is_some());
        events.extend(leaps.map(|(_, to)| TurnEvent::Leapt(to)));
        let (player, size) = (turn.after.player(), puzzle.level().maze.size());
        if puzzle.breaches_left(&turn.after) < puzzle.breaches_left(before) {
            events.push(TurnEvent::Breached(player));
        }
        let ahead = before.player().direction_to(player).and_then(|way| size.step(player, way));
        if let Some(to) = ahead.filter(|_| old.crates.binary_search(&player).is_ok()) {
            let filled = self.crates.len() < old.crates.len();
            events.push(if filled {
                TurnEvent::TrapFilled(to)
            } else {
                TurnEvent::Pushed(player, to)
            });
        }
        events
    }
}
