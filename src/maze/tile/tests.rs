//! Tile lines and tables, and random levels with own tiles for the tests of other modules.

use strum::VariantArray;

use super::*;
use crate::maze::generate::SeededRng;
use crate::maze::{Direction, Level, TileLineError};

/// Gives a level up to five random tiles, and puts them on about a third of its floor. Marks may
/// stand on them, as they can with `--start` and `--goal`. The level then has no [`TileMistake`].
pub(crate) fn add_random_tiles(Level { header, maze }: &mut Level, seed: u64) {
    let mut dice = SeededRng::new(seed, 0);
    let (portals, others) = (&['@', '$'][..dice.below(3)], ['%', '&', '→']);
    for &symbol in portals.iter().chain(&others) {
        let is_portal = portals.contains(&symbol);
        let blocks = Mover::VARIANTS.iter().copied().filter(|_| dice.percent_chance(15)).collect();
        let ways = Direction::ALL.into_iter().filter(|_| dice.percent_chance(40)).collect();
        let is_one_way = ways != DirectionSet::NONE && dice.percent_chance(40);
        let becomes = Some(dice.pick(&['#', '.', '^', '^', '%', '&', '→']))
            .filter(|_| !is_portal && header.mode.has_turns() && dice.percent_chance(65));
        let entered_by = if is_one_way { ways } else { DirectionSet::ALL };
        let traits = TileTraits { blocks, entered_by, becomes, is_portal };
        let mut floor: Vec<_> =
            maze.size().cells().filter(|&it| maze.tiles[it] == Tile::Floor).collect();
        if floor.len() >= 2 {
            let tile = header.tiles.define(TileDefinition { symbol, name: None, traits }).unwrap();
            for _ in 0..if is_portal { 2 } else { 1 + floor.len() / 12 } {
                maze.tiles[dice.remove_random(&mut floor).unwrap()] = tile;
            }
        } else if !is_portal {
            header.tiles.define(TileDefinition::plain(symbol)).unwrap();
        }
    }
}

fn written(traits: &str) -> Result<String, TileLineError> {
    TileDefinition::parse('%', traits).map(|tile| tile.to_string())
}

#[test]
fn traits_are_read_as_people_type_them() {
    for (typed, clean) in [
        ("becomes ^, blocks crate", "becomes ^, blocks crate"),
        ("  BLOCKS Guard and the Rescuer ,", "blocks rescuer guard"),
        ("blocks player, crates; one way up, left", "one-way left up, blocks player crate"),
        ("blocks guard, blocks player, oneway down", "one-way down, blocks player guard"),
        ("name  Old   well ,portal", "portal, name Old well"),
        ("name portal to nowhere", "name portal to nowhere"),
        ("becomes^", "becomes ^"),
        ("becomes ,, name Comma", "becomes ,, name Comma"),
        ("one-way right down left up", ""),
    ] {
        assert_eq!(written(typed).as_deref(), Ok(clean), "{typed}");
        assert_eq!(written(clean).as_deref(), Ok(clean));
    }
}

#[test]
fn a_wrong_trait_names_its_cause() {
    for (typed, words) in [
        ("protal", "did you mean `portal`?"),
        ("slippery", "expected blocks, one-way"),
        ("blocks", "`blocks` needs more"),
        ("blocks fox", "found `fox`; expected player"),
        ("blocks crate becomes ^", "or a comma before the next trait"),
        ("portal name Well", "expected a comma"),
        ("one-way north", "expected right, down"),
        ("becomes trap", "expected one character"),
        ("becomes ^, becomes #", "given twice"),
        ("becomes ^, portal", "a portal cannot become"),
    ] {
        let error = written(typed).unwrap_err().to_string();
        assert!(error.contains(words), "{typed}: {error}");
    }
}

#[test]
fn only_a_key_with_one_character_after_the_word_is_a_tile() {
    let keys =
        ["tile %", "TILE   v", "tile%", "tile ❄\u{fe0f}", "tiles", "tile size", "title", "tile"];
    let symbols = [Some('%'), Some('v'), Some('%'), Some('❄'), None, None, None, None];
    assert_eq!(keys.map(TileDefinition::symbol_in_key), symbols);
}

#[test]
fn an_adopted_tile_brings_what_it_becomes_under_symbols_that_are_free() {
    let table = |lines: &[(char, &str)]| {
        let mut table = TileTable::default();
        for &(symbol, traits) in lines {
            table.define(TileDefinition::parse(symbol, traits).unwrap()).unwrap();
        }
        table
    };
    let source = table(&[('%', "becomes &"), ('&', "blocks crate, becomes %")]);
    let mut target = table(&[('&', "portal")]);
    assert_eq!(target.adopt(&source, Tile::Own(1)), Ok(Tile::Own(1)));
    assert_eq!(
        target,
        table(&[('&', "portal"), ('%', "blocks crate, becomes @"), ('@', "becomes %")])
    );
    assert_eq!(target.adopt(&source, Tile::Own(0)), Ok(Tile::Own(2)));
    assert_eq!(target.own().count(), 3);
}

#[test]
fn each_ready_tile_is_there_and_differs_from_the_others() {
    let (ready, mut table) = (ready_tiles(), TileTable::default());
    for (tile, _) in ready.own() {
        assert_eq!(table.adopt(&ready, tile), Ok(tile));
    }
    assert_eq!(table.own().count(), 10);
}
