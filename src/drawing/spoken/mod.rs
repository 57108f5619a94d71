//! A board in words, for a screen reader. It tells what the eye can see, and no more.

mod news;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use crate::maze::{Cell, Direction, Level, Tile, other_end};
use crate::rules::{GameOutcome, GameState, Puzzle, detour::DetourBoard};
use crate::search::Route;
use crate::words::{sentences, series};

/// At most so many hostages, gates or walls get a sentence each, or nobody would hear the end.
const FEW: usize = 8;

/// Everything that can be said of one board at one moment.
pub(crate) struct SpokenBoard<'a> {
    pub level: &'a Level,
    /// In Escort and Race. Without it, every tile is as it starts.
    pub game: Option<(&'a Puzzle, &'a GameState)>,
    pub detour: Option<&'a DetourBoard>,
    pub player: Option<Cell>,
    pub rescuer: Cell,
    /// Those who are not yet free.
    pub hostages: Vec<Cell>,
    /// From the rescuer's cell on. It is empty if there is no route.
    pub route: &'a [Cell],
    /// Where the guard would catch the player.
    pub deadly: &'a [Cell],
    /// The cells that are clear of fog, if there is any.
    pub seen: Option<HashSet<Cell>>,
}

impl<'a> SpokenBoard<'a> {
    pub(crate) fn at_start(level: &'a Level, route: &'a [Cell]) -> Self {
        Self {
            level,
            game: None,
            detour: None,
            player: level.header.mode.has_player().then_some(level.maze.player),
            rescuer: level.maze.rescuer,
            hostages: level.maze.hostages.clone(),
            route,
            deadly: &[],
            seen: None,
        }
    }

    pub(crate) fn in_play(puzzle: &'a Puzzle, state: &'a GameState, route: &'a [Cell]) -> Self {
        Self {
            game: Some((puzzle, state)),
            player: Some(state.player()),
            rescuer: state.rescuer(),
            hostages: puzzle.hostages(state),
            ..Self::at_start(puzzle.level(), route)
        }
    }

    pub(crate) fn of_detour(detour: &'a DetourBoard) -> Self {
        let route = detour.route().map_or(&[][..], Route::cells);
        Self { detour: Some(detour), ..Self::at_start(detour.level(), route) }
    }

    /// Where a reading cursor begins.
    pub(crate) fn home(&self) -> Cell {
        self.player.unwrap_or(self.rescuer)
    }

    /// Moves a reading cursor by one cell. Returns where it is then, and what is there.
    pub(crate) fn look(&self, cursor: Option<Cell>, way: Direction) -> (Cell, String) {
        let size = self.level.maze.size();
        let from = cursor.filter(|&cell| size.contains(cell)).unwrap_or(self.home());
        size.step(from, way).map_or_else(|| (from, t!("spoken-edge")), |to| (to, self.cell(to)))
    }

    /// A cell's row and column, who and what is on it, and what that means for the next move.
    pub(crate) fn cell(&self, cell: Cell) -> String {
        // Figures stand above the fog.
        let figures = [
            (self.player == Some(cell)).then(|| t!("spoken-you")),
            (self.rescuer == cell).then(|| t!("spoken-rescuer")),
            (self.guard() == Some(cell)).then(|| self.level.header.tiles.label(Tile::Guard)),
            self.hostages.contains(&cell).then(|| t!("spoken-hostage")),
        ];
        let is_seen = self.seen.as_ref().is_none_or(|seen| seen.contains(&cell));
        let (ground, notes) = if is_seen {
            (self.ground(cell), self.notes(cell))
        } else {
            (t!("spoken-fog"), Vec::new())
        };
        let things = series(figures.into_iter().flatten().chain([ground]));
        let (row, column) = (cell.row.to_string(), cell.col.to_string());
        let first = t!("spoken-cell", row = row, column = column, things = things);
        sentences([first].into_iter().chain(notes))
    }

    /// The board's size, where everyone is, and how the rescue stands.
    pub(crate) fn overview(&self) -> String {
        let size = self.level.maze.size();
        let mut said = vec![t!("spoken-size", rows = size.rows, columns = size.cols)];
        said.extend(self.figures());
        let hostages = self.hostages.iter().take(FEW);
        said.extend(hostages.map(|&cell| t!("spoken-hostage-at", place = place(cell))));
        let walls = self.placed_walls().iter().take(FEW);
        said.extend(walls.map(|&cell| t!("spoken-wall-at", place = place(cell))));
        said.extend(self.standing());
        said.extend(self.supplies());
        sentences(said)
    }

    fn guard(&self) -> Option<Cell> {
        self.game?.1.guard()
    }

    fn placed_walls(&self) -> &[Cell] {
        self.detour.map_or(&[], DetourBoard::walls)
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.game.map_or(self.level.maze.tiles[cell], |(puzzle, state)| puzzle.tile(state, cell))
    }

    /// A cell's tile, after the crate that is on it.
    fn ground(&self, cell: Cell) -> String {
        let tiles = &self.level.header.tiles;
        let is_open = || match self.game {
            Some((puzzle, state)) => puzzle.gate_is_open(state, cell),
            None => !self.level.maze.blocks(cell),
        };
        let tile = match self.tile(cell) {
            _ if self.placed_walls().contains(&cell) => t!("spoken-placed-wall"),
            Tile::Plate(channel) => t!("spoken-plate", number = channel as u8 + 1),
            Tile::Gate(channel) if is_open() => t!("spoken-open-gate", number = channel as u8 + 1),
            Tile::Gate(channel) => t!("spoken-closed-gate", number = channel as u8 + 1),
            tile => tiles.label(tile),
        };
        let has_crate = self.game.is_some_and(|(puzzle, state)| puzzle.has_crate(state, cell));
        series(has_crate.then(|| tiles.label(Tile::Crate)).into_iter().chain([tile]))
    }

    /// What the marks on a cell mean: the guard's ring, the route, and an own tile's picture.
    fn notes(&self, cell: Cell) -> Vec<String> {
        let (portals, tile) = (self.level.portals(), self.tile(cell));
        let onward =
            self.route.windows(2).find(|step| step[0] == cell).and_then(|step| {
                cell.direction_to(other_end(&portals, step[1]).unwrap_or(step[1]))
            });
        let notes = [
            self.deadly.contains(&cell).then(|| t!("spoken-deadly")),
            onward.map(|way| t!("spoken-route-goes", way = way.name())),
            self.level.header.tiles.describe(tile).filter(|_| matches!(tile, Tile::Own(_))),
            other_end(&portals, cell).map(|twin| t!("spoken-twin-at", place = place(twin))),
        ];
        notes.into_iter().flatten().collect()
    }

    fn figures(&self) -> Vec<String> {
        let figures = [
            self.player.map(|cell| t!("spoken-you-at", place = place(cell))),
            Some(t!("spoken-rescuer-at", place = place(self.rescuer))),
            self.guard().map(|cell| t!("spoken-guard-at", place = place(cell))),
        ];
        figures.into_iter().flatten().collect()
    }

    /// How the level ended, or else what lies ahead of the rescuer.
    fn standing(&self) -> Vec<String> {
        let steps = match self.game.map(|(_, state)| state.outcome()) {
            Some(GameOutcome::Won) => return vec![t!("spoken-won")],
            Some(GameOutcome::Lost) => return vec![t!("spoken-lost")],
            _ if self.hostages.is_empty() => return vec![t!("spoken-all-free")],
            _ if self.route.is_empty() => return vec![t!("spoken-no-route")],
            _ => t!("spoken-steps-to-go", steps = self.route.len() - 1),
        };
        let has_traps = self.level.header.mode.has_pieces();
        let trap = self.route.iter().find(|&&cell| has_traps && self.tile(cell) == Tile::Trap);
        let trap = trap.map(|&cell| t!("spoken-trap-ahead", place = place(cell)));
        [steps].into_iter().chain(trap).collect()
    }

    /// The walls that are left to place, or to break.
    fn supplies(&self) -> Option<String> {
        let race = self.game.filter(|(puzzle, _)| puzzle.mode().has_breaches());
        let breaches = race.map(|(puzzle, state)| puzzle.breaches_left(state));
        let walls = self.detour.map(|it| t!("spoken-walls-left", walls = it.walls_left()));
        walls.or_else(|| breaches.map(|left| t!("spoken-breaches-left", breaches = left)))
    }
}

/// "row 3, column 2". A screen reader would take "3,2" for a number.
fn place(cell: Cell) -> String {
    t!("spoken-place", row = cell.row.to_string(), column = cell.col.to_string())
}
