//! A tab for each screen, and a button for each of its shortcuts.

use super::{Command, KeysScreen};
use crate::game::kit::{keys::KeySettings, prelude::*};

pub(super) fn show(
    screen: TopScreen<&KeysScreen>,
    mut view: ResMut<ScreenView>,
    keys: Res<KeySettings>,
) {
    let Some(group) = keys.groups.get(screen.group).or(keys.groups.first()) else { return };
    let (tall, columns) = (view.tall, if view.tall { 2 } else { 3 });
    view.set_window_title(t!("keys-title"), &in_english(|| group.name.into()));
    let tabs = keys.groups.iter().enumerate().map(|(index, it)| {
        let tab =
            text_control(it.name, Command::ShowGroup(index)).highlighted(it.name == group.name);
        tab.blank_button()
            .with(tab.label(if tall { 11.0 } else { 14.0 }))
            .padding(0.0, 0.0)
            .grow()
            .max_width(150.0)
            .when(it.name == group.name && screen.chosen.is_none(), Element::focus_first)
    });
    let lists = group.shortcuts.chunks(group.shortcuts.len().div_ceil(columns)).map(|shortcuts| {
        let line =
            |&it| line(it, &keys, tall).when(screen.chosen == Some(it), Element::focus_first);
        column().grow().gap(6.0).with_all(shortcuts.iter().map(line))
    });
    let lists = row().gap(if tall { 6.0 } else { 14.0 }).stretch().with_all(lists);
    let reset = control(Icon::Restart, t!("keys-reset"), Command::Reset);
    let fixed = t!("keys-fixed", ctrl = keys.ctrl_prefix());
    let foot = row()
        .gap(12.0)
        .with(text(fixed, 13.0).muted().grow())
        .with(reset.enabled(!keys.bindings.is_default()));
    view.page = page()
        .with(header(Action::Back, t!("keys-title"), t!("keys-how")))
        .with(row().centered().gap(if tall { 3.0 } else { 6.0 }).with_all(tabs))
        .with(column().grow().padding(if tall { 0.0 } else { 24.0 }, 10.0).with(lists))
        .with(foot);
    view.wants_characters = screen.is_asking;
    view.dialog = screen.chosen.filter(|_| screen.is_asking).map(|shortcut| {
        dialog(shortcut.label)
            .width(400.0)
            .with(text(t!("keys-press"), 15.0))
            .with(text_control(t!("cancel"), Command::Cancel).key(key(KeyCode::Escape)))
    });
}

fn line(shortcut: Shortcut, keys: &KeySettings, tall: bool) -> Element {
    let name = keys.name(shortcut);
    let is_default = keys.bindings.key_of(shortcut) == shortcut.default_key;
    let ink = if is_default { UiColour::Text } else { UiColour::Accent };
    let control = text_control(shortcut.label, Command::AskForKey(shortcut));
    let cap = row().centered().padding(8.0, 0.0).height(26.0).round(6.0).fill(UiColour::Panel);
    let cap = cap.node(|node| node.min_width = px(28));
    control
        .blank_button()
        .height(if tall { 38.0 } else { 44.0 })
        .button(format!("{}: {name}", shortcut.label), control.action.clone())
        .with(control.label(if tall { 13.0 } else { 15.0 }))
        .with(spacer())
        .with(cap.with(text(name, 14.0).bold().colour(ink).one_line()))
}
