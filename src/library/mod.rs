//! What the player owns.

pub(crate) mod pack;
pub(crate) mod saving;
