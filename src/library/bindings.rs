//! The user's own keys, which never give one key two meanings on a screen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::words::Message;

/// A command whose key the user may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut {
    /// The name under which a change is saved, which must last.
    pub id: &'static str,
    pub label: Message,
    pub default_key: char,
}

pub(crate) const fn shortcut(id: &'static str, label: Message, default_key: char) -> Shortcut {
    Shortcut { id, label, default_key }
}

/// The shortcuts of one screen.
pub(crate) struct ScreenShortcuts {
    pub name: Message,
    pub shortcuts: Vec<Shortcut>,
}

/// By id, the character of each shortcut that was changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<String, String>);

impl Bindings {
    pub(crate) fn is_default(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn key_of(&self, shortcut: Shortcut) -> char {
        self.0.get(shortcut.id).and_then(|key| key.chars().next()).unwrap_or(shortcut.default_key)
    }

    /// Moves each shortcut whose usual key the user has given to another on the same screen. Only a
    /// shortcut that is newer than the user's choice can be in that place.
    pub(crate) fn resolve_clashes(&mut self, groups: &[ScreenShortcuts]) {
        for &shortcut in groups.iter().flat_map(|group| &group.shortcuts) {
            let screens = groups.iter().filter(|group| group.shortcuts.contains(&shortcut));
            let others = screens.flat_map(|group| &group.shortcuts).filter(|&&it| it != shortcut);
            let taken: Vec<char> = others.map(|&other| self.key_of(other)).collect();
            if !self.0.contains_key(shortcut.id)
                && taken.contains(&shortcut.default_key)
                && let Some(free) =
                    ('a'..='z').chain([';', '\'', '/']).find(|letter| !taken.contains(letter))
            {
                self.0.insert(shortcut.id.into(), free.into());
            }
        }
    }

    /// Takes another device's keys for the shortcuts that have not been changed here, unless two on
    /// one screen would then share a key. Returns whether all of its keys now hold.
    pub(crate) fn merge_from(&mut self, other: &Self, groups: &[ScreenShortcuts]) -> bool {
        let both = Self(other.0.clone().into_iter().chain(self.0.clone()).collect());
        let clashes = |group: &ScreenShortcuts| {
            let chosen = group.shortcuts.iter().filter(|it| both.0.contains_key(it.id));
            let mut pairs = chosen.flat_map(|&a| group.shortcuts.iter().map(move |&b| (a, b)));
            pairs.any(|(a, b)| a != b && both.key_of(a) == both.key_of(b))
        };
        if self.is_default() || !groups.iter().any(clashes) {
            *self = both;
        }
        other.0.iter().all(|(id, key)| self.0.get(id) == Some(key))
    }

    /// Gives a shortcut a key. One that has the key on a screen that they share takes the old key
    /// in exchange, and so on to any that this in turn would clash with. Returns those others.
    pub(crate) fn bind(
        &mut self,
        to: Shortcut,
        new: char,
        groups: &[ScreenShortcuts],
    ) -> Vec<Shortcut> {
        let old = self.key_of(to);
        let (mut chain, mut done) = (vec![to], 0);
        while let Some(&link) = chain.get(done) {
            let screens = groups.iter().filter(|group| group.shortcuts.contains(&link));
            for &other in screens.flat_map(|group| &group.shortcuts) {
                if [old, new].contains(&self.key_of(other)) && !chain.contains(&other) {
                    chain.push(other);
                }
            }
            done += 1;
        }
        for &link in &chain {
            match if self.key_of(link) == old { new } else { old } {
                key if key == link.default_key => self.0.remove(link.id),
                key => self.0.insert(link.id.into(), key.into()),
            };
        }
        chain.split_off(1)
    }
}
