//! A legend says what the symbols of a file mean, where they are not the format's usual ones.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::LegendEntryError;
use crate::words;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
/// What a legend can say that a symbol stands for.
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
pub(crate) enum SymbolRole {
    Wall,
    Floor,
    Start,
    Hostage,
    Mud,
}

/// One `SYMBOL=ROLE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LegendEntry {
    pub symbol: String,
    pub role: SymbolRole,
}

impl FromStr for LegendEntry {
    type Err = LegendEntryError;

    fn from_str(text: &str) -> Result<Self, LegendEntryError> {
        let halves = text.rsplit_once('=').filter(|(symbol, _)| !symbol.is_empty());
        let (symbol, role) = halves.ok_or(LegendEntryError::NotAnEntry)?;
        let role =
            role.trim().parse().map_err(|why| LegendEntryError::UnknownRole(role.into(), why))?;
        Ok(Self { symbol: symbol.into(), role })
    }
}

impl fmt::Display for LegendEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.symbol, self.role)
    }
}

/// Meanings that override the usual ones. Of two for one symbol, the later counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Legend(Vec<LegendEntry>);

impl Legend {
    /// From the values of `--legend`.
    ///
    /// # Errors
    /// If one is no `SYMBOL=ROLE`.
    pub fn parse(
        texts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, LegendEntryError> {
        texts.into_iter().map(|text| text.as_ref().parse::<LegendEntry>()).collect()
    }

    pub(crate) fn entries(&self) -> &[LegendEntry] {
        &self.0
    }

    pub(crate) fn role_of(&self, symbol: &str) -> Option<SymbolRole> {
        self.0.iter().find(|known| known.symbol == symbol).map(|known| known.role)
    }

    pub(crate) fn set(&mut self, meaning: LegendEntry) {
        match self.0.iter_mut().find(|known| known.symbol == meaning.symbol) {
            Some(known) => *known = meaning,
            None => self.0.push(meaning),
        }
    }
}

impl FromIterator<LegendEntry> for Legend {
    fn from_iter<I: IntoIterator<Item = LegendEntry>>(meanings: I) -> Self {
        let mut legend = Self::default();
        meanings.into_iter().for_each(|meaning| legend.set(meaning));
        legend
    }
}

/// A character, a colour, or a layer's or property's name that a file uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UsedSymbol {
    /// The symbol as a legend spells it.
    pub name: String,
    /// Only a picture's symbols have a colour.
    pub colour: Option<[u8; 3]>,
    /// How many cells or pixels have it.
    pub count: usize,
    /// The role that the legend screen begins with. No message offers it, since only that screen
    /// shows the maze that it gives.
    pub guess: Option<SymbolRole>,
}

impl UsedSymbol {
    /// The legend that the guesses make.
    pub(crate) fn guessed_legend(symbols: &[Self]) -> Legend {
        let meaning = |it: &Self| Some(LegendEntry { symbol: it.name.clone(), role: it.guess? });
        symbols.iter().filter_map(meaning).collect()
    }
}
