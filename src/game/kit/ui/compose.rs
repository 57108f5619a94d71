//! Stacks a view's page, dialog and notices into one tree, and reads its keys from it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Content, Control, El, HitTargets, Ink, Role, View, choice, column, dialog,
    element::AccessibleAs, focus::LastFocus, notices::bubbles, problem, row, spacer, tip,
};
use crate::{
    game::kit::{
        Phase,
        action::{Action, Actions, CameraMove},
        clock::Clock,
        ink::ShownTheme,
        keys::{Chord, Keys, PageKeymap, ctrl, key, shortcuts::steering},
        notice::Notices,
        skin::ShownSkin,
        stack::Top,
        storage::{AsResource, LiveFile, Shown},
    },
    library::SaveFile,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ComposedPage>()
        .init_resource::<ShownTheme>()
        .init_resource::<ShownSkin>()
        .add_systems(Update, (prepare.before(compose), compose).in_set(Phase::Mount));
}

/// The finished tree of all that is on the screen.
#[derive(Resource, Default)]
pub(crate) struct ComposedPage {
    pub root: El,
    pub(super) focus: Option<Role>,
    more_is_open: bool,
}

/// Loads the skin that the page asks for, and starts the time of the notices that show.
fn prepare(
    mut view: ResMut<View>,
    mut skin: ResMut<ShownSkin>,
    mut notices: ResMut<Notices>,
    clock: Res<Clock>,
) {
    // The page may show the skin's name, and was described before the skin was loaded.
    if skin.load(std::mem::take(&mut view.skin), &mut notices) {
        clock.stay_awake();
    }
    if !view.is_public {
        notices.mark_as_seen(&clock);
    }
}

pub(super) fn compose(
    mut view: ResMut<View>,
    mut page: ResMut<ComposedPage>,
    mut keymap: ResMut<PageKeymap>,
    mut theme: ResMut<ShownTheme>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (screen, targets, scale): (Top<(&LastFocus, Option<&LiveFile>)>, Res<HitTargets>, Res<UiScale>),
    (actions, save, notices, keys): (
        Res<Actions>,
        Res<AsResource<SaveFile>>,
        Res<Notices>,
        Res<Keys>,
    ),
) {
    let (last_focus, file) = *screen;
    // The next frame leaves no room for a banner that it will not show.
    let next = View { is_public: view.is_public, ..default() };
    let view = std::mem::replace(&mut *view, next);
    if window.title != view.title {
        window.title = view.title;
    }
    for action in actions.iter().filter(|action| !matches!(action, Action::Pointer(_))) {
        let stays = view.more.iter().any(|it| it.stays_open && it.action == *action);
        page.more_is_open =
            if *action == Action::More { !page.more_is_open } else { page.more_is_open && stays };
    }
    page.more_is_open &= !view.more.is_empty();

    let banner = file.filter(|_| !view.is_public).and_then(|file| {
        let advice = match file.shown {
            Shown::LastGood if file.is_question() => {
                "This is the last good version. Fix the file, or open it again to say what is meant."
            }
            Shown::LastGood => "This is the last good version. Fix the file and save it.",
            Shown::Part => {
                "This is all that could be read. The file stays as it is until you save."
            }
            Shown::Nothing => "None of it could be read. The file stays as it is until you save.",
        };
        Some(column().padding(16.0, 8.0).with(problem(file.error.as_ref()?, advice)))
    });
    let base = El { keys: view.keys, ..column().cover().all(banner).with(view.page) };
    let base = view
        .more
        .iter()
        .fold(base, |base, more| base.bind(more.keys.iter().copied(), more.action.clone()));
    let list = || more_list(view.more, view.tall, &keys);
    let dialog = view.dialog.or_else(|| page.more_is_open.then(|| with_keys_of(&base, list())));
    let dialog = dialog.map(|dialog| {
        let veil = row().cover().centered().padding(12.0, 12.0).fill(Ink::Veil);
        veil.role(Role::Barrier).with(dialog.shrink())
    });

    let front = dialog.as_ref().unwrap_or(&base);
    let swipes = view.swipes.filter(|_| dialog.is_none());
    *keymap = PageKeymap { keys: keys_of(front), listens: view.listens, swipes };
    page.focus = last_focus.role_to_focus(front, keymap.is_menu());
    let base = base.when(dialog.is_some(), |base| base.speech(AccessibleAs::Hidden));

    let (notices, size) =
        (if view.is_public { Vec::new() } else { notices.showing() }, window.size() / scale.0);
    let notices = bubbles(&notices, &targets, size, scale.0 * window.scale_factor());
    theme.set_if_neq(ShownTheme(view.theme.unwrap_or(save.settings().theme)));
    page.root = column().cover().with(base).with(notices).all(dialog);
    // Notices lie over a dialog, but keep their place in the tree when one opens.
    page.root.children[1].style.layer = 1;
    name_keys(&mut page.root, &keys);
    if view.tall {
        remove_wide_only(&mut page.root);
    }
}

fn keys_of(front: &El) -> Vec<(Chord, Action)> {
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
    keys
}

/// Gives the "More" list the page's keys, except those that move the focus.
fn with_keys_of(page: &El, list: El) -> El {
    let steers = |chord| steering().any(|(_, chords)| chords.contains(&chord));
    let mut keys = El::default();
    page.visit(&mut |it| keys.keys.extend(it.keys.iter().filter(|it| !steers(it.0)).cloned()));
    list.with(keys.node(|node| node.display = Display::None))
}

fn more_list(controls: Vec<Control>, tall: bool, keys: &Keys) -> El {
    // Nine rows fit the lowest window.
    let columns = if tall || controls.len() <= 18 { 2.0 } else { 3.0 };
    let width = if tall { 175.0 } else { 270.0 };
    let height = if controls.len() > 27 { 32.0 } else { 38.0 };
    let has_a_board = controls.iter().any(|control| matches!(control.action, Action::Camera(_)));
    let lines =
        controls.into_iter().map(|control| control.line().width(width).height(height).clip());
    let close = choice("Close", Action::More).key(key(KeyCode::Escape)).key(key(KeyCode::Tab));
    let list = row().wrap().gap(6.0).width(columns * (width + 6.0)).all(lines);
    let pan = tip("Wheel", &format!("zooms; the middle button or {}arrows pans", keys.command()));
    dialog("More").with(list).with(row().all(has_a_board.then_some(pan)).with(spacer()).with(close))
}

/// Replaces `{}` in texts with the names of keys, as the user has bound them.
fn name_keys(element: &mut El, keys: &Keys) {
    if let (Content::Text { text, .. }, [_, ..]) = (&mut element.style.content, &*element.names) {
        let names: Vec<_> = element.names.iter().map(|&chord| keys.name(chord)).collect();
        let is_word = names.iter().all(|name| name.chars().count() == 1);
        *text = text.replace("{}", &names.join(if is_word { "" } else { " " }));
    }
    element.children.iter_mut().for_each(|child| name_keys(child, keys));
}

fn remove_wide_only(element: &mut El) {
    element.children.retain(|child| !child.wide_only);
    element.children.iter_mut().for_each(remove_wide_only);
}
