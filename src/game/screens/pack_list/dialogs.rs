//! The list's dialogs.

use super::command::{Command, LevelHandle, PackChange};
use crate::{game::kit::prelude::*, library::pack_edit::PackDetails};

/// An open dialog, with what has been typed into it so far.
pub(super) enum PackDialog {
    Name {
        level: LevelHandle,
        name: String,
    },
    Details {
        is_new: bool,
        fields: PackDetails,
    },
    /// While it is open, a file that is chosen, dropped or pasted joins the pack.
    Add,
    EmptyBin,
}

impl PackDialog {
    pub(super) fn rename(entry: &LevelEntry) -> Self {
        Self::Name { level: LevelHandle::new(entry), name: entry.name() }
    }

    pub(super) fn edit_details(Pack { title, manifest, .. }: &Pack) -> Self {
        let [author, description] =
            [&manifest.author, &manifest.description].map(|it| it.clone().unwrap_or_default());
        Self::Details { is_new: false, fields: [title.clone(), author, description] }
    }

    pub(super) fn set_field(&mut self, field: usize, typed: &str) {
        match self {
            Self::Name { name, .. } => typed.clone_into(name),
            Self::Details { fields, .. } if field < fields.len() => fields[field] = typed.into(),
            _ => {}
        }
    }

    pub(super) fn view(&self) -> Element {
        let cancel = text_control(t!("cancel"), Command::Cancel).key(key(KeyCode::Escape));
        let confirm = |label| {
            text_control(label, PackChange::Confirm).key(key(KeyCode::Enter)).highlighted(true)
        };
        let field = |id, label, text: &str| {
            text_field(TextField { id, label, text: text.into(), is_number: false })
        };
        match self {
            Self::Name { name, .. } => dialog(t!("packs-rename"))
                .with(field(0, t!("packs-field-name"), name))
                .with(dialog_buttons([cancel, confirm(t!("packs-rename"))])),
            Self::Details { is_new, fields } => {
                let labelled = |(id, label): (usize, String)| {
                    let field = field(id, label.clone(), &fields[id]);
                    column().gap(3.0).with(text(label, 12.0).muted()).with(field)
                };
                let (title, verb) = if *is_new {
                    (t!("packs-new-pack"), t!("packs-make"))
                } else {
                    (t!("packs-about-pack"), t!("packs-save"))
                };
                dialog(title)
                    .with_all(
                        [
                            (0, t!("packs-field-title")),
                            (1, t!("packs-field-author")),
                            (2, t!("packs-field-description")),
                        ]
                        .map(labelled),
                    )
                    .with(dialog_buttons([cancel, confirm(verb)]))
            }
            Self::EmptyBin => {
                let warning = t!("packs-gone-for-good");
                let choices = [
                    cancel.highlighted(true),
                    text_control(t!("packs-empty-it"), PackChange::Confirm),
                ];
                dialog(t!("packs-ask-empty-bin"))
                    .with(text(warning, 15.0))
                    .with(dialog_buttons(choices))
            }
            Self::Add => {
                let ways = [
                    control(Icon::Pencil, t!("packs-draw"), Command::NewLevel).key(letter('n')),
                    control(Icon::Folder, t!("packs-choose-file"), Action::OpenFile).key(ctrl('o')),
                    control(Icon::Copy, t!("packs-paste"), Action::Paste).key(ctrl('v')),
                ];
                let tip = text(t!("packs-drop"), 13.0).muted();
                dialog(t!("packs-add-level"))
                    .with_all(ways.map(Control::list_row))
                    .with(tip)
                    .with(dialog_buttons([cancel]))
            }
        }
        .width(420.0)
    }
}
