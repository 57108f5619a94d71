//! The games that a level can be, and what sets them apart.
//!
//! Other code asks a mode these questions and never compares it with one. No `match` here has a
//! wildcard, so the compiler lists what a new mode must answer.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::words;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub enum GameMode {
    #[default]
    Sandbox,
    Race,
    Escort,
    Detour,
}

impl GameMode {
    /// Its name in the user's language, in lower case. `Display` gives the name that files have.
    pub(crate) fn label(self) -> String {
        t!("maze-mode", mode = self)
    }

    /// The rescuer walks by the clock, whatever the player does.
    pub(crate) const fn is_real_time(self) -> bool {
        match self {
            Self::Sandbox => true,
            Self::Race | Self::Escort | Self::Detour => false,
        }
    }

    /// The player and the rescuer move in turn.
    pub(crate) const fn has_turns(self) -> bool {
        match self {
            Self::Race | Self::Escort => true,
            Self::Sandbox | Self::Detour => false,
        }
    }

    /// A result is scored against the best one, which the solver proves.
    pub(crate) const fn has_par(self) -> bool {
        match self {
            Self::Race | Self::Escort | Self::Detour => true,
            Self::Sandbox => false,
        }
    }

    /// Whether the rescuer is sure to walk the route that a search first finds. Where pieces work
    /// it is not: a trap may end the walk, and a gate or the guard may change it.
    pub(crate) fn walks_its_first_route(self) -> bool {
        !self.has_pieces()
    }

    /// Traps, crates, plates, gates and the guard work. Elsewhere each is a wall or floor.
    pub(crate) const fn has_pieces(self) -> bool {
        match self {
            Self::Escort => true,
            Self::Sandbox | Self::Race | Self::Detour => false,
        }
    }

    /// A level may define tiles of its own.
    pub(crate) const fn has_own_tiles(self) -> bool {
        match self {
            Self::Escort | Self::Detour => true,
            Self::Sandbox | Self::Race => false,
        }
    }

    /// The player may break as many walls as the level's `breaches`.
    pub(crate) const fn has_breaches(self) -> bool {
        match self {
            Self::Race => true,
            Self::Sandbox | Self::Escort | Self::Detour => false,
        }
    }

    /// Whoever reaches a hostage first wins. Elsewhere every hostage must be freed.
    pub(crate) const fn is_contest(self) -> bool {
        match self {
            Self::Race => true,
            Self::Sandbox | Self::Escort | Self::Detour => false,
        }
    }

    /// The player and the rescuer are in each other's way.
    pub(crate) const fn player_blocks_rescuer(self) -> bool {
        match self {
            Self::Escort => true,
            Self::Sandbox | Self::Race | Self::Detour => false,
        }
    }

    /// The player frees a hostage by stepping onto it. Elsewhere a hostage stops the player.
    pub(crate) const fn player_frees_hostages(self) -> bool {
        match self {
            Self::Sandbox | Self::Race => true,
            Self::Escort | Self::Detour => false,
        }
    }

    /// The player walks the maze.
    pub(crate) const fn has_player(self) -> bool {
        match self {
            Self::Sandbox | Self::Race | Self::Escort => true,
            Self::Detour => false,
        }
    }

    /// The game is to place the level's `walls`, so that the route is as long as can be.
    pub(crate) const fn places_walls(self) -> bool {
        match self {
            Self::Detour => true,
            Self::Sandbox | Self::Race | Self::Escort => false,
        }
    }

    /// The level's `rescuer` may be the dog.
    pub(crate) const fn allows_dog(self) -> bool {
        match self {
            Self::Sandbox | Self::Escort => true,
            Self::Race | Self::Detour => false,
        }
    }
}
