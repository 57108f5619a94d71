//! Moving, mirroring, rotating and resizing parts of a maze.

use std::collections::BTreeMap;

use super::{CellRect, LevelDocument, SignedCell};
use crate::maze::{Cell, Direction, Grid, MAX_WINDOW_SIDE, Maze, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MirrorOrRotate {
    MirrorLeftRight,
    MirrorTopBottom,
    RotateClockwise,
}

impl MirrorOrRotate {
    fn size(self, size: Size) -> Size {
        if self == Self::RotateClockwise { Size::new(size.cols, size.rows) } else { size }
    }

    fn cell(self, Cell { row, col }: Cell, size: Size) -> Cell {
        match self {
            Self::MirrorLeftRight => Cell::new(row, size.cols - 1 - col),
            Self::MirrorTopBottom => Cell::new(size.rows - 1 - row, col),
            Self::RotateClockwise => Cell::new(col, size.rows - 1 - row),
        }
    }

    pub(crate) fn direction(self, way: Direction) -> Direction {
        match (self, way) {
            (Self::RotateClockwise, _) => Direction::ALL[(way as usize + 1) % Direction::ALL.len()],
            (Self::MirrorLeftRight, Direction::Left | Direction::Right)
            | (Self::MirrorTopBottom, Direction::Up | Direction::Down) => way.opposite(),
            _ => way,
        }
    }

    /// The whole maze, mirrored or rotated. `finish` may change its tiles, as arrows need.
    pub(crate) fn apply_to(self, maze: &Maze, finish: impl FnOnce(&mut CopiedRegion)) -> Maze {
        let mut patch =
            CopiedRegion::from_region(maze, CellRect::whole(maze.size())).reoriented(self);
        finish(&mut patch);
        let [player, rescuer] =
            [maze.player, maze.rescuer].map(|cell| self.cell(cell, maze.size()));
        Maze { tiles: patch.tiles, player, rescuer, hostages: patch.hostages }
    }
}

/// A copy of a region, with the figures that stand in it.
#[derive(Clone, Debug)]
pub(crate) struct CopiedRegion {
    tiles: Grid<Tile>,
    player: Option<Cell>,
    rescuer: Option<Cell>,
    hostages: Vec<Cell>,
}

impl CopiedRegion {
    pub(crate) fn from_region(maze: &Maze, region: CellRect) -> Self {
        Self {
            tiles: Grid::from_fn(region.size, |cell| maze.tiles[region.to_global(cell)]),
            player: region.to_local(maze.player),
            rescuer: region.to_local(maze.rescuer),
            hostages: maze.hostages.iter().filter_map(|&cell| region.to_local(cell)).collect(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    #[must_use]
    pub(crate) fn reoriented(&self, how: MirrorOrRotate) -> Self {
        let moved = |cell| how.cell(cell, self.size());
        let mut tiles = Grid::filled(how.size(self.size()), Tile::Floor);
        self.tiles.iter().for_each(|(cell, &tile)| tiles[moved(cell)] = tile);
        let mut hostages: Vec<Cell> = self.hostages.iter().copied().map(moved).collect();
        hostages.sort_unstable();
        Self { tiles, player: self.player.map(moved), rescuer: self.rescuer.map(moved), hostages }
    }

    /// `replacement` is asked once for each different own tile.
    pub(crate) fn replace_own_tiles(&mut self, mut replacement: impl FnMut(Tile) -> Tile) {
        let mut known = BTreeMap::new();
        for cell in self.size().cells() {
            if let tile @ Tile::Own(place) = self.tiles[cell] {
                self.tiles[cell] = *known.entry(place).or_insert_with(|| replacement(tile));
            }
        }
    }

    /// A maze has one start for each figure, the guard included, so a copy brings none.
    #[must_use]
    pub(crate) fn without_starts(mut self) -> Self {
        if let Some(guard) = self.tiles.position(|&tile| tile == Tile::Guard) {
            self.tiles[guard] = Tile::Floor;
        }
        Self { player: None, rescuer: None, ..self }
    }

    /// Clears `from`, which is where this copy was made, and writes the copy over `to`.
    pub(crate) fn move_to(&self, document: &mut LevelDocument, from: CellRect, to: CellRect) {
        for cell in from.cells().filter(|&cell| to.to_local(cell).is_none()) {
            document.set_tile(cell, Tile::Floor);
            document.set_hostage(cell, false);
        }
        let maze = document.maze();
        let player = self.player.map_or(maze.player, |cell| to.to_global(cell));
        let rescuer = self.rescuer.map_or(maze.rescuer, |cell| to.to_global(cell));
        document.set_starts(player, rescuer);
        for (local, &tile) in self.tiles.iter() {
            let cell = to.to_global(local);
            let free = cell != player && cell != rescuer;
            document.set_tile(cell, if free { tile } else { Tile::Floor });
            document.set_hostage(cell, free && self.hostages.binary_search(&local).is_ok());
        }
    }
}

/// The maze with `by` more rows or columns at an edge, or fewer if it is negative. A start that is
/// cut off moves to the nearest cell. `None` if a side would pass a window's limits.
pub(crate) fn resized(maze: &Maze, edge: Direction, by: i32) -> Option<Maze> {
    let (down, right) = edge.delta();
    let side = |old: u16, along: i32| {
        let side = u16::try_from(i32::from(old) + by * along.abs()).ok()?;
        (1..=MAX_WINDOW_SIDE).contains(&side).then_some(side)
    };
    let size = Size::new(side(maze.size().rows, down)?, side(maze.size().cols, right)?);
    let shifted = |cell: Cell, by: i32| SignedCell {
        row: i32::from(cell.row) - by * down.min(0),
        col: i32::from(cell.col) - by * right.min(0),
    };
    // A new row repeats the walls of the one beside it, so a border stays closed.
    let mut tiles = Grid::from_fn(size, |cell| {
        let old = shifted(cell, -by);
        let tile = maze.tiles[old.nearest_cell(maze.size())];
        if old.to_cell(maze.size()).is_some() || tile == Tile::Wall { tile } else { Tile::Floor }
    });
    let starts = [maze.player, maze.rescuer].map(|cell| shifted(cell, by).nearest_cell(size));
    for cell in starts {
        tiles[cell] = Tile::Floor;
    }
    let kept = maze.hostages.iter().filter_map(|&cell| shifted(cell, by).to_cell(size));
    let hostages = kept.filter(|cell| !starts.contains(cell)).collect();
    Some(Maze { tiles, player: starts[0], rescuer: starts[1], hostages })
}
