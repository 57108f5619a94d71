//! The two kinds of rescuer. Each plans its route with a different search.

use strum::{Display, EnumString, VariantArray};

use crate::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub enum RescuerKind {
    /// Searches breadth-first, before every step.
    #[default]
    Robot,
    /// Searches depth-first, and only when its trail is used up or blocked.
    Dog,
}

impl RescuerKind {
    /// Its name in the user's language, in lower case. `Display` gives the name that files have.
    pub(crate) fn label(self) -> String {
        t!("maze-rescuer", who = self)
    }

    pub(crate) const fn keeps_its_trail(self) -> bool {
        match self {
            Self::Robot => false,
            Self::Dog => true,
        }
    }
}
