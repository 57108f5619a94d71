//! Text fields. Bevy's `EditableText` holds the text, with its caret, selection and input method.

use std::time::Duration;

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, FontCx, LayoutCx, TextEdit};
use bevy::ui::picking_backend::UiPickingSettings;

use crate::game::kit::action::Action;

pub(super) fn plugin(app: &mut App) {
    // Bevy's picking places a field's caret, and nothing else: any other node would block it.
    app.insert_resource(UiPickingSettings { require_markers: true });
}

/// A field as a page describes it. On the entity, `text` is what the screen last knew it to hold.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct TextField {
    /// Tells a page's fields apart.
    pub id: usize,
    pub label: String,
    pub text: String,
    /// It takes only digits, and no more than a `u32` holds.
    pub is_number: bool,
}

impl TextField {
    fn longest(&self) -> usize {
        if self.is_number { 9 } else { 400 }
    }

    fn filter(&self) -> fn(char) -> bool {
        if self.is_number { |it| it.is_ascii_digit() } else { |it| !it.is_control() }
    }

    /// Whether this text is just the screen's tidied form of `typed`. The field must then be left
    /// alone, or the user would lose the space before the next word, or a leading zero.
    fn agrees_with(&self, typed: &str) -> bool {
        if self.is_number {
            typed.trim_start_matches('0') == self.text
        } else {
            typed.trim() == self.text.trim()
        }
    }

    pub(super) fn mount(self, mut entity: EntityWorldMut) {
        if let Some(mut editable) = entity.get_mut::<EditableText>() {
            if self.agrees_with(&editable.value().to_string()) {
                return;
            }
            editable.editor_mut().set_text(&self.text);
            editable.queue_edit(TextEdit::TextEnd(false));
        } else {
            let editable = EditableText {
                max_characters: Some(self.longest()),
                cursor_width: 0.14,
                // A caret that blinked would keep the window from sleeping.
                cursor_blink_period: Duration::MAX,
                ..EditableText::new(&self.text)
            };
            entity.insert((editable, EditableTextFilter::new(self.filter()), Pickable::default()));
        }
        entity.insert(self);
    }
}

/// Edits fields at once, so that what is typed reaches the screen before the key that follows it.
#[derive(SystemParam)]
pub(crate) struct TextFieldEditor<'w, 's> {
    all: Query<'w, 's, (&'static mut TextField, &'static mut EditableText)>,
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
    clipboard: ResMut<'w, Clipboard>,
}

impl TextFieldEditor<'_, '_> {
    pub(crate) fn edit(&mut self, entity: Entity, edit: TextEdit) {
        let Ok((field, mut editable)) = self.all.get_mut(entity) else { return };
        editable.queue_edit(edit);
        let Self { fonts, layouts, clipboard, .. } = self;
        editable.apply_pending_edits(fonts, &mut layouts.0, clipboard, field.filter());
    }

    /// Takes as much of a text as the field allows, where Bevy would refuse it all.
    pub(crate) fn insert(&mut self, entity: Entity, text: &str) {
        let Ok((field, editable)) = self.all.get(entity) else { return };
        let replaced = editable.editor().selected_text().map_or(0, |it| it.chars().count());
        let room = (field.longest() + replaced).saturating_sub(editable.value().chars().count());
        let text: String = text.chars().filter(|&it| field.filter()(it)).take(room).collect();
        if !text.is_empty() {
            self.edit(entity, TextEdit::Insert(text.into()));
        }
    }

    pub(crate) fn selection(&self, entity: Entity) -> Option<String> {
        self.all.get(entity).ok()?.1.editor().selected_text().map(String::from)
    }

    /// Whether an input method is in mid-word, and so owns the keys.
    pub(crate) fn is_composing(&self) -> bool {
        self.all.iter().any(|(_, editable)| editable.is_composing())
    }

    /// Whether Bevy has edits yet to apply in this frame, from a pointer.
    pub(crate) fn are_busy(&self) -> bool {
        self.all.iter().any(|(_, editable)| !editable.pending_edits.is_empty())
    }

    /// An action for each field whose text the screen does not know yet.
    pub(crate) fn changes(&mut self) -> impl Iterator<Item = Action> {
        self.all.iter_mut().filter_map(|(mut field, editable)| {
            let text = editable.value().to_string();
            (text != field.text).then(|| {
                field.text.clone_from(&text);
                Action::SetFieldText(field.id, text)
            })
        })
    }

    /// A canvas cannot bring up a phone's keyboard, so the page asks for the text.
    #[cfg(target_family = "wasm")]
    pub(crate) fn ask(&mut self, entity: Entity) {
        let Ok((field, _)) = self.all.get(entity) else { return };
        if let Some(text) = crate::game::kit::web::ask(&field.label, &field.text) {
            self.edit(entity, TextEdit::SelectAll);
            self.edit(entity, TextEdit::Delete);
            self.insert(entity, &text);
        }
    }
}
