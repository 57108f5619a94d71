//! Counts the symbols of a grid, so that the user can be asked what the unknown ones mean.

use std::cmp::Reverse;

use super::lines::EMOJI_SELECTOR;
use super::{
    Alphabet, CellKind, Diagnostic, MazeReader, ReadResult, SuggestedFix, SymbolRole, UsedSymbol,
};
use crate::maze::Tile;
use crate::words::{first_few, is_unprintable, quoted};

/// Past this many different symbols a text is no maze, and further ones are not counted.
const MAX_ENTRIES: usize = 128;
/// How many symbols someone can be asked about.
const MAX_SYMBOLS: usize = 16;
/// A longer cell is no symbol that someone would type into a legend.
const MAX_SYMBOL_BYTES: usize = 24;

/// One symbol of a grid, and how often it is used.
pub(super) struct SymbolCount<'a> {
    /// Its first use, as a slice of the text.
    pub symbol: &'a str,
    pub count: usize,
    pub kind: Option<CellKind>,
    /// Whether the legend gives it that meaning.
    pub is_named: bool,
    /// How many of them are in the grid's outermost rows and columns.
    in_border: usize,
}

impl SymbolCount<'_> {
    /// The symbol as a legend spells it.
    pub(super) fn name(&self) -> &str {
        if self.symbol.is_empty() { " " } else { self.symbol }
    }

    fn description(&self) -> String {
        let name = match self.symbol {
            "" | " " => t!("format-symbol-space"),
            "\t" => t!("format-symbol-tab"),
            "…" => t!("format-symbol-ellipsis"),
            symbol if symbol.bytes().all(|byte| byte.is_ascii_graphic()) => quoted(symbol),
            // An invisible character shows as its code.
            symbol => quoted(&symbol.trim_end_matches(EMOJI_SELECTOR).escape_debug().to_string()),
        };
        if self.count == 1 {
            name
        } else {
            t!("format-symbol-times", symbol = name, times = self.count)
        }
    }
}

/// Every symbol of a grid, in the order of first use.
pub(super) struct SymbolCounts<'a> {
    pub entries: Vec<SymbolCount<'a>>,
}

impl<'a> SymbolCounts<'a> {
    pub(super) fn new(
        rows: impl Iterator<Item = impl Iterator<Item = &'a str>>,
        alphabet: &Alphabet,
    ) -> Self {
        Self::with_meanings(rows, |symbol| alphabet.role(symbol), |symbol| alphabet.kind(symbol))
    }

    /// For a format with letters of its own.
    pub(super) fn with_meanings(
        rows: impl Iterator<Item = impl Iterator<Item = &'a str>>,
        named: impl Fn(&str) -> Option<SymbolRole>,
        usual: impl Fn(&str) -> Option<CellKind>,
    ) -> Self {
        let (mut entries, mut rows) = (Vec::<SymbolCount>::new(), rows.enumerate().peekable());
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
                let kind = role.map(CellKind::from).or_else(|| usual(symbol));
                if !is_full || kind.is_none() {
                    let is_named = role.is_some();
                    entries.push(SymbolCount { symbol, count: 1, kind, is_named, in_border });
                }
                if is_full && kind.is_none() {
                    return Self { entries };
                }
            }
        }
        Self { entries }
    }

    pub(super) fn unknown(&self) -> impl Iterator<Item = &SymbolCount<'a>> + Clone {
        self.entries.iter().filter(|entry| entry.kind.is_none())
    }

    /// How many cells have a meaning that passes.
    pub(super) fn count(&self, is_wanted: impl Fn(Option<CellKind>) -> bool) -> usize {
        self.entries.iter().filter(|entry| is_wanted(entry.kind)).map(|entry| entry.count).sum()
    }

    pub(super) fn has(&self, kind: CellKind) -> bool {
        self.count(|it| it == Some(kind)) > 0
    }

    /// One error for the few unknown symbols in an otherwise good grid. It points at the first.
    pub(super) fn typo_error(&self, reader: &MazeReader, expected: &str) -> Option<Diagnostic> {
        let message = t!("format-unexpected", found = listed(self.unknown()), expected = expected);
        let error = reader.error_at(self.unknown().next()?.symbol, message);
        Some(error.with_fix(legend_fix(self.unknown())))
    }

    /// Refuses a grid in another alphabet with one error, since its other mistakes follow from that.
    /// Its known symbols are asked about too: beside a `5` and a `7`, a `0` may well be a wall.
    pub(super) fn refuse_unknown(&self, reader: &mut MazeReader, expected: &str) -> ReadResult {
        let Some(mut error) = self.typo_error(reader, expected) else { return Ok(()) };
        let known = self.entries.iter().filter(|it| it.kind.is_some() && !it.is_named);
        if known.clone().next().is_some() {
            error.message =
                t!("format-also-has", why = error.message, symbols = listed(known.clone()));
        }
        reader.symbols = self.symbols();
        reader.forget_problems();
        Err(error.with_fix(legend_fix(self.unknown().chain(known))))
    }

    /// The symbols to ask the user about, the most frequent first, each with a guessed role.
    pub(super) fn symbols(&self) -> Vec<UsedSymbol> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.retain(|entry| entry.symbol.len() <= MAX_SYMBOL_BYTES);
        entries.sort_by_key(|entry| Reverse(entry.count));
        entries.truncate(MAX_SYMBOLS);
        let symbol = |(entry, guess): (&&SymbolCount, _)| UsedSymbol {
            name: entry.name().into(),
            colour: None,
            count: entry.count,
            guess,
        };
        entries.iter().zip(guess_roles(&entries)).map(symbol).collect()
    }
}

fn listed<'e, 'a: 'e>(entries: impl Iterator<Item = &'e SymbolCount<'a>>) -> String {
    first_few(entries.map(SymbolCount::description), MAX_SYMBOLS)
}

fn legend_fix<'e, 'a: 'e>(entries: impl Iterator<Item = &'e SymbolCount<'a>>) -> SuggestedFix {
    let can_be_typed = |it: &&str| it.len() <= MAX_SYMBOL_BYTES && !it.contains(is_unprintable);
    let names = entries.map(SymbolCount::name).filter(can_be_typed);
    SuggestedFix::DefineSymbols(names.take(MAX_SYMBOLS).map(String::from).collect())
}

/// Guesses from each symbol's position and count. A guess is safe, because the user sees the maze
/// that it gives. `entries` has the most frequent first.
fn guess_roles(entries: &[&SymbolCount]) -> Vec<Option<SymbolRole>> {
    let border: usize = entries.iter().filter(|it| it.count > 1).map(|it| it.in_border).sum();
    let has_inside = entries.iter().any(|it| it.count > it.in_border);
    let doors = (border / 10).min(2);
    let is_frame = |it: &SymbolCount| has_inside && it.count > 1 && it.in_border + doors >= border;
    let is_swapped = entries.iter().any(|it| is_frame(it) && it.kind == Some(CellKind::FLOOR));
    let start =
        entries.iter().find(|it| matches!(it.kind, Some(CellKind::Start(_))) && it.count == 1);
    let is_start = |it: &SymbolCount| start.is_some_and(|start| start.symbol == it.symbol);
    let plain = |it: &&SymbolCount| match it.kind {
        Some(kind) if it.is_named => kind.role(),
        _ if let Ok(role) = it.symbol.parse() => Some(role),
        _ if it.symbol.trim().is_empty() => Some(SymbolRole::Floor),
        _ if is_frame(it) => Some(SymbolRole::Wall),
        Some(CellKind::WALL) if is_swapped => None,
        Some(CellKind::Start(_)) => is_start(it).then_some(SymbolRole::Start),
        Some(CellKind::Hostage) if it.count > 1 => None,
        kind => kind?.role(),
    };
    let mut roles: Vec<_> = entries.iter().map(plain).collect();
    for (at, entry) in entries.iter().enumerate() {
        let wanted = match entry.count {
            1 => [SymbolRole::Start, SymbolRole::Hostage],
            _ => [SymbolRole::Floor, SymbolRole::Wall],
        };
        let missing = wanted.into_iter().find(|&role| !roles.contains(&Some(role)));
        roles[at] = roles[at].or(missing);
        // A piece or a hostage may be left as it is, but there is only one start and one guard.
        if matches!(entry.kind, None | Some(CellKind::Start(_) | CellKind::Tile(Tile::Guard))) {
            roles[at].get_or_insert(SymbolRole::Floor);
        }
    }
    roles
}
