//! Notes the starts, hostages and guard that a reader finds, and where they stand in the file.

use super::{MAX_PLACES, MazeReader};
use crate::format::{CellKind, ReadResult, StartOwner, SymbolRole, lines};
use crate::maze::{Cell, Tile};

impl MazeReader<'_> {
    /// Notes what stands in a cell, and gives the tile that is under it.
    #[inline]
    pub(crate) fn add_mark(&mut self, cell: Cell, kind: CellKind, part: &str) -> ReadResult<Tile> {
        if let CellKind::Tile(tile @ (Tile::Floor | Tile::Wall)) = kind {
            return Ok(tile);
        }
        if self.places.cells.len() < MAX_PLACES {
            self.places.cells.push((cell, lines::offset(self.text, part)));
        }
        self.put_unplaced(cell, kind)
    }

    /// As [`Self::add_mark`], for a letter that has no place in the text.
    #[inline]
    pub(crate) fn put_unplaced(&mut self, cell: Cell, kind: CellKind) -> ReadResult<Tile> {
        match kind {
            CellKind::Tile(Tile::Guard) => return self.guard(cell),
            CellKind::Tile(tile) => return Ok(tile),
            CellKind::Start(figure) => self.start(figure, cell)?,
            CellKind::Hostage => self.hostages.push(cell),
        }
        Ok(Tile::Floor)
    }

    /// Where the rescuer starts, by a flag or by the marks so far.
    pub(crate) fn known_start(&self) -> Option<Cell> {
        self.options.start.or(self.rescuer).or(self.player)
    }

    /// The hostages, by a flag or by the marks so far.
    pub(crate) fn known_hostages(&self) -> &[Cell] {
        if self.options.goal.is_some() { self.options.goal.as_slice() } else { &self.hostages }
    }

    pub(crate) fn lacks_an_end(&self) -> bool {
        self.known_start().is_none() || self.known_hostages().is_empty()
    }

    /// Puts the ends that nothing has marked where the format has them by default. A legend that
    /// names a mark says that the default is not meant.
    pub(crate) fn default_ends(&mut self, start: Cell, goal: Cell) -> ReadResult {
        let is_named = |role| self.options.legend.entries().iter().any(|it| it.role == role);
        let [start_is_named, goal_is_named] =
            [SymbolRole::Start, SymbolRole::Hostage].map(is_named);
        if self.hostages.is_empty() && !goal_is_named {
            self.hostages.push(goal);
        }
        if self.known_start().is_none() && !start_is_named {
            self.start(StartOwner::Both, start)?;
        }
        Ok(())
    }

    /// Notes a start. A second one for the same figure is reported as an error.
    pub(crate) fn start(&mut self, figure: StartOwner, cell: Cell) -> ReadResult {
        let player = (figure != StartOwner::Rescuer).then(|| *self.player.get_or_insert(cell));
        let rescuer = (figure != StartOwner::Player).then(|| *self.rescuer.get_or_insert(cell));
        match [player, rescuer].into_iter().flatten().find(|&first| first != cell) {
            Some(first) if self.options.start.is_none() => {
                let message = t!("format-second-start", cell = cell, first = first);
                self.report(self.error_near(self.places.cell(cell), message))
            }
            _ => Ok(()),
        }
    }

    /// Notes the guard. A second one is reported as an error, and becomes floor.
    fn guard(&mut self, cell: Cell) -> ReadResult<Tile> {
        let first = *self.guard.get_or_insert(cell);
        if first == cell {
            return Ok(Tile::Guard);
        }
        let message = t!("format-second-guard", cell = cell, first = first);
        self.report(self.error_near(self.places.cell(cell), message)).map(|()| Tile::Floor)
    }
}
