//! The editor's text fields: those of the level's header, and the name of a file.

use strum::VariantArray;

use super::{Editor, EditorDialog};
use crate::game::kit::ui::TextField;
use crate::library::saving::SaveQuestion;
use crate::maze::{LevelHeader, MudCost};

/// The id of the field for a tile's name. It follows the header's fields and the file's name.
pub(super) const TILE_NAME_FIELD: usize = HeaderField::VARIANTS.len() + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum HeaderField {
    Title,
    Author,
    Hint,
    Id,
    Breaches,
    Walls,
    Mud,
}

impl HeaderField {
    pub(crate) fn to_field(self, header: &LevelHeader) -> TextField {
        let [breaches, walls] =
            [header.breaches, header.walls].map(|it| (it > 0).then(|| it.to_string()));
        let mud = (header.mud != MudCost::default()).then(|| header.mud.to_string());
        let (label, text) = match self {
            Self::Title => (t!("editor-field-title"), &header.title),
            Self::Author => (t!("editor-field-author"), &header.author),
            Self::Hint => (t!("hint"), &header.hint),
            Self::Id => (t!("editor-field-id"), &header.id),
            Self::Breaches => (t!("editor-field-breaches"), &breaches),
            Self::Walls => (t!("editor-field-walls"), &walls),
            Self::Mud => (t!("editor-field-mud"), &mud),
        };
        let is_number = matches!(self, Self::Breaches | Self::Walls | Self::Mud);
        TextField { id: self as usize, label, text: text.clone().unwrap_or_default(), is_number }
    }

    fn set(self, header: &mut LevelHeader, text: &str) {
        let words = (!text.is_empty()).then(|| text.to_owned());
        match self {
            Self::Title => header.title = words,
            Self::Author => header.author = words,
            Self::Hint => header.hint = words,
            Self::Id => header.id = words,
            Self::Breaches => header.breaches = text.parse().unwrap_or_default(),
            Self::Mud => header.mud = text.parse().unwrap_or_default(),
            Self::Walls => header.walls = text.parse().unwrap_or_default(),
        }
    }
}

pub(crate) fn name_field(name: &str) -> TextField {
    TextField {
        id: HeaderField::VARIANTS.len(),
        label: t!("editor-field-name"),
        text: name.into(),
        is_number: false,
    }
}

impl Editor {
    pub(super) fn set_field(&mut self, id: usize, text: &str) {
        let Some(&field) = HeaderField::VARIANTS.get(id) else {
            return self.saving.ask(SaveQuestion::Name(text.into()));
        };
        // All that is typed into one field is one edit.
        if self.dialog != Some(EditorDialog::Details(field)) {
            self.set_dialog(Some(EditorDialog::Details(field)));
        }
        let mut header = self.document.level().header.clone();
        field.set(&mut header, text.trim());
        self.document.set_header(header);
        self.note_edits();
    }
}
