//! What each symbol of a grid means: what the legend says, or else what it usually does.

use super::{
    Legend, Letter, Role,
    lines::{self, EMOJI_STYLE, characters},
};

/// The meanings of the symbols that the legend does not name.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Usual {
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
    named: Vec<(String, Role)>,
    /// The other case of each letter that the legend names in one case only.
    twins: Vec<(String, Role)>,
    usual: Usual,
}

impl Alphabet {
    pub(crate) fn new(legend: &Legend, usual: Usual) -> Self {
        let plain = |symbol: &str| symbol.trim_end_matches(EMOJI_STYLE).to_owned();
        let named: Vec<_> =
            legend.meanings().iter().map(|it| (plain(&it.symbol), it.role)).collect();
        let twins = named.iter().map(|(symbol, role)| (other_case(symbol), *role));
        let twins =
            twins.filter(|(twin, _)| named.iter().all(|(known, _)| known != twin)).collect();
        Self { named, twins, usual }
    }

    /// Keeps `S` and `H` as marks if the grid uses both cases. With `s=wall`, its `S` is still the
    /// start.
    #[must_use]
    pub(crate) fn within(mut self, grid: &str) -> Self {
        self.twins.retain(|(twin, _)| {
            let is_mark = matches!(native(twin), Some(Letter::Start(_) | Letter::Hostage));
            !(is_mark && grid.contains(&other_case(twin)))
        });
        self
    }

    pub(crate) fn has_legend(&self) -> bool {
        !self.named.is_empty()
    }

    /// What the legend says of a symbol.
    #[inline]
    pub(crate) fn role(&self, symbol: &str) -> Option<Role> {
        if self.named.is_empty() { None } else { self.look_up(symbol) }
    }

    fn look_up(&self, symbol: &str) -> Option<Role> {
        let symbol = if symbol.is_empty() { " " } else { symbol.trim_end_matches(EMOJI_STYLE) };
        let all = || self.named.iter().chain(&self.twins);
        let found = all().find(|(known, _)| known == symbol).or_else(|| {
            let number = decimal(symbol)?;
            all().find(|(known, _)| known.parse() == Ok(number))
        });
        found.map(|&(_, role)| role)
    }

    pub(crate) fn names(&self, symbol: char) -> bool {
        self.role(symbol.encode_utf8(&mut [0; 4])).is_some()
    }

    /// An empty symbol, as a spreadsheet has it, is a space.
    #[inline]
    pub(crate) fn letter(&self, symbol: &str) -> Option<Letter> {
        match (self.role(symbol), self.usual) {
            (Some(role), _) => Some(role.into()),
            (None, Usual::Letters) => native(symbol),
            (None, Usual::Numbers) if !self.has_legend() => number(symbol),
            (None, _) => number(symbol).or_else(|| native(symbol).filter(|_| symbol != "3")),
        }
    }

    /// Whether a text has a symbol for floor that can be seen.
    pub(crate) fn shows_floor(&self, text: &str) -> bool {
        let named = self.named.iter().chain(&self.twins).map(|(symbol, _)| &**symbol);
        [".", "0"].into_iter().chain(named).any(|symbol| {
            !symbol.trim().is_empty()
                && self.letter(symbol) == Some(Letter::FLOOR)
                && text.contains(symbol)
        })
    }

    /// Whether a line is all known symbols. A `!` is taken for the end of a title.
    pub(crate) fn is_row(&self, line: &str) -> bool {
        let is_known = |symbol: &str| {
            symbol.starts_with(EMOJI_STYLE)
                || self.letter(symbol).is_some() && (symbol != "!" || self.names('!'))
        };
        lines::tokens(line).all(|token| is_known(token) || characters(token).all(is_known))
    }

    /// A space is a separator even if the legend names it, since it may also pad a grid.
    pub(crate) fn is_separator(&self, c: char) -> bool {
        lines::is_separator(c) && (c == ' ' || !self.names(c))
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
fn native(symbol: &str) -> Option<Letter> {
    match symbol.as_bytes() {
        [] => Some(Letter::FLOOR),
        &[byte] => Letter::of(byte.into()),
        _ => symbol.parse().ok().and_then(Letter::of),
    }
}

#[inline]
fn number(symbol: &str) -> Option<Letter> {
    let value = match symbol.as_bytes() {
        [digit] => digit.wrapping_sub(b'0'),
        _ => (0..=2).find(|&value| decimal(symbol) == Some(value.into()))?,
    };
    [Letter::FLOOR, Letter::WALL, Letter::Hostage].get(usize::from(value)).copied()
}

/// Numerical tools and formatted spreadsheets write 1 as 1.0 or 1.000e+00. Bare digits are no such
/// form, since `01` may be two cells.
pub(crate) fn decimal(symbol: &str) -> Option<f64> {
    let is_bare = symbol.bytes().all(|byte| byte.is_ascii_digit());
    (!is_bare).then(|| symbol.parse().ok().filter(|number: &f64| number.is_finite()))?
}
