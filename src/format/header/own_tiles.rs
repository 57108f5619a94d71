//! The `tile` lines of a header.

use super::HeaderMistake;
use crate::maze::{LevelHeader, TileDefinition, TileLineError};

/// Takes a `tile` line into a header. A line with a mistake is kept among the unknown ones. Its
/// symbol is then plain floor, so that the editor can still read the grid.
pub(in crate::format) fn define_tile(
    header: &mut LevelHeader,
    symbol: char,
    traits: &str,
) -> Result<(), TileLineError> {
    let earlier = header.tiles.find(symbol).and_then(|tile| header.tiles.definition(tile));
    let is_new = earlier.is_none();
    let defined = TileDefinition::parse(symbol, traits).and_then(|tile| match earlier {
        Some(earlier) if (&earlier.name, earlier.traits) == (&tile.name, tile.traits) => Ok(None),
        Some(_) => Err(TileLineError::RepeatedTile(symbol)),
        None => Ok(Some(tile)),
    });
    let defined = defined.and_then(|tile| tile.map(|it| header.tiles.define(it)).transpose());
    if defined.is_err() {
        header.unknown.push((TileDefinition::plain(symbol).key(), traits.into()));
        if is_new && TileDefinition::check_symbol(symbol).is_ok() {
            // Only a full table refuses it, and then the line's mistake says so.
            _ = header.tiles.define(TileDefinition::plain(symbol));
        }
    }
    defined.map(drop)
}

/// The key and the value of each `tile` line that needs writing.
pub(super) fn tile_pairs(header: &LevelHeader) -> impl Iterator<Item = (String, String)> {
    let stands_in = |tile: &TileDefinition| {
        let mut mistakes = HeaderMistake::all_in(header);
        *tile == TileDefinition::plain(tile.symbol) && mistakes.any(|it| it.line.0 == tile.key())
    };
    let tiles = header.tiles.own().map(|(_, tile)| tile).filter(move |tile| !stands_in(tile));
    tiles.map(|tile| (tile.key(), tile.to_string()))
}
