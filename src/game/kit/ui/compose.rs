//! Stacks a view's page, dialog and notices into one tree, and reads its keys from it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Control, El, Ink, Role, View, choice, column, dialog, element::Speech, focus::LastFocus,
    problem, row, shorten, spacer, text, tip,
};
use crate::game::kit::{
    Phase,
    action::{Action, Actions, CameraMove},
    ink::ShownTheme,
    keys::{Keymap, ctrl, key, steering},
    notice::{Notice, Notices},
    stack::Top,
    storage::{LiveFile, SaveFile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .init_resource::<ShownTheme>()
        .init_resource::<Keymap>()
        .add_systems(Update, compose.in_set(Phase::Mount));
}

/// All that is on the screen.
#[derive(Resource, Default)]
pub(crate) struct Page {
    pub root: El,
    pub(super) focus: Option<Role>,
    more_is_open: bool,
}

pub(super) fn compose(
    mut view: ResMut<View>,
    mut page: ResMut<Page>,
    mut keymap: ResMut<Keymap>,
    mut theme: ResMut<ShownTheme>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    screen: Top<(&LastFocus, Option<&LiveFile>)>,
    (actions, save, notices): (Res<Actions>, Res<SaveFile>, Res<Notices>),
) {
    let (last_focus, file) = *screen;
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

    let error = file.and_then(|file| file.error.clone()).filter(|_| !view.blank);
    let banner = error.map(|error| {
        let banner = problem(&error, "This is the last good version. Fix the file and save it.");
        column().padding(16.0, 8.0).with(banner)
    });
    let base = view.more.iter().fold(column().cover().all(banner).with(view.page), |base, more| {
        base.bind(more.keys.iter().copied(), more.action.clone())
    });
    let list = || more_list(view.more, view.tall);
    let dialog = view.dialog.or_else(|| page.more_is_open.then(|| with_keys_of(&base, list())));
    let dialog = dialog.map(|dialog| {
        let veil = row().cover().centered().padding(12.0, 12.0).fill(Ink::Veil);
        veil.role(Role::Barrier).with(dialog.shrink())
    });

    let front = dialog.as_ref().unwrap_or(&base);
    *keymap = keys_of(front);
    page.focus = last_focus.on(front, keymap.is_menu());
    let base = base.when(dialog.is_some(), |base| base.speech(Speech::Hidden));

    let notices = notices.iter().filter(|_| !view.blank).map(bubble);
    let notices = column()
        .cover()
        .padding(16.0, 76.0)
        .gap(6.0)
        .with(spacer())
        .all(notices.map(|notice| row().centered().with(notice)));
    theme.0 = view.theme.unwrap_or(save.settings().theme);
    page.root = column().cover().with(base).with(notices).all(dialog);
    // Notices lie over a dialog, but keep their place in the tree when one opens.
    page.root.children[1].style.layer = 1;
    if view.tall {
        narrow(&mut page.root);
    }
}

fn keys_of(front: &El) -> Keymap {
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
    Keymap(keys)
}

/// Under the list of controls the page's keys still work, but for those that move the focus.
fn with_keys_of(page: &El, list: El) -> El {
    let steers = |chord| steering().any(|(_, chords)| chords.contains(&chord));
    let mut keys = El::default();
    page.visit(&mut |it| keys.keys.extend(it.keys.iter().filter(|it| !steers(it.0)).cloned()));
    list.with(keys.node(|node| node.display = Display::None))
}

fn more_list(controls: Vec<Control>, tall: bool) -> El {
    // Nine rows fit the lowest window.
    let columns = if tall || controls.len() <= 18 { 2.0 } else { 3.0 };
    let width = if tall { 175.0 } else { 270.0 };
    let lines = controls.into_iter().map(|control| control.line().width(width).clip());
    let close = choice("Close", Action::More).key(key(KeyCode::Escape)).key(key(KeyCode::Tab));
    let list = row().wrap().gap(6.0).width(columns * (width + 6.0)).all(lines);
    let pan = tip("Wheel", "zooms; the middle button or Ctrl+arrows pans");
    dialog("More").with(list).with(row().with(pan).with(spacer()).with(close))
}

fn bubble(notice: &Notice) -> El {
    let edge = if notice.warning { Ink::Danger } else { Ink::Muted };
    let message = shorten(&notice.message, 320);
    let bubble = row().padding(16.0, 9.0).round(12.0).fill(Ink::Raised).edge(edge, 1.5);
    bubble.most(640.0).status(&message).with(text(message, 15.0))
}

fn narrow(element: &mut El) {
    element.children.retain(|child| !child.wide_only);
    element.children.iter_mut().for_each(narrow);
}
