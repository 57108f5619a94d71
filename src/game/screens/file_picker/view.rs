//! A folder's files, in columns.

use std::path::PathBuf;

use super::{Command, FilePicker, ROWS_PER_COLUMN};
use crate::files::{self, is_zip_path};
use crate::game::kit::prelude::*;

pub(super) fn show(
    picker: TopScreen<&FilePicker>,
    mut view: ResMut<ScreenView>,
    folders: Res<AsResource<GameFolders>>,
) {
    let (tall, folder) = (view.tall, &picker.folder);
    view.set_window_title(t!("open-title"), &Location::Disk(folder.clone()).file_name());
    let go = |icon, label, path: Option<PathBuf>| {
        let path = path.filter(|path| files::is_folder(path));
        control(icon, label, Command::Go(path.clone().unwrap_or_else(|| folder.clone())))
            .enabled(path.is_some())
    };
    let places = [
        go(Icon::Undo, t!("open-up"), folder.parent().map(PathBuf::from))
            .key(key(KeyCode::Backspace)),
        go(Icon::Folder, t!("open-home"), std::env::home_dir()),
        go(Icon::Folder, t!("open-downloads"), Some(folders.downloads.clone())),
        go(Icon::Folder, t!("open-my-packs"), Some(folders.user_packs())),
        control(Icon::Keyboard, t!("open-type-path"), Command::AskForPath)
            .key(letter('/'))
            .key(ctrl('l')),
    ];

    let columns = if tall { 1 } else { 3 };
    let page_length = columns * ROWS_PER_COLUMN;
    let shown: Vec<_> = picker.entries.iter().skip(picker.first).take(page_length).collect();
    let line = |index: usize| {
        let (is_folder, entry) = shown.get(index)?;
        let icon = match entry.path() {
            _ if *is_folder => Icon::Folder,
            path if is_zip_path(path) => Icon::Rectangle,
            _ if entry.is_deck() => Icon::Screen,
            _ => Icon::Wall,
        };
        let entry =
            control(icon, shorten(&entry.file_name(), 30), Command::Go(entry.path().into()));
        Some(entry.list_row().fill(UiColour::Panel).clip().when(index == 0, Element::focus_first))
    };
    let list = |across| {
        let indices = (across * ROWS_PER_COLUMN..).take(ROWS_PER_COLUMN);
        column().grow().gap(4.0).with_all(indices.filter_map(line))
    };
    let middle = if shown.is_empty() {
        row().grow().centered().with(text(t!("open-empty"), 16.0).muted())
    } else {
        row().grow().stretch().gap(8.0).with_all((0..columns).map(list))
    };

    let turns = [
        control(Icon::Left, t!("open-previous"), Command::TurnPage(-(page_length as isize)))
            .key(key(KeyCode::PageUp))
            .enabled(picker.first > 0),
        control(Icon::Right, t!("open-next"), Command::TurnPage(page_length as isize))
            .key(key(KeyCode::PageDown))
            .enabled(picker.first + shown.len() < picker.entries.len()),
    ];
    let whole = control(Icon::Check, t!("open-this-folder"), Command::ChooseFolder).key(ctrl('o'));
    view.page = page()
        .with(header(Action::Back, t!("open-title"), folder.display().to_string()))
        .with(row().wrap().gap(6.0).with_all(places))
        .with(middle)
        .with(row().gap(8.0).with(whole).with(spacer()).with_all(turns));
    view.dialog = picker.typed.clone().map(|text| {
        let go = text_control(t!("open-go"), Command::GoToTyped)
            .key(key(KeyCode::Enter))
            .highlighted(true);
        dialog(t!("open-type-path"))
            .width(520.0)
            .with(text_field(TextField { id: 0, label: t!("open-path"), text, is_number: false }))
            .with(dialog_buttons([
                text_control(t!("cancel"), Command::Cancel).key(key(KeyCode::Escape)),
                go,
            ]))
    });
}
