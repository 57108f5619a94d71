//! All that the user has chosen, and how the choices of two windows or two devices come together.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Bindings, ScreenShortcuts};
use crate::theme::Theme;

/// To add a setting, give it a field here and a default below. It is then saved, merged between
/// windows and carried by backups; `game/screens/title/view.rs` shows it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Theme,
    /// From 0 to 10.
    pub volume: u8,
    /// From 0 to 10.
    pub music: u8,
    pub reduced_motion: bool,
    pub fog: bool,
    /// In percent. A file may hold any number, so it is read through [`Self::text_percent`].
    pub text_size: u8,
}

impl Settings {
    pub(crate) fn text_percent(self) -> u8 {
        self.text_size.clamp(100, 200)
    }

    /// After the largest comes the smallest.
    pub(crate) fn enlarge_text(&mut self) {
        self.text_size = Some(self.text_percent() + 25).filter(|&it| it <= 200).unwrap_or(100);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            volume: 6,
            music: 5,
            reduced_motion: false,
            fog: false,
            text_size: 100,
        }
    }
}

/// The settings, with the choices that are more than one plain value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    pub settings: Settings,
    #[serde(skip_serializing_if = "Bindings::is_default")]
    pub keys: Bindings,
    /// The address of the game on the web, for share links.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// A language's tag. With none, the game follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Preferences {
    /// Makes the changes that lead from `before` to `after`, and leaves the rest as it is.
    pub(super) fn apply_changes(&mut self, before: &Self, after: &Self) {
        let (mut own, old) = (self.by_name(), before.by_name());
        own.extend(after.by_name().into_iter().filter(|(name, value)| old[name] != *value));
        self.set_by_name(own);
        if before.keys != after.keys {
            self.keys = after.keys.clone();
        }
    }

    /// Takes each choice of another device that has not been made here. Returns the names of those
    /// that were made here in another way, and so stay.
    pub(super) fn merge_from(&mut self, other: &Self, screens: &[ScreenShortcuts]) -> Vec<String> {
        let (mut own, usual, mut kept) = (self.by_name(), Self::default().by_name(), Vec::new());
        for (name, value) in other.by_name() {
            if own[&name] == usual[&name] {
                own[&name] = value;
            } else if value != usual[&name] && value != own[&name] {
                kept.push(name.replace('_', " "));
            }
        }
        self.set_by_name(own);
        kept.extend((!self.keys.merge_from(&other.keys, screens)).then(|| "keys".into()));
        kept
    }

    /// All but the keys, which depend on one another. A new setting needs no line here.
    fn by_name(&self) -> Map<String, Value> {
        let Ok(Value::Object(mut all)) = serde_json::to_value(self.settings) else {
            return Map::new();
        };
        all.insert("site".into(), self.site.clone().into());
        all.insert("language".into(), self.language.clone().into());
        all
    }

    fn set_by_name(&mut self, all: Map<String, Value>) {
        let text = |name| all.get(name).and_then(Value::as_str).map(String::from);
        (self.site, self.language) = (text("site"), text("language"));
        self.settings = Settings::deserialize(all).unwrap_or(self.settings);
    }
}
