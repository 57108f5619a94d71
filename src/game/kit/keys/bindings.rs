//! The user's own keys, which never give one key two meanings on a screen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Chord, Key, Shortcut};

/// The shortcuts of one screen.
pub(crate) struct Group {
    pub name: &'static str,
    pub shortcuts: Vec<Shortcut>,
}

/// By id, the character of each shortcut that was changed. It is empty for one with no key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<String, String>);

impl Bindings {
    pub(crate) fn is_usual(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of(&self, shortcut: Shortcut) -> Option<char> {
        self.0.get(shortcut.id).map_or(Some(shortcut.usual), |key| key.chars().next())
    }

    /// The chord with a shortcut's present key, if it has one.
    pub(crate) fn resolve(&self, chord: Chord) -> Option<Chord> {
        let Key::Shortcut(shortcut) = chord.key else { return Some(chord) };
        Some(Chord { key: Key::Character(self.of(shortcut)?), ..chord })
    }

    /// Gives a shortcut a key, and returns those that lose it because they share a screen with it.
    /// Each takes the old key in exchange, where that is free, and else has none.
    pub(crate) fn bind(&mut self, to: Shortcut, key: char, groups: &[Group]) -> Vec<Shortcut> {
        let (old, losers) = (self.of(to), self.rivals(to, key, groups));
        self.set(to, Some(key));
        for &loser in &losers {
            self.set(loser, old.filter(|&old| self.rivals(loser, old, groups).is_empty()));
        }
        losers
    }

    fn rivals(&self, of: Shortcut, key: char, groups: &[Group]) -> Vec<Shortcut> {
        let beside = groups.iter().filter(|group| group.shortcuts.contains(&of));
        let mut rivals: Vec<_> = beside.flat_map(|group| &group.shortcuts).copied().collect();
        rivals.retain(|&other| other != of && self.of(other) == Some(key));
        rivals.sort_by_key(|rival| rival.id);
        rivals.dedup();
        rivals
    }

    fn set(&mut self, shortcut: Shortcut, key: Option<char>) {
        if key == Some(shortcut.usual) {
            self.0.remove(shortcut.id);
        } else {
            self.0.insert(shortcut.id.into(), key.into_iter().collect());
        }
    }
}
