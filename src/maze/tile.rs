//! What a cell is made of.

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
}

impl Tile {
    /// Whether it is a thing on the floor that works only in Escort, and not the ground itself.
    pub(crate) const fn is_piece(self) -> bool {
        match self {
            Self::Floor | Self::Wall | Self::Mud => false,
            Self::Trap | Self::Crate | Self::Plate(_) | Self::Gate(_) | Self::Guard => true,
        }
    }

    /// The character that stands for this tile in a `.maze` file.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Trap => '^',
            Self::Crate => 'o',
            Self::Guard => '!',
            Self::Mud => '~',
            Self::Plate(channel) => ['1', '2', '3'][channel as usize],
            Self::Gate(channel) => ['X', 'Y', 'Z'][channel as usize],
        }
    }
}
