//! What a user can say about a file, to pick one of the ways to read it.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Legend, LegendEntry, ReadOptions, SymbolRole};
use crate::{maze::Cell, words};

/// A value of `--read-as`.
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadAs {
    /// The format's own rules count wherever no other flag says otherwise.
    Literal,
    /// The spaces that all rows begin with are no cells.
    Unindented,
    /// The spaces after the end of the longest row are no cells.
    Trimmed,
    /// A spreadsheet's empty outer rows and columns are floor, and a Tiled layer is kept whole.
    Untrimmed,
    /// The spaces between the tiles are no cells.
    Spaced,
    /// Empty lines are no rows.
    NoEmptyLines,
    /// The first line numbers the columns.
    Heading,
    /// The first line is a row.
    NoTitle,
    /// The size gives the columns first.
    ColsRows,
    /// A picture is cut into the grid that fits it best, however poorly.
    BestFit,
    /// Each pixel of a picture is a cell.
    Pixels,
}

/// The part of [`ReadOptions`] that picks a reading.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReadFlags {
    pub read_as: Vec<ReadAs>,
    pub legend: Legend,
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
}

impl ReadFlags {
    pub(crate) fn legend<S: ToString>(meanings: impl IntoIterator<Item = (S, SymbolRole)>) -> Self {
        let meaning =
            |(symbol, role): (S, SymbolRole)| LegendEntry { symbol: symbol.to_string(), role };
        Self { legend: meanings.into_iter().map(meaning).collect(), ..Self::default() }
    }

    pub(crate) fn ends(start: Option<Cell>, goal: Option<Cell>) -> Self {
        Self { start, goal, ..Self::default() }
    }

    /// Merges two sets of flags. Where both set the same thing, `later` counts.
    #[must_use]
    pub(crate) fn merged_with(mut self, later: &Self) -> Self {
        let new: Vec<_> = later.read_as.iter().filter(|it| !self.read_as.contains(it)).collect();
        self.read_as.extend(new);
        later.legend.entries().iter().for_each(|it| self.legend.set(it.clone()));
        Self { start: later.start.or(self.start), goal: later.goal.or(self.goal), ..self }
    }

    pub(super) fn includes(&self, other: &Self) -> bool {
        self.clone().merged_with(other) == *self
    }

    /// The flags, written as the keys of a deck's scene.
    pub(super) fn to_scene_keys(&self) -> String {
        let list = |key: &str, values: Vec<String>| {
            (!values.is_empty()).then(|| format!("{key} = {}", serde_json::json!(values)))
        };
        let keys = [
            list("read_as", self.read_as.iter().map(ReadAs::to_string).collect()),
            list("legend", self.legend.entries().iter().map(LegendEntry::to_string).collect()),
            self.start.map(|cell| format!("start = \"{cell}\"")),
            self.goal.map(|cell| format!("goal = \"{cell}\"")),
        ];
        words::all_of(keys.into_iter().flatten())
    }
}

impl From<ReadAs> for ReadFlags {
    fn from(way: ReadAs) -> Self {
        Self { read_as: vec![way], ..Self::default() }
    }
}

/// The flags, quoted so that they can be pasted into a shell.
impl fmt::Display for ReadFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ways = self.read_as.iter().map(|way| format!("--read-as {way}"));
        let legend = self.legend.entries().iter().map(|it| legend_flag(&it.symbol, it.role));
        let ends = [("start", self.start), ("goal", self.goal)];
        let ends = ends.into_iter().filter_map(|(flag, cell)| Some(format!("--{flag} {}", cell?)));
        f.write_str(&ways.chain(legend).chain(ends).collect::<Vec<_>>().join(" "))
    }
}

pub(super) fn legend_flag(symbol: &str, role: impl fmt::Display) -> String {
    // After a space, a `-` would begin another flag.
    let joint = if symbol.starts_with('-') { '=' } else { ' ' };
    if symbol.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.')) {
        format!("--legend{joint}{symbol}={role}")
    } else if symbol.contains(['"', '$', '`', '\\', '!']) {
        format!("--legend{joint}'{}={role}'", symbol.replace('\'', r"'\''"))
    } else {
        // Double quotes also work on Windows.
        format!("--legend{joint}\"{symbol}={role}\"")
    }
}

impl ReadOptions {
    pub(crate) fn flags(&self) -> ReadFlags {
        let Self { read_as, legend, start, goal, .. } = self.clone();
        ReadFlags { read_as, legend, start, goal }
    }

    #[must_use]
    pub(crate) fn with(&self, more: &ReadFlags) -> Self {
        let ReadFlags { read_as, legend, start, goal } = self.flags().merged_with(more);
        Self { start, goal, legend, read_as, ..self.clone() }
    }

    pub(super) fn gives_both_ends(&self) -> bool {
        self.start.is_some() && self.goal.is_some()
    }

    pub(super) fn reads_as(&self, way: ReadAs) -> bool {
        self.read_as.contains(&way)
    }
}
