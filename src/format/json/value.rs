//! A piece of a JSON text, parsed one layer at a time. It stays a slice of the text, so a message
//! can point at it, and a large grid is never held as a tree.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub(super) struct JsonValue<'a>(#[serde(borrow)] &'a RawValue);

/// An object's members, by their names in lower case.
#[derive(Default)]
pub(super) struct JsonObject<'a>(pub BTreeMap<String, JsonValue<'a>>);

impl<'a> JsonValue<'a> {
    pub(super) fn text(self) -> &'a str {
        self.0.get()
    }

    pub(super) fn get<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.text()).ok()
    }

    pub(super) fn items(self) -> Option<Vec<Self>> {
        self.text().starts_with('[').then(|| self.get())?
    }

    pub(super) fn object(self) -> Option<JsonObject<'a>> {
        let members: BTreeMap<String, Self> =
            self.text().starts_with('{').then(|| self.get())??;
        let members = members.into_iter().filter(|(_, value)| value.text() != "null");
        Some(JsonObject(members.map(|(name, value)| (name.to_lowercase(), value)).collect()))
    }

    /// A row or a column. One too large to hold is outside every maze.
    pub(super) fn index(self) -> Option<u16> {
        let number =
            self.text().trim_matches('"').parse::<f64>().ok().filter(|it| it.fract() == 0.0)?;
        Some(if number < 0.0 { u16::MAX } else { number as u16 })
    }
}

impl<'a> JsonObject<'a> {
    /// The first of these members that it has.
    pub(super) fn any(&self, names: &[&str]) -> Option<JsonValue<'a>> {
        names.iter().find_map(|name| self.0.get(*name).copied())
    }

    /// Its `row` and `col`, or its `y` and `x`.
    pub(super) fn place(&self) -> Option<(u16, u16)> {
        let row = self.any(&["row", "r", "y"])?.index()?;
        Some((row, self.any(&["col", "column", "c", "x"])?.index()?))
    }
}
