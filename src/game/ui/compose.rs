//! Stacks a view's page, dialog and notices into one tree, and reads its keys from it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Control, El, Focus, Ink, Role, View, choice, column, dialog, problem, row, spacer, tip,
};
use crate::{
    game::{
        Phase,
        action::{Action, Actions},
        board::CameraMove,
        input::{Keymap, ctrl, key, steering},
        screen::Top,
        storage::{Live, Store},
    },
    theme::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_systems(Update, compose.in_set(Phase::Mount));
}

/// All that is on the screen.
#[derive(Resource, Default)]
pub struct Page {
    pub root: El,
    pub theme: Theme,
    more_is_open: bool,
}

pub(super) fn compose(
    mut view: ResMut<View>,
    mut page: ResMut<Page>,
    mut keymap: ResMut<Keymap>,
    mut focus: ResMut<Focus>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    live: Option<Top<&Live>>,
    (actions, store): (Res<Actions>, Res<Store>),
) {
    let view = std::mem::take(&mut *view);
    if window.title != view.title {
        window.title = view.title;
    }
    for action in actions.iter().filter(|action| !matches!(action, Action::Pointer(_))) {
        let stays = view.more.iter().any(|control| control.stays && control.action == *action);
        page.more_is_open =
            if *action == Action::More { !page.more_is_open } else { page.more_is_open && stays };
    }
    page.more_is_open &= !view.more.is_empty();

    let error = live.and_then(|live| live.error.clone()).filter(|_| !view.blank);
    let banner = error.map(|error| {
        let banner = problem(&error, "This is the last good version. Fix the file and save it.");
        column().padding(16.0, 8.0).with(banner)
    });
    let base = view.more.iter().fold(column().cover().all(banner).with(view.page), |base, more| {
        base.bind(more.keys.iter().copied(), &more.action)
    });
    let list = || more_list(view.more, view.tall);
    let dialog = view.dialog.or_else(|| page.more_is_open.then(|| with_keys_of(&base, list())));
    let dialog = dialog.map(|dialog| {
        let veil = row().cover().centered().padding(12.0, 12.0).fill(Ink::Veil);
        veil.role(Role::Barrier).with(dialog.shrink())
    });

    let front = dialog.as_ref().unwrap_or(&base);
    *keymap = keys_of(front, view.typing);
    focus.settle(front, keymap.is_menu());

    let notices = view.notices.into_iter().filter(|_| !view.blank);
    let notices = column()
        .cover()
        .padding(16.0, 76.0)
        .gap(6.0)
        .with(spacer())
        .all(notices.map(|notice| row().centered().with(notice)));
    page.theme = view.theme.unwrap_or(store.settings().theme);
    page.root = column().cover().with(base).with(notices).all(dialog);
    // Notices lie over a dialog, but keep their place in the tree when one opens.
    page.root.children[1].style.layer = 1;
    if view.tall {
        narrow(&mut page.root);
    }
}

fn keys_of(front: &El, typing: bool) -> Keymap {
    let mut keys = Vec::new();
    front.visit(&mut |element| keys.extend(element.keys.iter().cloned()));
    keys.extend([
        (key(KeyCode::F11), Action::ToggleFullScreen),
        (ctrl('q'), Action::Quit),
        (ctrl('v'), Action::Paste),
    ]);
    for (way, [arrow, _]) in steering() {
        keys.push((arrow.with_ctrl(), Action::Camera(CameraMove::Nudge(way))));
    }
    Keymap { keys, typing }
}

/// Under the list of controls the page's keys still work, but for those that move the focus.
fn with_keys_of(page: &El, list: El) -> El {
    let steers = |chord| steering().any(|(_, chords)| chords.contains(&chord));
    let mut keys = El::default();
    page.visit(&mut |it| keys.keys.extend(it.keys.iter().filter(|it| !steers(it.0)).cloned()));
    list.with(keys.node(|node| node.display = Display::None))
}

fn more_list(controls: Vec<Control>, tall: bool) -> El {
    let columns = if tall || controls.len() <= 18 { 2.0 } else { 3.0 };
    let width = if tall { 175.0 } else { 270.0 };
    let lines = controls.into_iter().map(|control| control.line().width(width).clip());
    let close = choice("Close", Action::More).key(key(KeyCode::Escape)).key(key(KeyCode::Tab));
    let list = row().wrap().gap(6.0).width(columns * (width + 6.0)).all(lines);
    let pan = tip("Wheel", "zooms; the middle button or Ctrl+arrows pans");
    dialog("More").with(list).with(row().with(pan).with(spacer()).with(close))
}

fn narrow(element: &mut El) {
    element.children.retain(|child| !child.wide_only);
    element.children.iter_mut().for_each(narrow);
}
