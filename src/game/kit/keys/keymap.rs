//! The table from a page's keys to its actions.

use bevy::prelude::*;

use super::{ChordKey, KeyChord, key};
use crate::{game::kit::action::Action, library::Bindings};

/// The keys of the page that is showing.
#[derive(Resource, Default)]
pub(crate) struct PageKeymap {
    pub keys: Vec<(KeyChord, Action)>,
    /// The page wants to be told of whichever character is typed.
    pub listens: bool,
    /// The actions of a swipe to the right, and of one to the left.
    pub swipes: Option<[Action; 2]>,
    /// Closes the dialog, if one is open.
    pub dismiss: Option<Action>,
}

impl PageKeymap {
    /// The action of a chord. A shortcut wins over a fixed second key, because labels show
    /// shortcuts.
    pub(crate) fn action(&self, chord: KeyChord, bindings: &Bindings) -> Option<&Action> {
        let found = self.keys.iter().filter(|(bound, _)| bound.resolved(bindings) == chord);
        let is_spare =
            |(bound, _): &&(KeyChord, Action)| !matches!(bound.key, ChordKey::Shortcut(_));
        found.min_by_key(is_spare).map(|(_, action)| action)
    }

    /// A page that has no use of its own for the arrows moves a focus with them.
    pub(crate) fn is_menu(&self) -> bool {
        self.keys.iter().all(|(chord, _)| *chord != key(KeyCode::ArrowRight))
    }
}
