//! One of a level's own tiles, and the header line that defines it: `tile %: becomes ^, blocks crate`.

use std::fmt;

use super::{DirectionSet, Mover, MoverSet, TileTraits};
use crate::maze::{Direction, TileLineError};
use crate::words::is_unprintable;

/// The characters that already mean something in a grid, in lower case.
const BUILT_IN_SYMBOLS: &str = "#.^~!o123xyzsaprhbeg";
const TRAITS: [&str; 5] = ["blocks", "one-way", "becomes", "portal", "name"];
const MAX_NAME_CHARS: usize = 60;
/// It follows an emoji to ask for it in colour. It is no part of the symbol, and no cell.
pub(crate) const EMOJI_SELECTOR: char = '\u{fe0f}';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileDefinition {
    pub symbol: char,
    pub name: Option<String>,
    pub traits: TileTraits,
}

impl TileDefinition {
    pub(crate) const fn plain(symbol: char) -> Self {
        Self { symbol, name: None, traits: TileTraits::FLOOR }
    }

    /// The symbol that a key such as `tile %` defines. Any other key, such as `tile size`, gives `None`.
    pub(crate) fn symbol_in_key(key: &str) -> Option<char> {
        let (word, rest) = key.split_at_checked("tile".len())?;
        let symbol = only_symbol(rest).filter(|_| word.eq_ignore_ascii_case("tile"))?;
        (rest.starts_with(char::is_whitespace) || !symbol.is_alphanumeric()).then_some(symbol)
    }

    pub(crate) fn check_symbol(symbol: char) -> Result<(), TileLineError> {
        if BUILT_IN_SYMBOLS.contains(symbol.to_ascii_lowercase()) {
            Err(TileLineError::BuiltInSymbol(symbol))
        } else if symbol.is_whitespace() || is_unprintable(symbol) {
            Err(TileLineError::InvisibleSymbol)
        } else {
            Ok(())
        }
    }

    /// Reads the traits, which is all that follows the colon.
    pub(crate) fn parse(symbol: char, traits: &str) -> Result<Self, TileLineError> {
        Self::check_symbol(symbol)?;
        let mut tile = Self::plain(symbol);
        let (mut ways, mut rest, mut latest) = (DirectionSet::NONE, traits, "");
        loop {
            rest = rest.trim_start_matches(|it: char| it.is_whitespace() || ",;".contains(it));
            if rest.is_empty() {
                break;
            }
            // In `blocks player, crate` the list goes on past the comma.
            let (keyword, after) = split_keyword(rest).or_else(|why| {
                let word = first_word(rest);
                let goes_on = latest == "blocks" && word.parse::<Mover>().is_ok()
                    || latest == "one-way" && direction(word).is_ok();
                if goes_on { Ok((latest, rest)) } else { Err(why) }
            })?;
            // The symbol after `becomes` may itself be a comma.
            let first = after.chars().next().filter(|_| keyword == "becomes");
            let skipped = first.map_or(0, char::len_utf8);
            let end = after[skipped..].find([',', ';']).map_or(after.len(), |end| skipped + end);
            tile.add_trait(keyword, after[..end].trim(), &mut ways)?;
            (rest, latest) = (&after[end..], keyword);
        }
        if ways != DirectionSet::NONE {
            tile.traits.entered_by = ways;
        }
        if tile.traits.is_portal && tile.traits.becomes.is_some() {
            return Err(TileLineError::PortalBecomes);
        }
        Ok(tile)
    }

    fn add_trait(
        &mut self,
        keyword: &'static str,
        value: &str,
        ways: &mut DirectionSet,
    ) -> Result<(), TileLineError> {
        let is_joining = |word: &&str| ["and", "or", "the", "a"].contains(&&*word.to_lowercase());
        let words: Vec<_> = value.split_whitespace().filter(|word| !is_joining(word)).collect();
        match keyword {
            "portal" if value.is_empty() => self.traits.is_portal = true,
            "portal" => return Err(TileLineError::MissingComma(value.into())),
            "blocks" | "one-way" if words.is_empty() => {
                return Err(TileLineError::MissingValue(keyword));
            }
            _ if value.is_empty() => return Err(TileLineError::MissingValue(keyword)),
            "blocks" => {
                for word in words {
                    let who = word.parse().map_err(|_| TileLineError::NotAMover(word.into()))?;
                    self.traits.blocks = self.traits.blocks.with(who);
                }
            }
            "one-way" => {
                for word in words {
                    *ways = ways.with(direction(word)?);
                }
            }
            "becomes" => {
                let next = only_symbol(value).ok_or(TileLineError::NotASymbol(value.into()))?;
                if self.traits.becomes.replace(next).is_some_and(|earlier| earlier != next) {
                    return Err(TileLineError::RepeatedTrait(keyword));
                }
            }
            _ if self.name.is_some() => return Err(TileLineError::RepeatedTrait(keyword)),
            _ if value.chars().count() > MAX_NAME_CHARS => {
                return Err(TileLineError::LongName(MAX_NAME_CHARS));
            }
            _ => self.set_name(value),
        }
        Ok(())
    }

    /// Takes as much of a typed name as a line can hold.
    pub(crate) fn set_name(&mut self, typed: &str) {
        let is_gap = |it: char| it.is_whitespace() || ",;".contains(it) || is_unprintable(it);
        let words: Vec<_> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        let name: String = words.join(" ").chars().take(MAX_NAME_CHARS).collect();
        self.name = Some(name.trim_end().into()).filter(|_| !name.is_empty());
    }

    /// Letters ignore case.
    pub(crate) fn has_symbol(&self, symbol: char) -> bool {
        self.symbol == symbol || self.symbol.to_lowercase().eq(symbol.to_lowercase())
    }

    /// The key of its header line.
    pub(crate) fn key(&self) -> String {
        format!("tile {}", self.symbol)
    }
}

/// The traits, as [`TileDefinition::parse`] reads them.
impl fmt::Display for TileDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TileTraits { blocks, entered_by, becomes, is_portal } = self.traits;
        let movers: Vec<_> = blocks.iter().map(|who| who.to_string()).collect();
        let ways: Vec<_> = entered_by.iter().map(Direction::name).collect();
        let traits = [
            is_portal.then(|| "portal".into()),
            self.traits.is_one_way().then(|| format!("one-way {}", ways.join(" "))),
            becomes.map(|next| format!("becomes {next}")),
            (blocks != MoverSet::NONE).then(|| format!("blocks {}", movers.join(" "))),
            self.name.as_ref().map(|name| format!("name {name}")),
        ];
        f.write_str(&traits.into_iter().flatten().collect::<Vec<String>>().join(", "))
    }
}

fn only_symbol(text: &str) -> Option<char> {
    text.trim().trim_end_matches(EMOJI_SELECTOR).parse().ok()
}

fn first_word(text: &str) -> &str {
    text.split(|it: char| it.is_whitespace() || ",;".contains(it)).next().unwrap_or_default()
}

/// The trait that a text begins with, and what follows it.
fn split_keyword(text: &str) -> Result<(&'static str, &str), TileLineError> {
    let spellings = TRAITS.map(|it| (it, it)).into_iter();
    let mut spellings = spellings.chain(["one way", "oneway", "one–way"].map(|it| (it, "one-way")));
    let found = spellings.find_map(|(spelling, keyword)| {
        let (start, rest) = text.split_at_checked(spelling.len())?;
        let is_it = start.eq_ignore_ascii_case(spelling) && !rest.starts_with(char::is_alphabetic);
        is_it.then(|| (keyword, rest.trim_start()))
    });
    found.ok_or_else(|| {
        let word = first_word(text);
        let is_near = |known: &&str| {
            word.len() < 2 * known.len() && strsim::osa_distance(&word.to_lowercase(), known) <= 2
        };
        TileLineError::UnknownTrait(word.into(), TRAITS.into_iter().find(is_near))
    })
}

fn direction(word: &str) -> Result<Direction, TileLineError> {
    let found = Direction::ALL.into_iter().find(|way| way.name().eq_ignore_ascii_case(word));
    found.ok_or_else(|| TileLineError::NotADirection(word.into()))
}
