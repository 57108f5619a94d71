//! What a cell of a file stands for, and the letters of the native format.

use strum::VariantArray;

use super::SymbolRole;
use crate::maze::{GateChannel, Tile};

/// Whose start a mark is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartOwner {
    Player,
    Rescuer,
    Both,
}

/// What a cell of a file holds: a tile, or a mark that stands on floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellKind {
    Tile(Tile),
    Start(StartOwner),
    Hostage,
}

impl CellKind {
    pub(crate) const FLOOR: Self = Self::Tile(Tile::Floor);
    pub(crate) const START: Self = Self::Start(StartOwner::Both);
    pub(crate) const WALL: Self = Self::Tile(Tile::Wall);

    #[inline]
    pub(crate) fn from_char(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            // Text copied from a web page has no-break spaces.
            '.' | ' ' | '\u{a0}' => Self::FLOOR,
            '#' => Self::WALL,
            '^' => Self::Tile(Tile::Trap),
            '~' => Self::Tile(Tile::Mud),
            '!' => Self::Tile(Tile::Guard),
            'O' => Self::Tile(Tile::Crate),
            plate @ '1'..='3' => {
                Self::Tile(Tile::Plate(GateChannel::ALL[plate as usize - '1' as usize]))
            }
            gate @ 'X'..='Z' => {
                Self::Tile(Tile::Gate(GateChannel::ALL[gate as usize - 'X' as usize]))
            }
            'S' | 'A' => Self::START,
            'P' => Self::Start(StartOwner::Player),
            'R' => Self::Start(StartOwner::Rescuer),
            'H' | 'B' | 'E' | 'G' => Self::Hostage,
            _ => return None,
        })
    }

    /// The role that means just the same, if there is one.
    pub(crate) fn role(self) -> Option<SymbolRole> {
        SymbolRole::VARIANTS.iter().copied().find(|&role| Self::from(role) == self)
    }

    /// Whether it is something that works only in Escort.
    pub(crate) fn is_piece(self) -> bool {
        matches!(self, Self::Tile(tile) if tile.is_piece())
    }
}

impl From<SymbolRole> for CellKind {
    fn from(role: SymbolRole) -> Self {
        match role {
            SymbolRole::Wall => Self::WALL,
            SymbolRole::Floor => Self::FLOOR,
            SymbolRole::Start => Self::START,
            SymbolRole::Hostage => Self::Hostage,
            SymbolRole::Mud => Self::Tile(Tile::Mud),
        }
    }
}

/// A wall stays a wall whatever is drawn over it, and floor hides nothing.
pub(super) fn overlay_tile(under: &mut Tile, tile: Tile) {
    if tile != Tile::Floor && *under != Tile::Wall {
        *under = tile;
    }
}
