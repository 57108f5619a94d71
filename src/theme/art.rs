//! The drawings in `assets/art/`. Each is an SVG document of 100 by 100 units: one cell.

use crate::maze::{Channel, Tile};

macro_rules! sprites {
    ($($name:ident $file:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sprite { $($name),* }

        impl Sprite {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub const fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/art/", $file, ".svg"))),*
                }
            }
        }
    };
}

sprites! {
    Player "player", Rescuer "rescuer", Hostage "hostage", Freed "freed",
    Crate "crate", Trap "trap", Rubble "rubble", Star "star", Start "start",
    Plate1 "plate-1", Plate2 "plate-2", Plate3 "plate-3",
    Gate1 "gate-1", Gate2 "gate-2", Gate3 "gate-3",
    OpenGate1 "gate-1-open", OpenGate2 "gate-2-open", OpenGate3 "gate-3-open",
}

impl Sprite {
    /// The drawing of a tile, with gates closed. Walls and floors have none.
    pub const fn of(tile: Tile) -> Option<Self> {
        Some(match tile {
            Tile::Floor | Tile::Wall => return None,
            Tile::Trap => Self::Trap,
            Tile::Crate => Self::Crate,
            Tile::Plate(channel) => [Self::Plate1, Self::Plate2, Self::Plate3][channel as usize],
            Tile::Gate(channel) => [Self::Gate1, Self::Gate2, Self::Gate3][channel as usize],
        })
    }

    pub const fn open_gate(channel: Channel) -> Self {
        [Self::OpenGate1, Self::OpenGate2, Self::OpenGate3][channel as usize]
    }
}
