//! A level's own tiles in the editor: taking a ready one, and moving them about.

use std::sync::LazyLock;

use crate::game::kit::prelude::*;
use crate::maze::edit::{CopiedRegion, MirrorOrRotate};
use crate::maze::{TileDefinition, TileMistake, TileTable, ready_tiles};
use crate::words::capitalized;

/// Parsed once, since every frame draws some. Its names are those for a file, not translated ones.
pub(super) static READY_TILES: LazyLock<TileTable> = LazyLock::new(ready_tiles);

pub(super) fn as_sentence(mistake: &TileMistake) -> String {
    t!("editor-tile-mistake", mistake = capitalized(&mistake.error.to_string()))
}

/// A header that has a tile of `source`, in a mode where it works, and which tile that is there.
pub(super) fn header_with(
    header: &LevelHeader,
    source: &TileTable,
    tile: Tile,
) -> Option<(LevelHeader, Tile)> {
    let mut header = header.clone();
    let adopted = header.tiles.adopt(source, tile).ok()?;
    if matches!(adopted, Tile::Own(_)) && !header.mode.has_own_tiles() {
        header.mode = GameMode::Escort;
    }
    Some((header, adopted))
}

/// As [`header_with`], on a document. A tile that the level has no room for becomes floor.
pub(super) fn adopt(document: &mut LevelDocument, source: &TileTable, tile: Tile) -> Tile {
    let Some((header, adopted)) = header_with(&document.level().header, source, tile) else {
        return Tile::Floor;
    };
    document.set_header(header);
    adopted
}

/// Makes a copy's own tiles, which are those of `source`, the document's.
pub(super) fn adopt_all(
    document: &mut LevelDocument,
    source: &TileTable,
    patch: &mut CopiedRegion,
) {
    patch.replace_own_tiles(|tile| adopt(document, source, tile));
}

/// Turns a copy's one-way tiles as the copy itself was turned.
pub(super) fn turn_arrows(
    document: &mut LevelDocument,
    how: MirrorOrRotate,
    patch: &mut CopiedRegion,
) {
    let mut turned = document.level().header.tiles.clone();
    turned.change_each(|tile| {
        tile.traits.entered_by =
            tile.traits.entered_by.iter().map(|way| how.direction(way)).collect();
    });
    patch.replace_own_tiles(|tile| {
        // By way of the ready tiles, so that an arrow that now points down gets its usual letter.
        let mut ready = READY_TILES.clone();
        match ready.adopt(&turned, tile).ok().filter(|_| turned.traits(tile).becomes.is_none()) {
            Some(tile) => adopt(document, &ready, tile),
            None => adopt(document, &turned, tile),
        }
    });
}

/// The level without the tiles that were only tried: a ready one, or a portal, that no cell has.
pub(super) fn without_leftovers(level: &Level) -> Level {
    let mut level = level.clone();
    let table = &mut level.header.tiles;
    let used = table.used_in(&level.maze.tiles);
    let is_ready = |own: &TileDefinition| {
        READY_TILES.own().any(|(_, it)| (it.traits, &it.name) == (own.traits, &own.name))
    };
    let is_successor = |tile| table.own().any(|(other, _)| table.successor(other) == Some(tile));
    let kept = table.own().filter(|&(tile, own)| {
        used.contains(&tile) || is_successor(tile) || !own.traits.is_portal && !is_ready(own)
    });
    let kept: Vec<_> = kept.map(|(tile, _)| tile).collect();
    table.keep_only(&kept, &mut level.maze.tiles);
    level
}
