//! The settings' page of keys, where each screen's shortcuts are changed.

mod view;

use super::open::OpenScreen;
use crate::{game::kit::prelude::*, words::all_of};

const SCREEN: &str = "keys";

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(save_bookmark).add_observer(restore_bookmark).add_systems(
        Update,
        (apply.in_set(FramePhase::Apply), view::show.in_set(FramePhase::Show)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    ShowGroup(usize),
    /// Waits for this shortcut's new key.
    AskForKey(Shortcut),
    Cancel,
    Reset,
}

impl ScreenCommand for Command {}

#[derive(Component, Default)]
struct KeysScreen {
    group: usize,
    /// The shortcut that was last chosen, which keeps the focus.
    chosen: Option<Shortcut>,
    is_asking: bool,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Keys = *open {
        kit.push(KeysScreen::default(), None);
    }
}

fn save_bookmark(mut asked: On<BookmarkRequest>, pages: Query<&KeysScreen>) {
    if let Ok(page) = pages.get(asked.entity) {
        asked.answer = ScreenBookmark::new(SCREEN, &page.group);
    }
}

fn restore_bookmark(bookmark: On<ScreenBookmark>, mut kit: KitServices) {
    if let Some(group) = bookmark.state(SCREEN) {
        kit.push(KeysScreen { group, ..default() }, None);
    }
}

fn apply(mut page: TopScreen<&mut KeysScreen>, actions: Res<Actions>, mut kit: KitServices) {
    for action in actions.iter() {
        match (action, action.command()) {
            (Action::TypeCharacter('1'..='9'), _) => {
                kit.notices.say(t!("keys-digits"));
            }
            (&Action::TypeCharacter(key), _) if let Some(shortcut) = page.chosen => {
                page.is_asking = false;
                bind(shortcut, key, &mut kit);
            }
            (_, Some(&Command::ShowGroup(group))) => (page.group, page.chosen) = (group, None),
            (_, Some(&Command::AskForKey(shortcut))) => {
                (page.chosen, page.is_asking) = (Some(shortcut), true);
            }
            (_, Some(Command::Cancel)) => page.is_asking = false,
            (_, Some(Command::Reset)) => kit.save.rebind(|keys| *keys = Bindings::default()),
            _ => {}
        }
    }
}

fn bind(shortcut: Shortcut, key: char, kit: &mut KitServices) {
    let (others, bindings) = kit.save.rebind(|bindings| {
        bindings.resolve_clashes(&kit.keys.groups);
        (bindings.bind(shortcut, key, &kit.keys.groups), bindings.clone())
    });
    let fate = |&it: &Shortcut| {
        t!("keys-moved", command = it.label, key = kit.keys.name(letter(bindings.key_of(it))))
    };
    if !others.is_empty() {
        kit.notices.say(t!("keys-taken", moved = all_of(others.iter().map(fate))));
    }
}
