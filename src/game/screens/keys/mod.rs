//! The settings' page of keys, where each screen's shortcuts are changed.

mod view;

use bevy::prelude::*;

use super::open::Open;
use crate::{
    game::kit::{
        Kit, Phase,
        action::{Action, Actions, ScreenCommand},
        bookmark::{Bookmark, Mark},
        keys::{Shortcut, letter},
        stack::Top,
    },
    library::Bindings,
    words::list,
};

const SCREEN: &str = "keys";

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(mark)
        .add_observer(resume)
        .add_systems(Update, (apply.in_set(Phase::Apply), view::show.in_set(Phase::Show)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Group(usize),
    /// Waits for this shortcut's new key.
    Ask(Shortcut),
    Cancel,
    Reset,
}

impl ScreenCommand for Command {}

#[derive(Component, Default)]
struct KeysPage {
    group: usize,
    /// The one that was last asked about, which keeps the focus.
    chosen: Option<Shortcut>,
    is_asking: bool,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Keys = *open {
        kit.push(KeysPage::default(), None);
    }
}

fn mark(mut asked: On<Mark>, pages: Query<&KeysPage>) {
    if let Ok(page) = pages.get(asked.entity) {
        asked.answer = Bookmark::new(SCREEN, &page.group);
    }
}

fn resume(bookmark: On<Bookmark>, mut kit: Kit) {
    if let Some(group) = bookmark.state(SCREEN) {
        kit.push(KeysPage { group, ..default() }, None);
    }
}

fn apply(mut page: Top<&mut KeysPage>, actions: Res<Actions>, mut kit: Kit) {
    for action in actions.iter() {
        match (action, action.command()) {
            (Action::Key('1'..='9'), _) => kit.notices.say("The digits choose tiles and searches."),
            (&Action::Key(key), _) if let Some(shortcut) = page.chosen => {
                page.is_asking = false;
                bind(shortcut, key, &mut kit);
            }
            (_, Some(&Command::Group(group))) => (page.group, page.chosen) = (group, None),
            (_, Some(&Command::Ask(shortcut))) => {
                (page.chosen, page.is_asking) = (Some(shortcut), true);
            }
            (_, Some(Command::Cancel)) => page.is_asking = false,
            (_, Some(Command::Reset)) => kit.save.rebind(|keys| *keys = Bindings::default()),
            _ => {}
        }
    }
}

fn bind(shortcut: Shortcut, key: char, kit: &mut Kit) {
    let (others, bindings) = kit.save.rebind(|bindings| {
        bindings.resolve_clashes(&kit.keys.groups);
        (bindings.bind(shortcut, key, &kit.keys.groups), bindings.clone())
    });
    let fate = |&it: &Shortcut| {
        format!("“{}” is now {}", it.label, kit.keys.name(letter(bindings.key_of(it))))
    };
    if !others.is_empty() {
        kit.notices
            .say(format!("That key was taken, so {}.", list(others.iter().map(fate), "and")));
    }
}
