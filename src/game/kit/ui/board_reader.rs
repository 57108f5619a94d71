//! Lets a screen reader's user read a board: the keys of a reading cursor, and a live region.

use bevy::prelude::*;

use super::element::AccessibleAs;
use super::{Element, Icon, ScreenView, control, row};
use crate::drawing::SpokenBoard;
use crate::game::kit::action::ScreenCommand;
use crate::game::kit::keys::{KeySettings, shortcuts::READING_KEYS};
use crate::maze::{Cell, Direction};
use crate::words::all_of;

/// A question about the board. It changes nothing there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadBoard {
    Look(Direction),
    Overview,
}

impl ScreenCommand for ReadBoard {
    fn keeps_the_page(&self) -> bool {
        true
    }

    fn repeats(&self) -> bool {
        *self != Self::Overview
    }
}

impl ReadBoard {
    /// In the order of [`READING_KEYS`].
    const ALL: [Self; 5] = [
        Self::Look(Direction::Up),
        Self::Look(Direction::Left),
        Self::Look(Direction::Down),
        Self::Look(Direction::Right),
        Self::Overview,
    ];

    /// Returns the reading cursor's new cell, and what to say.
    pub(crate) fn answer(self, cursor: Option<Cell>, board: &SpokenBoard) -> (Cell, String) {
        match self {
            Self::Look(way) => board.look(cursor, way),
            Self::Overview => (board.home(), board.overview()),
        }
    }
}

/// The last thing that was said about a board. Only a screen reader gets it.
#[derive(Default)]
pub(crate) struct LiveRegion(String);

impl LiveRegion {
    pub(crate) fn say(&mut self, mut words: String) {
        // A screen reader speaks only when the text changes.
        if words == self.0 {
            words.push('\u{a0}');
        }
        self.0 = words;
    }

    /// Adds the region and the reading keys to a finished page. The region names those keys until
    /// it has something else to say.
    pub(crate) fn add_to(&self, view: &mut ScreenView, keys: &KeySettings) {
        let controls = READING_KEYS.into_iter().zip(ReadBoard::ALL);
        let controls = controls.map(|(key, asks)| control(Icon::Eye, key.label, asks).key(key));
        if view.is_phone() {
            view.bind(&controls.collect::<Vec<_>>());
        } else {
            view.more.extend(controls);
        }
        let words = if self.0.is_empty() {
            let [look @ .., overview] = READING_KEYS.map(|it| keys.name(it));
            t!("spoken-keys", overview = overview, look = all_of(look))
        } else {
            self.0.clone()
        };
        let region = row().node(|node| node.position_type = PositionType::Absolute);
        view.page.children.push(region.announce(words));
    }
}

impl Element {
    /// Takes back [`Self::announce`], for a counter whose changes a [`LiveRegion`] tells.
    pub(crate) fn unannounced(self) -> Self {
        self.accessible_as(AccessibleAs::AsShown)
    }
}
