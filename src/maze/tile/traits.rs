//! What a tile does to whoever steps on it or off it.

use strum::{Display, EnumString, VariantArray};

use crate::maze::Direction;

/// Something that moves, and that a tile can block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Mover {
    Player,
    Rescuer,
    Guard,
    #[strum(to_string = "crate", serialize = "crates")]
    Crate,
}

impl Mover {
    /// Its name in the user's language, in lower case. `Display` gives the name that files have.
    pub(crate) fn label(self) -> String {
        t!("maze-mover", who = self)
    }
}

/// Defines a set of an enum's four values.
macro_rules! set_of_four {
    ($name:ident, $item:ty, $all:expr) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct $name(u8);

        impl $name {
            pub(crate) const NONE: Self = Self(0);
            pub(crate) const ALL: Self = Self(0b1111);

            pub(crate) const fn only(item: $item) -> Self {
                Self(1 << item as u8)
            }

            #[inline]
            pub(crate) const fn has(self, item: $item) -> bool {
                self.0 & Self::only(item).0 != 0
            }

            #[must_use]
            pub(crate) const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::only(item).0)
            }

            #[must_use]
            pub(crate) const fn toggled(self, item: $item) -> Self {
                Self(self.0 ^ Self::only(item).0)
            }

            pub(crate) fn iter(self) -> impl Iterator<Item = $item> {
                $all.iter().copied().filter(move |&item| self.has(item))
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, Self::with)
            }
        }
    };
}
set_of_four!(MoverSet, Mover, Mover::VARIANTS);
set_of_four!(DirectionSet, Direction, Direction::ALL);

impl MoverSet {
    pub(crate) const fn is_everyone(self) -> bool {
        self.0 == Self::ALL.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileTraits {
    pub blocks: MoverSet,
    /// The steps that enter it. With fewer than four, it is one-way.
    pub entered_by: DirectionSet,
    /// The symbol of what it is once a figure has stepped off it.
    pub becomes: Option<char>,
    pub is_portal: bool,
}

impl TileTraits {
    pub(crate) const FLOOR: Self = Self::blocking(MoverSet::NONE);
    pub(super) const SOLID: Self = Self::blocking(MoverSet::ALL);

    pub(crate) const fn blocking(blocks: MoverSet) -> Self {
        Self { blocks, entered_by: DirectionSet::ALL, becomes: None, is_portal: false }
    }

    /// The steps by which a mover can enter it.
    #[inline]
    pub(crate) const fn entries(self, who: Mover) -> DirectionSet {
        let shuns_portals = matches!(who, Mover::Guard | Mover::Crate);
        if self.blocks.has(who) || self.is_portal && shuns_portals {
            DirectionSet::NONE
        } else {
            self.entered_by
        }
    }

    pub(crate) fn is_one_way(self) -> bool {
        self.entered_by != DirectionSet::ALL
    }
}
