//! The tiles that a cell can come to have, numbered so that a state can store which it has.

use crate::maze::{Tile, TileTable};

/// For each own tile, itself and each different tile that a cell with it can come to have.
#[derive(Clone, Debug)]
pub(super) struct TileStages(Vec<Vec<Tile>>);

impl TileStages {
    pub(super) fn new(table: &TileTable) -> Self {
        let stages = |(tile, _)| {
            let mut stages = table.stages(tile);
            // A trap can be filled.
            stages.extend(stages.contains(&Tile::Trap).then_some(Tile::Floor));
            stages
        };
        Self(table.own().map(stages).collect())
    }

    #[inline]
    pub(super) fn of(&self, first: Tile) -> &[Tile] {
        match first {
            Tile::Own(place) => self.0.get(usize::from(place)).map_or(&[Tile::Floor], |it| it),
            // A built-in tile is only ever cleared away.
            _ => &[Tile::Wall, Tile::Floor],
        }
    }
}
