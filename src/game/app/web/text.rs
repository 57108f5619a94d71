//! What text needs of the page: fonts, an input method, and a voice for screen readers.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::PrimaryWindow;

use crate::game::kit::{ui::ComposedPage, web};
use crate::theme::MissingLetters;

pub(super) fn ask_for_fonts() {
    if let Some(MissingLetters(letters)) = MissingLetters::take_undrawn() {
        web::fetch_fonts(&String::from_iter(letters));
    }
}

/// An input method opens its list beside the field that has the focus.
pub(super) fn place_input_method(
    focus: Res<InputFocus>,
    fields: Query<(&ComputedNode, &UiGlobalTransform), With<EditableText>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut told: Local<Option<Rect>>,
) {
    let field = focus.get().and_then(|focused| fields.get(focused).ok());
    let size = window.physical_size().as_vec2();
    let now =
        field.map(|(node, at)| Rect::from_center_size(at.translation / size, node.size() / size));
    if std::mem::replace(&mut *told, now) != now {
        web::place_field(now.map(|it| vec![it.min.x, it.min.y, it.width(), it.height()]));
    }
}

/// A canvas tells a screen reader nothing, so the page says what has changed.
pub(super) fn announce(page: Res<ComposedPage>, mut told: Local<Vec<String>>) {
    let now = page.root.announcements();
    let news: Vec<_> = now.iter().filter(|it| !told.contains(it)).map(String::as_str).collect();
    if !news.is_empty() {
        web::announce(&news.join("\n"));
    }
    *told = now;
}
