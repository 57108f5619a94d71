//! A Detour with the walls that have been placed on it.

use std::sync::Arc;

use crate::maze::{Cell, Level, RescuerKind, Tile};
use crate::rules::error::{ParseSolutionError, PlaceWallError};
use crate::search::{Route, Terrain, TerrainCell, plan_route};

#[derive(Clone, Debug)]
pub(crate) struct DetourBoard {
    level: Arc<Level>,
    terrain: Terrain,
    /// The placed walls, oldest first.
    walls: Vec<Cell>,
    route: Option<Route>,
}

impl DetourBoard {
    pub(crate) fn new(level: &Level) -> Self {
        let terrain = Terrain::without_figures(level);
        let mut detour =
            Self { level: Arc::new(level.clone()), terrain, walls: Vec::new(), route: None };
        detour.route = detour.search();
        detour
    }

    /// A copy with `cells` as its walls, using one search. If any of them is refused, it has no walls.
    #[must_use]
    pub(crate) fn with_walls(&self, cells: &[Cell]) -> Self {
        let mut bare = Self { walls: Vec::new(), ..self.clone() };
        self.walls.iter().for_each(|&wall| bare.terrain.set(wall, TerrainCell::Open));
        let mut walled = bare.clone();
        let fits = cells.iter().all(|&cell| walled.block(cell).is_ok());
        walled.route = walled.search().filter(|_| fits);
        if walled.route.is_some() { walled } else { Self { route: bare.search(), ..bare } }
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn walls(&self) -> &[Cell] {
        &self.walls
    }

    pub(crate) fn walls_left(&self) -> usize {
        self.level.header.walls as usize - self.walls.len()
    }

    /// `None` only if the level has no route even without walls.
    pub(crate) fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub(crate) fn steps(&self) -> Option<u32> {
        self.route().map(|route| route.steps() as u32)
    }

    /// Whether a cell is floor with no figure and no wall on it.
    pub(crate) fn is_plain_floor(&self, cell: Cell) -> bool {
        let maze = &self.level.maze;
        maze.tiles.get(cell) == Some(&Tile::Floor)
            && self.terrain.get(cell) == TerrainCell::Open
            && ![maze.rescuer, maze.player].contains(&cell)
    }

    /// Places a wall. If that fails, nothing has changed.
    pub(crate) fn place(&mut self, cell: Cell) -> Result<(), PlaceWallError> {
        self.block(cell)?;
        let Some(route) = self.search() else {
            self.terrain.set(cell, TerrainCell::Open);
            self.walls.pop();
            return Err(PlaceWallError::NoRoute);
        };
        self.route = Some(route);
        Ok(())
    }

    /// Adds a wall without a search. The caller must update the route.
    fn block(&mut self, cell: Cell) -> Result<(), PlaceWallError> {
        if !self.is_plain_floor(cell) {
            return Err(PlaceWallError::NotFloor);
        } else if self.walls_left() == 0 {
            return Err(PlaceWallError::NoneLeft);
        }
        self.terrain.set(cell, TerrainCell::Blocked);
        self.walls.push(cell);
        Ok(())
    }

    /// Takes a placed wall back, and says whether there was one.
    pub(crate) fn remove(&mut self, cell: Cell) -> bool {
        let Some(index) = self.walls.iter().position(|&wall| wall == cell) else { return false };
        self.walls.remove(index);
        self.terrain.set(cell, TerrainCell::Open);
        self.route = self.search();
        true
    }

    pub(super) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    fn search(&self) -> Option<Route> {
        plan_route(RescuerKind::Robot, &self.terrain, self.level.maze.rescuer).route
    }
}

/// Writes cells as [`parse_cells`] reads them, such as `2,2 4,1`.
pub(crate) fn format_cells(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads cells such as `2,2 4,1`, or `(2, 2), (4, 1)`. One with a negative number is outside every
/// maze.
pub(crate) fn parse_cells(text: &str) -> Result<Vec<Cell>, ParseSolutionError> {
    let words = text.split(|it: char| it.is_whitespace() || ",;()[]".contains(it));
    let number = |word: &str| match word.parse::<i128>() {
        Ok(number) => Ok(u16::try_from(number).unwrap_or(u16::MAX)),
        Err(_) => Err(ParseSolutionError::NotANumber { word: word.into() }),
    };
    let numbers: Vec<u16> =
        words.filter(|word| !word.is_empty()).map(number).collect::<Result<_, _>>()?;
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[row, col]| Cell::new(row, col)).collect()),
        _ => Err(ParseSolutionError::MissingColumn),
    }
}
