//! Counts the symbols of a grid.

use std::cmp::Reverse;

use super::{entry::Entry, guess::guesses};
use crate::format::{
    alphabet::Alphabet,
    diagnostic::is_unprintable,
    legend::{Legend, Meaning, Role, Symbol},
    letter::{Figure, Letter},
};
use crate::maze::Tile;

/// Past this many different symbols a text is no maze, and further ones are not counted.
const MAX_ENTRIES: usize = 64;
/// How many symbols someone can be asked about.
const MAX_SYMBOLS: usize = 16;
/// A longer cell is no symbol that someone would type into a legend.
const MAX_SYMBOL_BYTES: usize = 24;

/// In the order of first use.
pub(crate) struct Census<'a> {
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Census<'a> {
    pub(crate) fn of(cells: impl Iterator<Item = &'a str>, alphabet: &Alphabet) -> Self {
        Self::with(cells, |symbol| alphabet.role(symbol), |symbol| alphabet.letter(symbol))
    }

    /// For a format with letters of its own.
    pub(crate) fn with(
        cells: impl Iterator<Item = &'a str>,
        named: impl Fn(&str) -> Option<Role>,
        usual: impl Fn(&str) -> Option<Letter>,
    ) -> Self {
        let mut entries = Vec::<Entry>::new();
        for symbol in cells {
            if let Some(entry) = entries.iter_mut().find(|entry| entry.symbol == symbol) {
                entry.count += 1;
                continue;
            }
            let letter = named(symbol).map(Letter::from).or_else(|| usual(symbol));
            if entries.len() < MAX_ENTRIES || letter.is_none() && entries.len() < 2 * MAX_ENTRIES {
                let is_named = named(symbol).is_some();
                let is_ground =
                    letter.is_some_and(|it| matches!(it, Letter::Tile(_)) && !it.is_piece());
                let is_settled = is_named || is_ground;
                entries.push(Entry { symbol, count: 1, letter, is_named, is_settled });
            } else if entries.len() == 2 * MAX_ENTRIES {
                break;
            }
        }
        Self { entries }
    }

    /// Takes every symbol to mean what it is read as, except a second start or guard.
    pub(crate) fn settle(&mut self) {
        let mut taken = Vec::new();
        for entry in self.entries.iter_mut().filter(|entry| !entry.is_named) {
            let figures: &[Letter] = match entry.letter {
                Some(Letter::Start(Figure::Both)) => {
                    &[Figure::Player, Figure::Rescuer].map(Letter::Start)
                }
                Some(Letter::Start(_) | Letter::Tile(Tile::Guard)) => entry.letter.as_slice(),
                _ => &[],
            };
            let is_extra = figures.iter().any(|it| entry.count > 1 || taken.contains(it));
            if !is_extra {
                taken.extend_from_slice(figures);
            }
            entry.is_settled = entry.letter.is_some() && !is_extra;
        }
    }

    /// As if a legend swapped wall and floor.
    #[must_use]
    pub(crate) fn swapped(mut self) -> Self {
        self.settle();
        for entry in self.entries.iter_mut().filter(|entry| !entry.is_named) {
            (entry.letter, entry.is_named) = match entry.letter {
                Some(Letter::WALL) => (Some(Letter::FLOOR), true),
                Some(Letter::FLOOR) => (Some(Letter::WALL), true),
                other => (other, false),
            };
        }
        self
    }

    pub(crate) fn unknown(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.letter.is_none())
    }

    /// How many cells have a meaning that passes.
    pub(crate) fn count(&self, is_wanted: impl Fn(Option<Letter>) -> bool) -> usize {
        self.entries.iter().filter(|entry| is_wanted(entry.letter)).map(|entry| entry.count).sum()
    }

    pub(crate) fn has(&self, letter: Letter) -> bool {
        self.count(|it| it == Some(letter)) > 0
    }

    /// The most frequent first, each with a guess.
    pub(crate) fn symbols(&self) -> Vec<Symbol> {
        let symbol = |(entry, guess): (&Entry, _)| Symbol {
            name: entry.name(),
            colour: None,
            count: entry.count,
            guess,
        };
        self.guessed().map(symbol).collect()
    }

    /// The legend to suggest: the one that is given, and the guesses that change something.
    pub(crate) fn advice(&self) -> Legend {
        let meaning = |(entry, guess): (&Entry, Option<Role>)| {
            let is_usual = |role| entry.letter == Some(Letter::from(role)) && !entry.is_named;
            let role = guess.filter(|&role| !is_usual(role))?;
            let can_be_typed = !entry.symbol.contains(is_unprintable);
            can_be_typed.then(|| Meaning { symbol: entry.name(), role })
        };
        // For prose, a whole legend would only bury the message.
        let most = if self.entries.len() > MAX_SYMBOLS { 3 } else { MAX_SYMBOLS };
        self.guessed().filter_map(meaning).take(most).collect()
    }

    fn guessed(&self) -> impl Iterator<Item = (&Entry<'a>, Option<Role>)> {
        let mut guessed: Vec<_> = self.entries.iter().zip(guesses(&self.entries)).collect();
        guessed.retain(|(entry, _)| entry.symbol.len() <= MAX_SYMBOL_BYTES);
        guessed.sort_by_key(|(entry, _)| Reverse(entry.count));
        guessed.into_iter().take(MAX_SYMBOLS)
    }
}
