//! Asks about a map that marks no walls, may have more of them, or does not fit its legend.

use std::cmp::Reverse;

use super::LETTER_PROPERTY;
use super::map::{NameCounts, TiledMap};
use super::names::tile_number;
use crate::format::{
    MazeReader, ReadChoice, ReadFlags, ReadResult, SuggestedFix, SymbolRole, UsedSymbol,
};
use crate::words::{all_of, quoted, sentences, series};

/// How many names of each kind someone is shown.
const MAX_LISTED: usize = 8;

/// Parts of the names that people give to what blocks the way.
const WALL_WORDS: [&str; 5] = ["wall", "colli", "obstacle", "solid", "block"];

/// Fails if a symbol of the legend does not name exactly one thing in the map, or if no walls are
/// marked. `empty` is how many cells have no tile.
pub(super) fn check(reader: &mut MazeReader, map: &TiledMap, empty: usize) -> ReadResult {
    for meaning in reader.options.legend.entries() {
        let is_used = |tile| match tile {
            0 => empty > 0 || meaning.role == SymbolRole::Floor,
            _ => map.used_tiles.contains_key(&tile),
        };
        let is_tile = tile_number(&meaning.symbol).is_some_and(is_used);
        let is_name = map.names.contains(&meaning.symbol);
        if is_name == is_tile {
            let (name, contents) = (quoted(&meaning.symbol), ask(reader, map, empty));
            return Err(reader.error(if is_name {
                t!("tiled-name-and-number", name = name, contents = contents)
            } else {
                t!("tiled-unknown-name", name = name, contents = contents)
            }));
        }
    }
    if !map.marks_walls && map.numbered.get(&0) != Some(&SymbolRole::Wall) {
        let message = t!("tiled-no-walls", contents = ask(reader, map, empty));
        return Err(reader.error(message).with_fix(SuggestedFix::NameWalls));
    }
    let names = map.unread.iter().map(|&name| &map.names.spellings[name]);
    let names: Vec<_> = names.filter(|name| sounds_solid(name)).collect();
    // Walls only add up, so if all of these leave the answer alone, then any of them do.
    if !names.is_empty() {
        let listed = listed(names.iter().map(|name| quoted(name)));
        let flags = ReadFlags::legend(names.iter().map(|name| (name, SymbolRole::Wall)));
        let cause = reader.error(t!("tiled-more-walls", names = listed));
        let left_out = t!("tiled-left-out", names = listed, count = names.len());
        let walls = t!("tiled-are-walls", names = listed, count = names.len());
        reader.ambiguous(cause, ReadChoice::literal(left_out), &[ReadChoice::new(walls, flags)]);
    }
    Ok(())
}

fn sounds_solid(name: &str) -> bool {
    let name = name.to_lowercase();
    WALL_WORDS.iter().any(|word| name.contains(word))
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    if items.len() > MAX_LISTED {
        t!("tiled-and-others", first = series(items.take(MAX_LISTED)))
    } else {
        all_of(items)
    }
}

/// Sets the symbols that a window asks about, and gives them as sentences.
fn ask(reader: &mut MazeReader, map: &TiledMap, empty: usize) -> String {
    let mut tile_names = NameCounts::new();
    let mut numbers = Vec::from_iter((empty > 0).then(|| ("0".into(), empty)));
    for (&number, tile) in &map.used_tiles {
        for name in &tile.names {
            *tile_names.entry(name.index).or_default() += tile.uses;
        }
        numbers.extend(u32::try_from(number).map(|number| (number.to_string(), tile.uses)));
    }
    let spelt = |tally: &NameCounts| -> Vec<_> {
        let all = tally.iter().map(|(&name, &count)| (map.names.spellings[name].clone(), count));
        all.filter(|it| !matches!(&*it.0, "" | LETTER_PROPERTY)).collect()
    };
    let mut lists = Vec::new();
    for (kind, mut all) in [
        ("layers", spelt(&map.layer_names)),
        ("classes", spelt(&tile_names)),
        ("numbers", numbers),
        ("objects", spelt(&map.object_names)),
    ] {
        all.sort_by_cached_key(|(name, count)| {
            (!sounds_solid(name), Reverse(*count), name.clone())
        });
        let shown = all
            .iter()
            .map(|(name, count)| t!("tiled-name-count", name = quoted(name), count = count));
        lists.extend(
            (!all.is_empty()).then(|| t!("tiled-contents", of = kind, names = listed(shown))),
        );
        for (name, count) in all.into_iter().take(MAX_LISTED) {
            let guess = reader.options.legend.role_of(&name);
            let guess = guess.or((count > 0 && sounds_solid(&name)).then_some(SymbolRole::Wall));
            if reader.symbols.iter().all(|it| it.name != name) {
                reader.symbols.push(UsedSymbol { name, colour: None, count, guess });
            }
        }
    }
    sentences(lists)
}
