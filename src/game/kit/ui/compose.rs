//! Stacks a view's page, dialog and notices into one tree, and reads its keys from it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::element::AccessibleAs;
use super::focus::LastFocus;
use super::notices::bubbles;
use super::{
    Control, Element, ElementContent, HitTargets, KEY_NAMES, PointerRole, ScreenView, UiColour,
    column, dialog, file_error_panel, row, spacer, text_control, tip,
};
use super::{text_growth::TextGrowth, text_size::TextSizes};
use crate::game::kit::FramePhase;
use crate::game::kit::action::{Action, Actions, CameraMove};
use crate::game::kit::clock::Clock;
use crate::game::kit::keys::{
    KeyChord, KeySettings, PageKeymap, ctrl, key, shortcuts::direction_keys,
};
use crate::game::kit::notice::Notices;
use crate::game::kit::skin::ActiveSkin;
use crate::game::kit::stack::TopScreen;
use crate::game::kit::storage::{AsResource, ShownVersion, WatchedFile};
use crate::game::kit::ui_colour::ActiveTheme;
use crate::library::SaveFile;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ComposedPage>()
        .init_resource::<ActiveTheme>()
        .init_resource::<ActiveSkin>()
        .add_systems(Update, (prepare.before(compose), compose).in_set(FramePhase::Mount));
}

/// The finished tree of all that is on the screen.
#[derive(Resource, Default)]
pub(crate) struct ComposedPage {
    pub root: Element,
    pub(super) focus: Option<PointerRole>,
    more_is_open: bool,
}

/// Loads the skin that the page asks for, and starts the time of the notices that show.
fn prepare(
    mut view: ResMut<ScreenView>,
    mut skin: ResMut<ActiveSkin>,
    mut notices: ResMut<Notices>,
    clock: Res<Clock>,
) {
    // The page may show the skin's name, and was described before the skin was loaded.
    if skin.load(std::mem::take(&mut view.skin), &mut notices) {
        clock.stay_awake();
    }
    if !view.has_audience {
        notices.mark_as_seen(&clock);
    }
}

pub(super) fn compose(
    mut view: ResMut<ScreenView>,
    mut page: ResMut<ComposedPage>,
    mut keymap: ResMut<PageKeymap>,
    (mut theme, mut sizes): (ResMut<ActiveTheme>, ResMut<TextSizes>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (screen, targets, scale): (
        TopScreen<(Entity, &LastFocus, Option<&WatchedFile>)>,
        Res<HitTargets>,
        Res<UiScale>,
    ),
    (actions, save, notices, keys): (
        Res<Actions>,
        Res<AsResource<SaveFile>>,
        Res<Notices>,
        Res<KeySettings>,
    ),
) {
    let (screen, last_focus, file) = *screen;
    // The next frame leaves no room for a banner that it will not show, and is scaled for this page.
    let next = ScreenView { has_audience: view.has_audience, fits_low: view.fits_low, ..default() };
    let view = std::mem::replace(&mut *view, next);
    let (is_phone, is_low) = (view.is_phone(), view.low);
    if window.title != view.title {
        window.title = view.title;
    }
    for action in actions.iter().filter(|action| !matches!(action, Action::Pointer(_))) {
        let stays = view.more.iter().any(|it| it.stays_open && it.action == *action);
        page.more_is_open = if *action == Action::ToggleMoreList {
            !page.more_is_open
        } else {
            page.more_is_open && stays
        };
    }
    page.more_is_open &= !view.more.is_empty();

    let banner = file.filter(|_| !view.has_audience).and_then(|file| {
        let advice = match file.shown {
            ShownVersion::LastGood if file.needs_explanation() => {
                t!("ui-last-good-but-unclear")
            }
            ShownVersion::LastGood => t!("ui-last-good"),
            ShownVersion::Partial => {
                t!("ui-partly-read")
            }
            ShownVersion::Nothing => t!("ui-not-read"),
        };
        Some(column().padding(16.0, 8.0).with(file_error_panel(file.error.as_ref()?, advice)))
    });
    let base =
        Element { keys: view.keys, ..column().fill_parent().with_all(banner).with(view.page) };
    let mut base = view
        .more
        .iter()
        .fold(base, |base, more| base.bind(more.keys.iter().copied(), more.action.clone()));
    let list = || more_list(view.more, view.tall, is_low && view.fits_low, &keys);
    let mut dialog = view.dialog.or_else(|| page.more_is_open.then(|| with_keys_of(&base, list())));
    let percent = save.settings().text_percent();
    sizes.resize((screen, window.size(), percent), &mut base, dialog.as_mut());
    let dismiss = dialog.as_ref().and_then(escape_action);
    let dialog = dialog.map(|dialog| {
        let veil = row().fill_parent().centered().padding(12.0, 12.0).fill(UiColour::Backdrop);
        veil.role(PointerRole::Barrier).with(dialog.shrink().role(PointerRole::Dialog))
    });

    let front = dialog.as_ref().unwrap_or(&base);
    let swipes = view.swipes.filter(|_| dialog.is_none());
    *keymap = PageKeymap { keys: keys_of(front), listens: view.wants_characters, swipes, dismiss };
    page.focus = last_focus.role_to_focus(front, keymap.is_menu());
    let base = base.when(dialog.is_some(), |base| base.accessible_as(AccessibleAs::Hidden));

    let (notices, size) =
        (if view.has_audience { Vec::new() } else { notices.visible() }, window.size() / scale.0);
    let notices = bubbles(
        &notices,
        &targets,
        size,
        scale.0 * window.scale_factor(),
        TextGrowth::to_percent(percent),
    );
    theme.set_if_neq(ActiveTheme(view.theme.unwrap_or(save.settings().theme)));
    page.root = column().fill_parent().with(base).with(notices).with_all(dialog);
    // Notices lie over a dialog, but keep their place in the tree when one opens.
    page.root.children[1].style.layer = 1;
    name_keys(&mut page.root, &keys);
    if is_phone {
        remove_wide_only(&mut page.root);
    }
}

/// What Escape does in a dialog. Its own buttons come before the keys that it borrows from the page.
fn escape_action(dialog: &Element) -> Option<Action> {
    keys_of(dialog).into_iter().find(|it| it.0 == key(KeyCode::Escape)).map(|it| it.1)
}

fn keys_of(front: &Element) -> Vec<(KeyChord, Action)> {
    let mut keys = Vec::new();
    front.visit(&mut |element| keys.extend(element.keys.iter().cloned()));
    keys.extend([
        (key(KeyCode::F11), Action::ToggleFullScreen),
        (ctrl('q'), Action::Quit),
        (ctrl('v'), Action::Paste),
    ]);
    for (way, [arrow, _]) in direction_keys() {
        keys.push((arrow.with_ctrl(), Action::Camera(CameraMove::PanStep(way))));
    }
    keys
}

/// Gives the "More" list the page's keys, except those that move the focus.
fn with_keys_of(page: &Element, list: Element) -> Element {
    let steers = |chord| direction_keys().any(|(_, chords)| chords.contains(&chord));
    let mut keys = Element::default();
    page.visit(&mut |it| keys.keys.extend(it.keys.iter().filter(|it| !steers(it.0)).cloned()));
    list.with(keys.node(|node| node.display = Display::None))
}

fn more_list(controls: Vec<Control>, tall: bool, low: bool, keys: &KeySettings) -> Element {
    // Nine rows fit the lowest window.
    let (columns, width, height) = match controls.len() {
        _ if low => (4.0, 170.0, 44.0),
        count => (
            if tall || count <= 18 { 2.0 } else { 3.0 },
            if tall { 175.0 } else { 270.0 },
            if count > 27 { 32.0 } else { 38.0 },
        ),
    };
    let has_a_board = controls.iter().any(|control| matches!(control.action, Action::Camera(_)));
    let lines =
        controls.into_iter().map(|control| control.list_row().width(width).height(height).clip());
    let close = text_control(t!("close"), Action::ToggleMoreList)
        .key(key(KeyCode::Escape))
        .key(key(KeyCode::Tab));
    let list = row().wrap().gap(6.0).width(columns * (width + 6.0)).with_all(lines);
    let pan = tip(t!("key-wheel"), t!("ui-wheel-tip", ctrl = keys.ctrl_prefix()));
    dialog(t!("more"))
        .with(list)
        .with(row().with_all(has_a_board.then_some(pan)).with(spacer()).with(close))
}

/// Replaces [`KEY_NAMES`] in texts with the names of keys, as the user has bound them.
fn name_keys(element: &mut Element, keys: &KeySettings) {
    if let (ElementContent::Text { text, .. }, [_, ..]) =
        (&mut element.style.content, &*element.names)
    {
        let names: Vec<_> = element.names.iter().map(|&chord| keys.name(chord)).collect();
        let is_word = names.iter().all(|name| name.chars().count() == 1);
        *text = text.replace(KEY_NAMES, &names.join(if is_word { "" } else { " " }));
    }
    element.children.iter_mut().for_each(|child| name_keys(child, keys));
}

fn remove_wide_only(element: &mut Element) {
    element.children.retain(|child| !child.wide_only);
    element.children.iter_mut().for_each(remove_wide_only);
}
