//! Moving, mirroring, rotating and resizing parts of a maze.

use super::{Coords, Document, Region};
use crate::maze::{Cell, Direction, Grid, MAX_WINDOW_SIDE, Maze, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reorient {
    MirrorAcross,
    MirrorDown,
    Clockwise,
}

impl Reorient {
    fn size(self, size: Size) -> Size {
        if self == Self::Clockwise { Size::new(size.cols, size.rows) } else { size }
    }

    fn cell(self, Cell { row, col }: Cell, size: Size) -> Cell {
        match self {
            Self::MirrorAcross => Cell::new(row, size.cols - 1 - col),
            Self::MirrorDown => Cell::new(size.rows - 1 - row, col),
            Self::Clockwise => Cell::new(col, size.rows - 1 - row),
        }
    }

    /// The whole maze, mirrored or rotated.
    pub(crate) fn maze(self, maze: &Maze) -> Maze {
        let patch = Patch::copy(maze, Region::whole(maze.size())).reoriented(self);
        let [player, rescuer] =
            [maze.player, maze.rescuer].map(|cell| self.cell(cell, maze.size()));
        Maze { tiles: patch.tiles, player, rescuer, hostages: patch.hostages }
    }
}

/// A copy of a region, with the figures that stand in it.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    tiles: Grid<Tile>,
    player: Option<Cell>,
    rescuer: Option<Cell>,
    hostages: Vec<Cell>,
}

impl Patch {
    pub(crate) fn copy(maze: &Maze, region: Region) -> Self {
        Self {
            tiles: Grid::from_fn(region.size, |cell| maze.tiles[region.global(cell)]),
            player: region.local(maze.player),
            rescuer: region.local(maze.rescuer),
            hostages: maze.hostages.iter().filter_map(|&cell| region.local(cell)).collect(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    #[must_use]
    pub(crate) fn reoriented(&self, how: Reorient) -> Self {
        let moved = |cell| how.cell(cell, self.size());
        let mut tiles = Grid::filled(how.size(self.size()), Tile::Floor);
        self.tiles.iter().for_each(|(cell, &tile)| tiles[moved(cell)] = tile);
        let mut hostages: Vec<Cell> = self.hostages.iter().copied().map(moved).collect();
        hostages.sort_unstable();
        Self { tiles, player: self.player.map(moved), rescuer: self.rescuer.map(moved), hostages }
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
    pub(crate) fn carry(&self, document: &mut Document, from: Region, to: Region) {
        for cell in from.cells().filter(|&cell| to.local(cell).is_none()) {
            document.set_tile(cell, Tile::Floor);
            document.set_hostage(cell, false);
        }
        let maze = document.maze();
        let player = self.player.map_or(maze.player, |cell| to.global(cell));
        let rescuer = self.rescuer.map_or(maze.rescuer, |cell| to.global(cell));
        document.set_starts(player, rescuer);
        for (local, &tile) in self.tiles.iter() {
            let cell = to.global(local);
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
    let shifted = |cell: Cell, by: i32| Coords {
        row: i32::from(cell.row) - by * down.min(0),
        col: i32::from(cell.col) - by * right.min(0),
    };
    // A new row repeats the walls of the one beside it, so a border stays closed.
    let mut tiles = Grid::from_fn(size, |cell| {
        let old = shifted(cell, -by);
        let tile = maze.tiles[old.nearest(maze.size())];
        if old.inside(maze.size()).is_some() || tile == Tile::Wall { tile } else { Tile::Floor }
    });
    let starts = [maze.player, maze.rescuer].map(|cell| shifted(cell, by).nearest(size));
    for cell in starts {
        tiles[cell] = Tile::Floor;
    }
    let kept = maze.hostages.iter().filter_map(|&cell| shifted(cell, by).inside(size));
    let hostages = kept.filter(|cell| !starts.contains(cell)).collect();
    Some(Maze { tiles, player: starts[0], rescuer: starts[1], hostages })
}
