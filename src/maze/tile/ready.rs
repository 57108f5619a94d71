//! The own tiles that the editor offers, and that Endless Escort uses.

use super::{TileDefinition, TileTable};

const LINES: [(char, &str); 10] = [
    ('>', "one-way right"),
    ('v', "one-way down"),
    ('<', "one-way left"),
    ('n', "one-way up"),
    ('%', "becomes ^"),
    ('&', "becomes #"),
    ('@', "portal"),
    ('$', "blocks rescuer, portal, name well"),
    ('=', "blocks rescuer guard, name fox door"),
    ('+', "blocks player crate, name rescuer door"),
];

/// A table to [adopt](TileTable::adopt) tiles from.
pub(crate) fn ready_tiles() -> TileTable {
    let mut table = TileTable::default();
    for (symbol, traits) in LINES {
        // A test counts them, so no line is lost unseen.
        _ = TileDefinition::parse(symbol, traits).and_then(|tile| table.define(tile));
    }
    table
}
