//! Counts the symbols of a grid, so that the user can be asked what the unknown ones mean.

use std::cmp::Reverse;

use super::{
    Alphabet, Diagnostic, Letter, ReadResult, Reading, Remedy, Role, Symbol, lines::EMOJI_STYLE,
};
use crate::{
    maze::Tile,
    words::{first_few, grouped, is_unprintable, quoted},
};

/// Past this many different symbols a text is no maze, and further ones are not counted.
const MAX_ENTRIES: usize = 128;
/// How many symbols someone can be asked about.
const MAX_SYMBOLS: usize = 16;
/// A longer cell is no symbol that someone would type into a legend.
const MAX_SYMBOL_BYTES: usize = 24;

/// One symbol of a grid, and how often it is used.
pub(super) struct Entry<'a> {
    /// Its first use, as a slice of the text.
    pub symbol: &'a str,
    pub count: usize,
    pub letter: Option<Letter>,
    /// Whether the legend gives it that meaning.
    pub is_named: bool,
    /// How many of them are in the grid's outermost rows and columns.
    in_border: usize,
}

impl Entry<'_> {
    /// The symbol as a legend spells it.
    pub(super) fn name(&self) -> &str {
        if self.symbol.is_empty() { " " } else { self.symbol }
    }

    fn described(&self) -> String {
        let name = match self.symbol {
            "" | " " => "a space".into(),
            "\t" => "a tab, whose width is unknown".into(),
            "…" => "`…`, which a word processor makes of three dots".into(),
            symbol if symbol.bytes().all(|byte| byte.is_ascii_graphic()) => quoted(symbol),
            // An invisible character shows as its code.
            symbol => quoted(&symbol.trim_end_matches(EMOJI_STYLE).escape_debug().to_string()),
        };
        if self.count == 1 { name } else { format!("{name} (×{})", grouped(self.count)) }
    }
}

/// Every symbol of a grid, in the order of first use.
pub(super) struct Census<'a> {
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Census<'a> {
    pub(super) fn of(
        rows: impl Iterator<Item = impl Iterator<Item = &'a str>>,
        alphabet: &Alphabet,
    ) -> Self {
        Self::with(rows, |symbol| alphabet.role(symbol), |symbol| alphabet.letter(symbol))
    }

    /// For a format with letters of its own.
    pub(super) fn with(
        rows: impl Iterator<Item = impl Iterator<Item = &'a str>>,
        named: impl Fn(&str) -> Option<Role>,
        usual: impl Fn(&str) -> Option<Letter>,
    ) -> Self {
        let (mut entries, mut rows) = (Vec::<Entry>::new(), rows.enumerate().peekable());
        while let Some((row, cells)) = rows.next() {
            let (is_outer, mut cells) =
                (row == 0 || rows.peek().is_none(), cells.enumerate().peekable());
            while let Some((col, symbol)) = cells.next() {
                let in_border = usize::from(is_outer || col == 0 || cells.peek().is_none());
                if let Some(entry) = entries.iter_mut().find(|entry| entry.symbol == symbol) {
                    entry.count += 1;
                    entry.in_border += in_border;
                    continue;
                }
                let (role, is_full) = (named(symbol), entries.len() >= MAX_ENTRIES);
                let letter = role.map(Letter::from).or_else(|| usual(symbol));
                if !is_full || letter.is_none() {
                    let is_named = role.is_some();
                    entries.push(Entry { symbol, count: 1, letter, is_named, in_border });
                }
                if is_full && letter.is_none() {
                    return Self { entries };
                }
            }
        }
        Self { entries }
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = &Entry<'a>> + Clone {
        self.entries.iter().filter(|entry| entry.letter.is_none())
    }

    /// How many cells have a meaning that passes.
    pub(super) fn count(&self, is_wanted: impl Fn(Option<Letter>) -> bool) -> usize {
        self.entries.iter().filter(|entry| is_wanted(entry.letter)).map(|entry| entry.count).sum()
    }

    pub(super) fn has(&self, letter: Letter) -> bool {
        self.count(|it| it == Some(letter)) > 0
    }

    /// One error for the few unknown symbols in an otherwise good grid. It points at the first.
    pub(super) fn slips(&self, reading: &Reading, expected: &str) -> Option<Diagnostic> {
        let message = format!("found {}; expected {expected}", listed(self.unknown()));
        let error = reading.error_at(self.unknown().next()?.symbol, message);
        Some(error.with_remedy(asking(self.unknown())))
    }

    /// Refuses a grid in another alphabet with one error, since its other mistakes follow from that.
    /// Its known symbols are asked about too: beside a `5` and a `7`, a `0` may well be a wall.
    pub(super) fn refuse_unknown(&self, reading: &mut Reading, expected: &str) -> ReadResult {
        let Some(mut error) = self.slips(reading, expected) else { return Ok(()) };
        let known = self.entries.iter().filter(|it| it.letter.is_some() && !it.is_named);
        if known.clone().next().is_some() {
            error.message = format!("{}; it also has {}", error.message, listed(known.clone()));
        }
        reading.symbols = self.symbols();
        reading.forget_problems();
        Err(error.with_remedy(asking(self.unknown().chain(known))))
    }

    /// The symbols to ask the user about, the most frequent first, each with a guessed role.
    pub(super) fn symbols(&self) -> Vec<Symbol> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.retain(|entry| entry.symbol.len() <= MAX_SYMBOL_BYTES);
        entries.sort_by_key(|entry| Reverse(entry.count));
        entries.truncate(MAX_SYMBOLS);
        let symbol = |(entry, guess): (&&Entry, _)| Symbol {
            name: entry.name().into(),
            colour: None,
            count: entry.count,
            guess,
        };
        entries.iter().zip(first_roles(&entries)).map(symbol).collect()
    }
}

fn listed<'e, 'a: 'e>(entries: impl Iterator<Item = &'e Entry<'a>>) -> String {
    first_few(entries.map(Entry::described), MAX_SYMBOLS)
}

fn asking<'e, 'a: 'e>(entries: impl Iterator<Item = &'e Entry<'a>>) -> Remedy {
    let can_be_typed = |it: &&str| it.len() <= MAX_SYMBOL_BYTES && !it.contains(is_unprintable);
    let names = entries.map(Entry::name).filter(can_be_typed);
    Remedy::Explain(names.take(MAX_SYMBOLS).map(String::from).collect())
}

/// Guesses from each symbol's position and count. A guess is safe, because the user sees the maze
/// that it gives. `entries` has the most frequent first.
fn first_roles(entries: &[&Entry]) -> Vec<Option<Role>> {
    let border: usize = entries.iter().filter(|it| it.count > 1).map(|it| it.in_border).sum();
    let has_inside = entries.iter().any(|it| it.count > it.in_border);
    let doors = (border / 10).min(2);
    let is_frame = |it: &Entry| has_inside && it.count > 1 && it.in_border + doors >= border;
    let is_swapped = entries.iter().any(|it| is_frame(it) && it.letter == Some(Letter::FLOOR));
    let start =
        entries.iter().find(|it| matches!(it.letter, Some(Letter::Start(_))) && it.count == 1);
    let is_start = |it: &Entry| start.is_some_and(|start| start.symbol == it.symbol);
    let plain = |it: &&Entry| match it.letter {
        Some(letter) if it.is_named => letter.role(),
        _ if let Ok(role) = it.symbol.parse() => Some(role),
        _ if it.symbol.trim().is_empty() => Some(Role::Floor),
        _ if is_frame(it) => Some(Role::Wall),
        Some(Letter::WALL) if is_swapped => None,
        Some(Letter::Start(_)) => is_start(it).then_some(Role::Start),
        Some(Letter::Hostage) if it.count > 1 => None,
        letter => letter?.role(),
    };
    let mut roles: Vec<_> = entries.iter().map(plain).collect();
    for (at, entry) in entries.iter().enumerate() {
        let wanted = match entry.count {
            1 => [Role::Start, Role::Hostage],
            _ => [Role::Floor, Role::Wall],
        };
        let missing = wanted.into_iter().find(|&role| !roles.contains(&Some(role)));
        roles[at] = roles[at].or(missing);
        // A piece or a hostage may be left as it is, but there is only one start and one guard.
        if matches!(entry.letter, None | Some(Letter::Start(_) | Letter::Tile(Tile::Guard))) {
            roles[at].get_or_insert(Role::Floor);
        }
    }
    roles
}
