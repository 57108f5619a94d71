//! The buttons that keep a visiting ZIP or link among the user's packs.

use super::command::Change;
use crate::{
    game::kit::{
        keys::letter,
        ui::{Control, Icon, control},
    },
    library::pack::{PackMatch, PackOffer},
};

/// The likelier comes first, and has the key.
pub(super) fn controls(offer: &PackOffer) -> Vec<Control> {
    let keep = |label| control(Icon::Check, label, Change::Keep);
    let replace = |label| control(Icon::Restart, label, Change::Replace);
    let (first, second) = match offer.older {
        None => (keep("Keep this pack"), None),
        Some((PackMatch::SameId, _)) => (replace("Update this pack"), Some(keep("Keep both"))),
        Some((PackMatch::SameName, _)) => {
            (keep("Keep this pack"), Some(replace("Replace the one I have")))
        }
    };
    [first.key(letter('k')).lit(true)].into_iter().chain(second).collect()
}
