//! What can be wrong with own tiles whose lines each read well.

use super::{Cell, Level, Tile, TileLineError};

/// Nothing plays or solves a level that has one. The editor shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileMistake {
    pub symbol: char,
    /// Where it shows in the grid, if not in the tile's line.
    pub cell: Option<Cell>,
    pub error: TileLineError,
}

impl TileMistake {
    pub(crate) fn all_in(Level { header, maze }: &Level) -> Vec<Self> {
        let (table, mode) = (&header.tiles, header.mode);
        let at = |tile, cell, error| Self { symbol: table.symbol(tile), cell, error };
        let in_line = |(tile, _)| {
            let (symbol, becomes) = (table.symbol(tile), table.traits(tile).becomes);
            let error = match (becomes, table.successor(tile)) {
                _ if !mode.has_own_tiles() => TileLineError::WrongMode(mode),
                (Some(_), _) if !mode.has_turns() => TileLineError::BecomesInDetour(symbol),
                (Some(next), None) => TileLineError::UnknownSuccessor(symbol, next),
                (Some(next), Some(tile)) if table.traits(tile).is_portal => {
                    TileLineError::BecomesPortal(symbol, next)
                }
                _ => return None,
            };
            Some(at(tile, None, error))
        };
        let in_grid = |(tile, cells): (Tile, Vec<Cell>)| {
            let error = TileLineError::UnpairedPortal(table.symbol(tile), cells.len());
            (cells.len() != 2).then(|| at(tile, cells.last().copied(), error))
        };
        let mut mistakes: Vec<_> = table.own().filter_map(in_line).collect();
        mistakes.dedup_by(|one, other| one.error == other.error);
        mistakes.extend(table.portal_cells(&maze.tiles).into_iter().filter_map(in_grid));
        mistakes
    }
}
