//! Typing: the header's fields, and the name of a file.

use super::{Editor, Sheet};
use crate::maze::Header;

const LONGEST: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
    Hint,
    Id,
    Breaches,
}

impl Field {
    pub const ALL: [Self; 5] = [Self::Title, Self::Author, Self::Hint, Self::Id, Self::Breaches];

    pub fn name(self) -> &'static str {
        [
            "Title",
            "Author",
            "Hint",
            "Id (keeps progress when the file is renamed)",
            "Breaches (in a Race)",
        ][self as usize]
    }

    pub fn get(self, header: &Header) -> String {
        let breaches = (header.breaches > 0).then(|| header.breaches.to_string());
        [&header.title, &header.author, &header.hint, &header.id, &breaches][self as usize]
            .clone()
            .unwrap_or_default()
    }

    /// Breaches take only what is a number.
    fn set(self, header: &mut Header, value: &str) {
        let words = (!value.is_empty()).then(|| value.to_owned());
        match self {
            Self::Title => header.title = words,
            Self::Author => header.author = words,
            Self::Hint => header.hint = words,
            Self::Id => header.id = words,
            Self::Breaches => {
                header.breaches = format!("0{value}").parse().unwrap_or(header.breaches);
            }
        }
    }
}

impl Editor {
    /// Adds to the field that is being typed in, and says whether there is one.
    pub fn type_in(&mut self, words: &str) -> bool {
        self.retype(|value| {
            let room = LONGEST.saturating_sub(value.chars().count());
            value.extend(words.chars().filter(|letter| !letter.is_control()).take(room));
        })
    }

    #[cfg(target_family = "wasm")]
    pub(super) fn ask(&mut self) {
        let label =
            if let Some(Sheet::Details(field)) = self.sheet { field.name() } else { "Name" };
        let mut answer = None;
        self.retype(|value| {
            answer = crate::game::web::ask(label, value).inspect(|_| value.clear())
        });
        self.type_in(&answer.unwrap_or_default());
    }

    pub(super) fn retype(&mut self, change: impl FnOnce(&mut String)) -> bool {
        match &mut self.sheet {
            Some(Sheet::SaveAs(name)) => change(name),
            Some(Sheet::Details(field)) => {
                let mut header = self.document.level().header.clone();
                let mut value = field.get(&header);
                change(&mut value);
                field.set(&mut header, value.trim_start());
                self.document.set_header(header);
            }
            _ => return false,
        }
        true
    }

    /// Leaving a field ends its edit.
    pub(super) fn show(&mut self, sheet: Option<Sheet>) {
        if matches!(self.sheet, Some(Sheet::Details(_))) {
            self.retype(|value| value.truncate(value.trim_end().len()));
        }
        self.change(|_| ());
        self.sheet = sheet;
    }
}
