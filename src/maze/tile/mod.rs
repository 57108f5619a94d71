//! What a cell is made of. Every tile is a row of a [`TileTable`]: a symbol, a name and traits. The
//! built-in rows are here, and a level's header adds its own.

mod definition;
mod description;
mod ready;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod traits;

pub(crate) use definition::{EMOJI_SELECTOR, TileDefinition};
pub(crate) use ready::ready_tiles;
pub(crate) use table::TileTable;
pub(crate) use traits::{DirectionSet, Mover, MoverSet, TileTraits};

/// Which plates open which gates: `1` opens `X`, `2` opens `Y` and `3` opens `Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GateChannel {
    One,
    Two,
    Three,
}

impl GateChannel {
    pub(crate) const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    #[default]
    Floor,
    Wall,
    Trap,
    Crate,
    Plate(GateChannel),
    Gate(GateChannel),
    /// Floor on which the guard starts. A maze has at most one.
    Guard,
    /// Floor that costs more to enter, for the searches that use cost.
    Mud,
    /// One of a level's own tiles, by its place in the level's table.
    Own(u8),
}

struct BuiltInRow {
    symbol: char,
    name: &'static str,
    traits: TileTraits,
}

impl Tile {
    /// A gate's traits are those of a closed one. An own tile is floor until its table says more.
    #[inline]
    const fn built_in_row(self) -> BuiltInRow {
        let (symbol, name, traits) = match self {
            Self::Floor | Self::Own(_) => ('.', "floor", TileTraits::FLOOR),
            Self::Wall => ('#', "wall", TileTraits::SOLID),
            Self::Trap => ('^', "trap", TileTraits::blocking(MoverSet::only(Mover::Player))),
            Self::Crate => ('o', "crate", TileTraits::SOLID),
            Self::Plate(channel) => (['1', '2', '3'][channel as usize], "plate", TileTraits::FLOOR),
            Self::Gate(channel) => (['X', 'Y', 'Z'][channel as usize], "gate", TileTraits::SOLID),
            Self::Guard => ('!', "guard", TileTraits::FLOOR),
            Self::Mud => ('~', "mud", TileTraits::FLOOR),
        };
        BuiltInRow { symbol, name, traits }
    }

    /// Whether it is a thing on the floor that works only in some modes, and not the ground itself.
    pub(crate) const fn is_piece(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall | Self::Mud)
    }

    /// Whether nothing at all can enter it, as a wall, a crate or a closed gate.
    #[inline]
    pub(crate) const fn is_solid(self) -> bool {
        self.built_in_row().traits.blocks.is_everyone()
    }

    /// The character of a built-in tile in a `.maze` file. [`TileTable::symbol`] has those of all tiles.
    pub(crate) const fn letter(self) -> char {
        self.built_in_row().symbol
    }
}
