//! Asks about a map that marks no walls, may have more of them, or does not fit its legend.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    LETTER_PROPERTY,
    meanings::{Meanings, tile_number},
    model::{Layer, Map, Name},
};
use crate::{
    format::{Diagnostic, Flags, Reading, Remedy, Role, Symbol, diagnostic::quoted, doubt::Choice},
    words::{grouped, list},
};

/// How many names of each kind someone is shown.
const MAX_LISTED: usize = 8;

/// Parts of the names that people give to what blocks the way.
const WALL_WORDS: [&str; 5] = ["wall", "colli", "obstacle", "solid", "block"];

/// `empty` is how many cells have no tile.
///
/// # Errors
/// If a symbol of the legend is not one thing in the map, or no walls are marked.
pub(super) fn check(
    reading: &mut Reading,
    map: &Map,
    meanings: &Meanings,
    empty: usize,
) -> Result<(), Diagnostic> {
    for meaning in reading.options.legend.meanings() {
        let is_used = |tile| match tile {
            0 => empty > 0 || meaning.role == Role::Floor,
            _ => map.uses.contains_key(&tile),
        };
        let is_tile = tile_number(&meaning.symbol).is_some_and(is_used);
        let fault = match (map.names.find(&meaning.symbol), is_tile) {
            (None, false) => "which nothing in this map is called",
            (Some(_), true) => "which is both a name and a tile's number here; change the name",
            _ => continue,
        };
        let (name, listed) = (quoted(&meaning.symbol), ask(reading, map, empty));
        return Err(reading.error(format!("the legend names {name}, {fault}. {listed}")));
    }
    // Whether each layer has walls, and whether it has anything that may be more of them.
    let mut found = vec![(false, false); map.layers.len()];
    for (index, layer) in map.layers.iter().enumerate() {
        let has_walls = meanings.marks_walls(index);
        let is_unread = !has_walls && meanings.role_of_layer(index).is_none() && count(layer) > 0;
        for index in map.outwards(index) {
            found[index] = (found[index].0 || has_walls, found[index].1 || is_unread);
        }
    }
    if meanings.empty != Some(Role::Wall) && !found.iter().any(|it| it.0) {
        let listed = ask(reading, map, empty);
        let message = format!(
            "no walls are marked. {listed} To mark walls, name their layer `walls`, or give their \
             tiles the property `collides` with the value true"
        );
        return Err(reading.error(message).with_remedy(Remedy::NameWalls));
    }
    let unread = map.layers.iter().zip(found).filter(|it| it.1 == (false, true));
    let mut names: Vec<_> = unread.filter_map(|it| it.0.name).collect();
    names.sort_unstable();
    names.dedup();
    let names = names.into_iter().map(|name| &map.names.spellings[name]);
    let names: Vec<_> = names.filter(|name| sounds_solid(name)).collect();
    // Walls only add up, so if all of these leave the answer alone, then any of them do.
    if !names.is_empty() {
        let listed = listed(names.iter().map(|name| quoted(name)));
        let verb = if names.len() == 1 { "is" } else { "are" };
        let flags = Flags::legend(names.iter().map(|name| (name, Role::Wall)));
        reading.doubt(
            reading.error(format!("there may be more walls in {listed}")),
            Choice::literal(format!("{listed} {verb} left out")),
            vec![Choice::new(format!("{listed} {verb} walls"), flags)],
        );
    }
    Ok(())
}

fn sounds_solid(name: &str) -> bool {
    let name = name.to_lowercase();
    WALL_WORDS.iter().any(|word| name.contains(word))
}

fn count(layer: &Layer) -> usize {
    layer.objects.len() + layer.tiles.iter().filter(|&&tile| tile != 0).count()
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = (items.len() > MAX_LISTED).then(|| "others".into());
    list(items.take(MAX_LISTED).chain(more), "and")
}

/// Sets the symbols that a window asks about, and gives them as sentences.
fn ask(reading: &mut Reading, map: &Map, empty: usize) -> String {
    let mut named: [BTreeMap<Name, usize>; 3] = Default::default();
    let mut add = |kind: usize, name: &Name, count| *named[kind].entry(*name).or_default() += count;
    for (index, layer) in map.layers.iter().enumerate() {
        let count = count(layer);
        map.outwards(index).filter_map(|it| map.layers[it].name).for_each(|it| add(0, &it, count));
        let objects = layer.objects.iter().flat_map(|it| it.name.iter().chain(&it.class));
        objects.for_each(|name| add(2, name, 1));
    }
    for (tile, &count) in map.uses.iter().filter_map(|(&it, count)| Some((map.tile(it)?, count))) {
        tile.class.iter().chain(&tile.properties).for_each(|name| add(1, name, count));
    }
    let [layers, classes, objects] = named.map(|counts| {
        let all =
            counts.into_iter().map(|(name, count)| (map.names.spellings[name].clone(), count));
        all.filter(|it| !matches!(&*it.0, "" | LETTER_PROPERTY)).collect::<Vec<_>>()
    });
    let numbers = map.uses.iter().chain([(&0, &empty)]).filter(|it| *it.0 < 1 << 32 && *it.1 > 0);
    let numbers = numbers.map(|(tile, &count)| (tile.to_string(), count)).collect();
    let mut sentences = Vec::new();
    for (kind, mut all) in [
        ("Layers", layers),
        ("Classes and properties of tiles", classes),
        ("Tile numbers, with 0 for an empty cell", numbers),
        ("Objects", objects),
    ] {
        all.sort_by_cached_key(|(name, count)| {
            (!sounds_solid(name), Reverse(*count), name.clone())
        });
        let shown =
            all.iter().map(|(name, count)| format!("{} ({})", quoted(name), grouped(count)));
        sentences.extend((!all.is_empty()).then(|| format!("{kind}: {}.", listed(shown))));
        for (name, count) in all.into_iter().take(MAX_LISTED) {
            let guess = reading.options.legend.role_of(&name);
            let guess = guess.or((count > 0 && sounds_solid(&name)).then_some(Role::Wall));
            if reading.symbols.iter().all(|it| it.name != name) {
                reading.symbols.push(Symbol { name, colour: None, count, guess });
            }
        }
    }
    sentences.join(" ")
}
