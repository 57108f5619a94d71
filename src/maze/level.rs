//! A maze with its figures, and a level: a maze with a header.

use super::{
    Cell, DirectionSet, GameMode, Grid, Mover, MudCost, RescuerKind, Size, Tile, TileTable,
};

/// The tiles, and where each figure starts. A figure is always inside the grid, but may be on a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub tiles: Grid<Tile>,
    pub player: Cell,
    pub rescuer: Cell,
    /// In reading order, without repeats.
    pub hostages: Vec<Cell>,
}

impl Maze {
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    #[inline]
    pub(crate) fn has_hostage(&self, cell: Cell) -> bool {
        self.hostages.binary_search(&cell).is_ok()
    }

    /// Whether the player, the rescuer or a hostage starts on a cell.
    pub(crate) fn has_figure(&self, cell: Cell) -> bool {
        cell == self.player || cell == self.rescuer || self.has_hostage(cell)
    }

    pub(crate) fn has_mud(&self) -> bool {
        self.tiles.values().contains(&Tile::Mud)
    }

    /// Where the guard starts.
    pub(crate) fn guard(&self) -> Option<Cell> {
        self.tiles.position(|&tile| tile == Tile::Guard)
    }

    /// Whether a cell is a wall, a crate or a gate that starts closed.
    #[inline]
    pub fn blocks(&self, cell: Cell) -> bool {
        match self.tiles[cell] {
            Tile::Gate(channel) => {
                let opens_it = |start| start == cell || self.tiles[start] == Tile::Plate(channel);
                !opens_it(self.player) && !opens_it(self.rescuer)
            }
            tile => tile.is_solid(),
        }
    }
}

/// The `key: value` lines of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelHeader {
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) hint: Option<String>,
    pub(crate) id: Option<String>,
    pub mode: GameMode,
    pub(crate) breaches: u32,
    /// How many walls the player may place in a Detour.
    pub(crate) walls: u32,
    pub(crate) mud: MudCost,
    pub(crate) rescuer: RescuerKind,
    pub par: Option<u32>,
    pub(crate) tiles: TileTable,
    /// The lines that set none of the above, kept so that saving loses nothing: keys that the game
    /// does not know, keys that are given twice, and values that their key cannot take.
    pub(crate) unknown: Vec<(String, String)>,
}

impl LevelHeader {
    /// The rescuer that the level names, unless its mode has only the robot.
    pub(crate) fn effective_rescuer(&self) -> RescuerKind {
        if self.mode.allows_dog() { self.rescuer } else { RescuerKind::Robot }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub header: LevelHeader,
    pub maze: Maze,
}

impl Level {
    /// The two ends of each portal that has exactly two.
    pub(crate) fn portals(&self) -> Vec<[Cell; 2]> {
        let portals = self.header.tiles.portal_cells(&self.maze.tiles).into_iter();
        portals.filter_map(|(_, ends)| ends.try_into().ok()).collect()
    }

    /// Each cell that starts with an own tile, and the steps by which the rescuer can enter it. A portal
    /// that is no pair is closed.
    pub(crate) fn own_entries(&self) -> impl Iterator<Item = (Cell, DirectionSet)> {
        let (table, portals) = (&self.header.tiles, self.portals());
        self.maze.tiles.iter().filter(|it| matches!(it.1, Tile::Own(_))).map(
            move |(cell, &tile)| {
                let traits = table.traits(tile);
                let is_closed = traits.is_portal && other_end(&portals, cell).is_none();
                (cell, if is_closed { DirectionSet::NONE } else { traits.entries(Mover::Rescuer) })
            },
        )
    }

    /// The same level without the own tiles that it does not need.
    #[must_use]
    pub(crate) fn without_unused_tiles(mut self) -> Self {
        let used = self.header.tiles.used_in(&self.maze.tiles);
        self.header.tiles.keep_only(&used, &mut self.maze.tiles);
        self
    }

    /// The editor may add a level's par while it is being played, which is no reason to restart.
    pub(crate) fn differs_only_in_par(&self, other: &Self) -> bool {
        self.maze == other.maze
            && self.header == LevelHeader { par: self.header.par, ..other.header.clone() }
    }
}

/// Where a step onto a cell ends, if that is an end of one of these portals.
#[inline]
pub(crate) fn other_end<'a>(
    portals: impl IntoIterator<Item = &'a [Cell; 2]>,
    cell: Cell,
) -> Option<Cell> {
    portals
        .into_iter()
        .find(|ends| ends.contains(&cell))
        .map(|ends| ends[usize::from(ends[0] == cell)])
}

impl From<Maze> for Level {
    fn from(maze: Maze) -> Self {
        Self { header: LevelHeader::default(), maze }
    }
}
