//! A deck as its file spells it.

use std::{fmt::Display, ops::Range, path::Path, str::FromStr};

use serde::{Deserialize, Deserializer, de::Error};
use toml::Spanned;

use super::{Moment, Numbers};
use crate::{
    format::Diagnostic,
    lesson::Task,
    maze::{Cell, Order, Size, generate::Kind},
    search::Stop,
    theme::Theme,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DeckTable {
    pub title: Option<String>,
    pub theme: Option<Parsed<Theme>>,
    #[serde(default)]
    pub scene: Vec<Spanned<SceneTable>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [[scene]] table")]
pub(super) struct SceneTable {
    pub title: String,
    pub caption: Option<Spanned<String>>,
    pub maze: Option<Spanned<String>>,
    pub file: Option<Spanned<String>>,
    pub generate: Option<Spanned<Recipe>>,
    pub start: Option<Spanned<Parsed<Cell>>>,
    pub goal: Option<Spanned<Parsed<Cell>>>,
    pub algorithms: Vec<Spanned<String>>,
    pub order: Option<Parsed<Order>>,
    pub stop: Option<Parsed<Stop>>,
    pub exercise: Option<Spanned<Parsed<Task>>>,
    pub panels: Vec<Spanned<String>>,
    pub numbers: Option<Parsed<Numbers>>,
    pub arrows: bool,
    pub heat: bool,
    pub speed: Option<Spanned<f32>>,
    pub pauses: Vec<PauseTable>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"a table such as { kind = "prim", size = "13x17", seed = 1 }"#
)]
pub(super) struct Recipe {
    pub kind: Parsed<Kind>,
    pub size: Parsed<Size>,
    #[serde(default)]
    pub seed: u64,
    /// In percent of the floor.
    #[serde(default)]
    pub mud: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table such as { at = "ring 2", caption = "…" }"#)]
pub(super) struct PauseTable {
    pub at: Spanned<Parsed<Moment>>,
    pub caption: Option<Spanned<String>>,
}

/// A value that is written as a string, as it is on the command line.
pub(super) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.trim().parse().map(Self).map_err(D::Error::custom)
    }
}

/// The deck's file, for messages that point into it.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub name: &'a Path,
    pub text: &'a str,
}

impl Source<'_> {
    pub(crate) fn parse(self) -> Result<DeckTable, Diagnostic> {
        toml::from_str(self.text)
            .map_err(|error| self.error(error.span().unwrap_or_default(), error.message()))
    }

    pub(crate) fn error(self, span: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.name.display().to_string(), message).at_offset(self.text, span.start)
    }
}
