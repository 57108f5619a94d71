//! A maze as a search sees it: open cells, blocked cells and goals, and what each costs to enter.

use super::{CellIndex, passages::Passages, walls_version::WallsVersion};
use crate::maze::{Cell, Direction, DirectionSet, Level, Maze, MudCost, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum TerrainCell {
    Open,
    /// An open cell with a hostage.
    Goal,
    Blocked,
}

impl TerrainCell {
    /// A hostage on a blocked cell is no goal.
    pub(crate) fn of(is_blocked: bool, has_hostage: bool) -> Self {
        match (is_blocked, has_hostage) {
            (true, _) => Self::Blocked,
            (false, true) => Self::Goal,
            (false, false) => Self::Open,
        }
    }
}

/// The total cost of a path's steps. In the largest maze it can exceed 2³².
pub(crate) type PathCost = u64;

/// A flat grid inside a border of blocked cells, so that a step never needs a bounds test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    size: Size,
    pub(super) ground: Vec<TerrainCell>,
    /// Empty in a maze with no mud, which therefore pays nothing for it.
    is_mud: Vec<bool>,
    pub(super) mud_cost: MudCost,
    /// The indices of the goals, sorted.
    goals: Vec<CellIndex>,
    pub(super) passages: Passages,
    pub(super) walls_version: WallsVersion,
}

impl Terrain {
    pub(crate) fn from_fn(size: Size, mut ground: impl FnMut(Cell) -> TerrainCell) -> Self {
        let mut terrain = Self::blocked(size);
        size.cells().for_each(|cell| terrain.set(cell, ground(cell)));
        terrain
    }

    /// The built-in tiles and the hostages alone. A hostage on a blocked cell is no goal.
    pub(crate) fn from_maze(maze: &Maze) -> Self {
        let ground = |blocks| TerrainCell::of(blocks, false);
        let mut terrain = Self::blocked(maze.size());
        for (row, tiles) in (0..).zip(maze.tiles.rows()) {
            let first = terrain.index(Cell::new(row, 0)) as usize;
            let grounds = &mut terrain.ground[first..][..tiles.len()];
            // Most rows are only walls and floors, and this loop does many of those at a time.
            let mut is_plain = true;
            for (slot, tile) in grounds.iter_mut().zip(tiles) {
                *slot = ground(matches!(tile, Tile::Wall));
                is_plain &= matches!(tile, Tile::Wall | Tile::Floor);
            }
            if !is_plain {
                for (cell, &tile) in (0..).map(|col| Cell::new(row, col)).zip(tiles) {
                    terrain.set(cell, ground(maze.blocks(cell)));
                    if tile == Tile::Mud {
                        terrain.add_mud(cell);
                    }
                }
            }
        }
        for &hostage in maze.hostages.iter().filter(|&&hostage| !maze.blocks(hostage)) {
            terrain.set(hostage, TerrainCell::Goal);
        }
        terrain
    }

    /// A level with its own tiles but not the player or the guard, for rules that move those themselves.
    pub(crate) fn without_figures(level: &Level) -> Self {
        let mut terrain = Self::from_maze(&level.maze);
        if level.header.tiles.has_own() {
            let portals: Vec<_> =
                level.portals().iter().map(|ends| ends.map(|it| terrain.index(it))).collect();
            terrain.passages = Passages::new(terrain.ground.len(), &portals);
            level.own_entries().for_each(|(cell, entries)| terrain.set_entries(cell, entries));
        }
        terrain
    }

    /// The level as the rescuer first sees it, where the player and the guard may be in its way.
    /// Every command, picture and screen that searches a level starts here, so they all agree.
    pub fn from_level(level: &Level) -> Self {
        let mut terrain = Self { mud_cost: level.header.mud, ..Self::without_figures(level) };
        let (mode, maze) = (level.header.mode, &level.maze);
        let player = mode.player_blocks_rescuer().then_some(maze.player);
        let guard = mode.has_pieces().then(|| maze.guard()).flatten();
        for figure in player.into_iter().chain(guard).filter(|&cell| cell != maze.rescuer) {
            terrain.set(figure, TerrainCell::Blocked);
        }
        terrain
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> TerrainCell {
        self.ground[self.index(cell) as usize]
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, ground: TerrainCell) {
        self.set_at(self.index(cell), ground);
    }

    #[inline]
    pub(super) fn set_at(&mut self, index: CellIndex, ground: TerrainCell) {
        let old = std::mem::replace(&mut self.ground[index as usize], ground);
        if (old == TerrainCell::Blocked) != (ground == TerrainCell::Blocked) {
            self.walls_version.note_change();
        }
        if (old == TerrainCell::Goal) != (ground == TerrainCell::Goal) {
            match self.goals.binary_search(&index) {
                Ok(place) => _ = self.goals.remove(place),
                Err(place) => self.goals.insert(place, index),
            }
        }
    }

    /// A copy with these cells set. It lists the goals once, where [`Self::set`] would move them all
    /// for each one that goes.
    pub(crate) fn with(&self, cells: impl Iterator<Item = (Cell, TerrainCell)>) -> Self {
        let mut copy = self.clone();
        cells.for_each(|(cell, ground)| {
            let index = self.index(cell);
            copy.ground[index as usize] = ground;
            copy.goals.extend((ground == TerrainCell::Goal).then_some(index));
        });
        copy.goals.retain(|&goal| copy.ground[goal as usize] == TerrainCell::Goal);
        copy.goals.sort_unstable();
        copy.goals.dedup();
        copy
    }

    /// Sets the steps by which the rescuer can enter a cell, in a level that has own tiles.
    pub(crate) fn set_entries(&mut self, cell: Cell, entries: DirectionSet) {
        self.passages.set_entries(self.index(cell), entries);
    }

    /// Whether a step may be refused by an open cell, or end elsewhere than on the neighbour.
    pub(crate) fn has_passages(&self) -> bool {
        !self.passages.is_empty()
    }

    /// The other end, if the cell is a portal.
    #[inline]
    pub(crate) fn other_end(&self, cell: Cell) -> Option<Cell> {
        self.passages.other_end(self.index(cell)).map(|end| self.cell(end))
    }

    /// Where a step ends, if it can be taken. A portal is closed if either end is blocked.
    #[inline]
    pub(crate) fn step_at(&self, from: CellIndex, way: Direction) -> Option<CellIndex> {
        let is_open = |&index: &CellIndex| self.is_open_at(index);
        let onto = Some(from.wrapping_add_signed(self.offset(way))).filter(is_open)?;
        self.passages.landing(from, way, onto).filter(is_open)
    }

    /// As [`Self::step_at`], in cells.
    pub(crate) fn step(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.step_at(self.index(from), way).map(|end| self.cell(end))
    }

    /// The same terrain, with every step at a cost of 1.
    pub(super) fn without_mud(&self) -> Self {
        Self { is_mud: Vec::new(), ..self.clone() }
    }

    pub(crate) fn has_mud(&self) -> bool {
        !self.is_mud.is_empty()
    }

    /// What a step into an open cell costs.
    pub(crate) fn cost(&self, cell: Cell) -> PathCost {
        self.cost_at(self.index(cell))
    }

    #[cfg(test)]
    pub(crate) fn route_cost(&self, route: &super::Route) -> PathCost {
        route.cells()[1..].iter().map(|&cell| self.cost(cell)).sum()
    }

    #[inline]
    pub(super) fn cost_at(&self, index: CellIndex) -> PathCost {
        1 + PathCost::from(self.is_mud_at(index)) * (PathCost::from(self.mud_cost.get()) - 1)
    }

    #[inline]
    pub(super) fn is_mud_at(&self, index: CellIndex) -> bool {
        self.is_mud.get(index as usize).copied().unwrap_or(false)
    }

    #[inline]
    pub(super) fn is_open_at(&self, index: CellIndex) -> bool {
        self.ground[index as usize] != TerrainCell::Blocked
    }

    /// The four cells around one, open or not.
    #[inline]
    pub(super) fn neighbours(&self, index: CellIndex) -> [CellIndex; 4] {
        Direction::ALL.map(|way| index.wrapping_add_signed(self.offset(way)))
    }

    #[inline]
    pub(super) fn is_goal_at(&self, index: CellIndex) -> bool {
        self.ground[index as usize] == TerrainCell::Goal
    }

    pub(super) fn goals(&self) -> impl ExactSizeIterator<Item = CellIndex> {
        self.goals.iter().copied()
    }

    /// Whether one hostage stands in mud and another does not.
    pub(super) fn goals_differ_in_cost(&self) -> bool {
        let mut costs = self.goals().map(|goal| self.cost_at(goal));
        self.has_mud() && costs.next().is_some_and(|first| costs.any(|cost| cost != first))
    }

    pub(super) fn add_mud(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.is_mud.resize(self.ground.len(), false);
        self.is_mud[index as usize] = true;
    }

    fn blocked(size: Size) -> Self {
        let padded = (usize::from(size.rows) + 2) * (usize::from(size.cols) + 2);
        Self {
            size,
            ground: vec![TerrainCell::Blocked; padded],
            is_mud: Vec::new(),
            mud_cost: MudCost::default(),
            goals: Vec::new(),
            passages: Passages::default(),
            walls_version: WallsVersion::new(),
        }
    }

    /// How many indices a row takes, with its border.
    pub(crate) fn stride(&self) -> u32 {
        u32::from(self.size.cols) + 2
    }

    pub(crate) fn index(&self, cell: Cell) -> CellIndex {
        (u32::from(cell.row) + 1) * self.stride() + u32::from(cell.col) + 1
    }

    pub(super) fn cell(&self, index: CellIndex) -> Cell {
        Cell::new((index / self.stride() - 1) as u16, (index % self.stride() - 1) as u16)
    }

    /// What a step adds to an index.
    #[inline]
    pub(super) fn offset(&self, direction: Direction) -> i32 {
        let (down, right) = direction.delta();
        down * self.stride() as i32 + right
    }
}
