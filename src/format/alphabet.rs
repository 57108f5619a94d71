//! What each symbol of a grid means: what the legend says, or else what it usually does.

use super::lines::{self, EMOJI_SELECTOR, characters};
use super::{CellKind, Legend, SymbolRole};
use crate::maze::{Tile, TileTable};

/// The meanings of the symbols that the legend does not name.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum BaseAlphabet {
    #[default]
    Letters,
    /// 0, 1 and 2. If there is a legend, the game's letters may stand among them.
    Numbers,
    /// Numbers and letters, with or without a legend.
    Mixed,
}

/// A legend on top of the default meanings. The default is the game's own letters, with no legend.
#[derive(Default)]
pub(crate) struct Alphabet {
    named: Vec<(String, SymbolRole)>,
    /// The other case of each letter that the legend names in one case only.
    other_cases: Vec<(String, SymbolRole)>,
    own_tiles: TileTable,
    usual: BaseAlphabet,
}

impl Alphabet {
    pub(crate) fn new(legend: &Legend, usual: BaseAlphabet) -> Self {
        let plain = |symbol: &str| symbol.trim_end_matches(EMOJI_SELECTOR).to_owned();
        let named: Vec<_> =
            legend.entries().iter().map(|it| (plain(&it.symbol), it.role)).collect();
        let other_cases = named.iter().map(|(symbol, role)| (other_case(symbol), *role));
        let other_cases =
            other_cases.filter(|(twin, _)| named.iter().all(|(known, _)| known != twin)).collect();
        Self { named, other_cases, own_tiles: TileTable::default(), usual }
    }

    /// The legend still comes first.
    #[must_use]
    pub(crate) fn with_own_tiles(self, table: &TileTable) -> Self {
        Self { own_tiles: table.clone(), ..self }
    }

    #[inline]
    fn own_tile(&self, symbol: &str) -> Option<Tile> {
        self.own_tiles
            .has_own()
            .then(|| self.own_tiles.find(symbol.trim_end_matches(EMOJI_SELECTOR).parse().ok()?))?
    }

    /// Keeps `S` and `H` as marks if the grid uses both cases. With `s=wall`, its `S` is still the
    /// start.
    #[must_use]
    pub(crate) fn for_grid(mut self, grid: &str) -> Self {
        self.other_cases.retain(|(twin, _)| {
            let is_mark = matches!(native(twin), Some(CellKind::Start(_) | CellKind::Hostage));
            !(is_mark && grid.contains(&other_case(twin)))
        });
        self
    }

    pub(crate) fn has_legend(&self) -> bool {
        !self.named.is_empty()
    }

    /// What the legend says of a symbol.
    #[inline]
    pub(crate) fn role(&self, symbol: &str) -> Option<SymbolRole> {
        if self.named.is_empty() { None } else { self.look_up(symbol) }
    }

    fn look_up(&self, symbol: &str) -> Option<SymbolRole> {
        let symbol = if symbol.is_empty() { " " } else { symbol.trim_end_matches(EMOJI_SELECTOR) };
        let all = || self.named.iter().chain(&self.other_cases);
        let found = all().find(|(known, _)| known == symbol).or_else(|| {
            let number = decimal(symbol)?;
            all().find(|(known, _)| known.parse() == Ok(number))
        });
        found.map(|&(_, role)| role)
    }

    /// Whether the legend or an own tile gives a symbol a meaning, so that it is no punctuation.
    pub(crate) fn in_legend(&self, symbol: char) -> bool {
        self.role(symbol.encode_utf8(&mut [0; 4])).is_some()
            || self.own_tiles.find(symbol).is_some()
    }

    /// An empty symbol, as a spreadsheet has it, is a space.
    #[inline]
    pub(crate) fn kind(&self, symbol: &str) -> Option<CellKind> {
        match (self.role(symbol), self.usual) {
            (Some(role), _) => Some(role.into()),
            (None, _) if let Some(tile) = self.own_tile(symbol) => Some(CellKind::Tile(tile)),
            (None, BaseAlphabet::Letters) => native(symbol),
            (None, BaseAlphabet::Numbers) if !self.has_legend() => number(symbol),
            (None, _) => number(symbol).or_else(|| native(symbol).filter(|_| symbol != "3")),
        }
    }

    /// Whether a text has a symbol for floor that can be seen.
    pub(crate) fn has_visible_floor(&self, text: &str) -> bool {
        let named = self.named.iter().chain(&self.other_cases).map(|(symbol, _)| &**symbol);
        [".", "0"].into_iter().chain(named).any(|symbol| {
            !symbol.trim().is_empty()
                && self.kind(symbol) == Some(CellKind::FLOOR)
                && text.contains(symbol)
        })
    }

    /// Whether a line is all known symbols. A `!` is taken for the end of a title.
    pub(crate) fn is_row(&self, line: &str) -> bool {
        let is_known = |symbol: &str| {
            symbol.starts_with(EMOJI_SELECTOR)
                || self.kind(symbol).is_some() && (symbol != "!" || self.in_legend('!'))
        };
        lines::tokens(line).all(|token| is_known(token) || characters(token).all(is_known))
    }

    /// A space is a separator even if the legend names it, since it may also pad a grid.
    pub(crate) fn is_separator(&self, c: char) -> bool {
        lines::is_separator(c) && (c == ' ' || !self.in_legend(c))
    }

    pub(crate) fn is_blank(&self, line: &str) -> bool {
        line.chars().all(|c| self.is_separator(c))
    }

    pub(crate) fn filled_lines<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        lines::lines(text).filter(|line| !self.is_blank(line))
    }
}

fn other_case(symbol: &str) -> String {
    let upper = symbol.to_uppercase();
    if upper == symbol { symbol.to_lowercase() } else { upper }
}

#[inline]
fn native(symbol: &str) -> Option<CellKind> {
    match symbol.as_bytes() {
        [] => Some(CellKind::FLOOR),
        &[byte] => CellKind::from_char(byte.into()),
        _ => symbol.parse().ok().and_then(CellKind::from_char),
    }
}

#[inline]
fn number(symbol: &str) -> Option<CellKind> {
    let value = match symbol.as_bytes() {
        [digit] => digit.wrapping_sub(b'0'),
        _ => (0..=2).find(|&value| decimal(symbol) == Some(value.into()))?,
    };
    [CellKind::FLOOR, CellKind::WALL, CellKind::Hostage].get(usize::from(value)).copied()
}

/// Numerical tools and formatted spreadsheets write 1 as 1.0 or 1.000e+00. Bare digits are no such
/// form, since `01` may be two cells.
pub(crate) fn decimal(symbol: &str) -> Option<f64> {
    let is_bare = symbol.bytes().all(|byte| byte.is_ascii_digit());
    (!is_bare).then(|| symbol.parse().ok().filter(|number: &f64| number.is_finite()))?
}
