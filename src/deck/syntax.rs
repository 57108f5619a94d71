//! A deck as its file spells it.

use std::{fmt::Display, ops::Range, path::Path, str::FromStr};

use serde::{Deserialize, Deserializer, de::Error};
use toml::Spanned;

use super::PausePoint;
use super::caption::CaptionCondition;
use crate::drawing::GraphOverlay;
use crate::format::{Diagnostic, ReadAs, graph::GraphFormat};
use crate::lesson::ExerciseTask;
use crate::maze::{Size, generate::MazeKind};
use crate::search::{CellNumbers, Estimate, SearchOrder, StopRule};
use crate::theme::Theme;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DeckTable {
    pub title: Option<String>,
    pub theme: Option<FromText<Theme>>,
    pub site: Option<String>,
    pub course: Option<bool>,
    #[serde(default)]
    pub scene: Vec<Spanned<SceneTable>>,
    #[serde(default)]
    pub files: Vec<Spanned<FileTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[files]] table")]
pub(super) struct FileTable {
    pub name: String,
    pub base64: String,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected true, or an address in quotes")]
pub(super) enum QrValue {
    Switch(bool),
    Address(String),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [[scene]] table")]
#[expect(clippy::struct_excessive_bools, reason = "they are the file's switches")]
pub(super) struct SceneTable {
    pub title: String,
    pub caption: Option<Spanned<String>>,
    pub when: Option<Spanned<FromText<CaptionCondition>>>,
    pub otherwise: Option<Spanned<String>>,
    pub cover: bool,
    pub text: Option<Spanned<String>>,
    pub stepwise: Option<bool>,
    pub qr: Option<Spanned<QrValue>>,
    pub notes: String,
    pub play: bool,
    pub maze: Option<Spanned<String>>,
    pub graph: Option<Spanned<String>>,
    pub format: Option<FromText<GraphFormat>>,
    pub directed: bool,
    pub file: Option<Spanned<String>>,
    pub generate: Option<Spanned<GenerateTable>>,
    pub start: Option<Spanned<String>>,
    pub goal: Option<Spanned<String>>,
    pub legend: Vec<Spanned<String>>,
    pub read_as: Vec<FromText<ReadAs>>,
    pub algorithms: Vec<Spanned<String>>,
    pub order: Option<FromText<SearchOrder>>,
    pub stop: Option<FromText<StopRule>>,
    pub estimate: Option<FromText<Estimate>>,
    pub exercise: Option<Spanned<FromText<ExerciseTask>>>,
    pub panels: Vec<Spanned<String>>,
    pub numbers: Option<FromText<CellNumbers>>,
    pub arrows: bool,
    pub hide_route: bool,
    pub heat: bool,
    pub overlay: Option<Spanned<FromText<GraphOverlay>>>,
    pub speed: Option<Spanned<f64>>,
    pub pauses: Vec<PauseTable>,
}

impl SceneTable {
    /// Whether, having no maze of its own, it shows the one before. A slide of words does not.
    pub(super) fn keeps_the_maze(&self) -> bool {
        self.needs_a_maze()
            || !self.cover
                && self.text.is_none()
                && !matches!(self.qr.as_ref().map(Spanned::get_ref), Some(QrValue::Address(_)))
    }

    pub(super) fn needs_a_maze(&self) -> bool {
        !self.algorithms.is_empty()
            || self.exercise.is_some()
            || self.play
            || self.start.is_some()
            || self.goal.is_some()
    }
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"a table such as { kind = "prim", size = "13x17", seed = 1 }"#
)]
pub(super) struct GenerateTable {
    pub kind: FromText<MazeKind>,
    pub size: FromText<Size>,
    #[serde(default)]
    pub seed: u64,
    /// In percent of the floor.
    #[serde(default)]
    pub mud: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a table such as { at = "ring 2", caption = "…" }"#)]
pub(super) struct PauseTable {
    pub at: Spanned<FromText<PausePoint>>,
    pub caption: Option<Spanned<String>>,
    pub when: Option<Spanned<FromText<CaptionCondition>>>,
    pub otherwise: Option<Spanned<String>>,
    #[serde(default)]
    pub notes: String,
    pub melt: Option<Spanned<bool>>,
}

/// A value that is written as a string, as it is on the command line.
pub(super) struct FromText<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for FromText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.trim().parse().map(Self).map_err(D::Error::custom)
    }
}

/// The deck's file, for messages that point into it.
#[derive(Clone, Copy)]
pub(super) struct DeckSource<'a> {
    pub name: &'a Path,
    pub text: &'a str,
}

impl DeckSource<'_> {
    pub(crate) fn parse(self) -> Result<DeckTable, Diagnostic> {
        toml::from_str(self.text)
            .map_err(|error| self.error(error.span().unwrap_or_default(), error.message()))
    }

    /// At a part of a string, or else at its start.
    pub(crate) fn error_in(
        self,
        text: &Spanned<String>,
        part: &str,
        message: impl Display,
    ) -> Diagnostic {
        let span = text.span();
        let into = self.text[span.clone()].find(part).unwrap_or_default();
        self.error(span.start + into..span.end, message)
    }

    pub(crate) fn error(self, span: Range<usize>, message: impl Display) -> Diagnostic {
        Diagnostic::in_file(self.name, message).at_offset(self.text, span.start)
    }
}
