//! A level's own tiles: in its header, in its pack, in a link and in a Tiled map.

use super::*;
use crate::files::memory::Memory;
use crate::format::{level_hash, read_file, to_text_for_file, write};
use crate::maze::{Tile, TileDefinition, add_random_tiles};

fn escort(lines: &str, grid: &str) -> String {
    format!("mode: escort\n{lines}\n---\n{grid}\n")
}

fn assert_survives_every_format(level: &Level) {
    let text = to_text(level);
    assert_eq!(&super::level(&text), level, "{text}");
    let shared = share::SharedContent::Level(level.clone());
    assert_eq!(share::decode(&share::encode(&shared).unwrap()).unwrap(), shared, "{text}");
    let map = write(level, "a.tmx".as_ref()).unwrap();
    assert_eq!((&read_in("a.tmx", &map.bytes).level, map.losses.len()), (level, 0), "{text}");
}

#[test]
fn any_character_that_is_no_built_in_tile_can_be_one() {
    for symbol in ('!'..='~').chain(['é', 'Ж', '→', '🌀']) {
        let is_built_in = CellKind::from_char(symbol).is_some();
        assert_eq!(TileDefinition::check_symbol(symbol).is_err(), is_built_in, "{symbol}");
        for grid in
            ["???\nP?R\n?H?", "?P?R?H?", "#####\n#PR?#\n#?.H#"].into_iter().filter(|_| !is_built_in)
        {
            let grid = grid.replace('?', &symbol.to_string());
            let text = escort(&format!("tile {symbol}: becomes {symbol}"), &grid);
            assert_eq!(to_text(&level(&text)), text);
            assert_survives_every_format(&level(&text));
        }
    }
}

#[test]
fn random_tiles_survive_every_format() {
    for seed in 0..25 {
        let mut level = level("mode: escort\n---\nP.....\n......\n..R...\n.....H");
        add_random_tiles(&mut level, seed);
        // A cell of a file holds a mark or a tile.
        let maze = &mut level.maze;
        if [maze.player, maze.rescuer, maze.hostages[0]]
            .iter()
            .all(|&it| maze.tiles[it] == Tile::Floor)
        {
            assert_survives_every_format(&level);
        }
    }
}

#[test]
fn letters_ignore_case_and_spaces_may_part_the_tiles() {
    let clean = level(&escort("tile v: one-way down", "Pv.\nRvH"));
    assert_eq!(level("MODE: escort\r\nTile v : One-Way Down\r\n---\r\nP V .\r\nR v H"), clean);
    assert_eq!(level("mode: escort,,\ntile v: one-way down,,\n---,,\nP,v,.\nR,v,H"), clean);
}

#[test]
fn a_mistake_is_an_error_at_its_place_and_the_editor_still_opens_the_level_whole() {
    for (text, place, words) in [
        (escort("tile @: portal, blocks fox", "PR@@H"), "2:24", "found `fox`"),
        (escort("tile ^: portal", "PR^.H"), "2:1", "a built-in tile"),
        (escort("tile s: portal", "PR..H"), "2:1", "a built-in tile"),
        (escort("tile @: portal", "PR@.H"), "4:3", "has one cell"),
        (escort("tile @: portal", "PR@@@H"), "4:5", "more than two"),
        (escort("tile @: portal", "PR..H"), "2:9", "has no cell"),
        (escort("tile %: becomes o", "PR%.H"), "2:9", "expected # . ^"),
        (
            escort("tile %: becomes @\ntile @: portal", "PR%@@H"),
            "2:9",
            "nothing can become a portal",
        ),
        (escort("tile %: becomes ^\ntile %: becomes #", "PR%.H"), "3:1", "given twice"),
        ("mode: race\ntile %: one-way up\n---\nS%H\n".into(), "2:9", "not in race"),
        ("tile %: one-way up\n---\nS%H\n".into(), "1:9", "not in sandbox"),
        ("mode: detour\ntile %: becomes #\n---\nR%H\n".into(), "2:9", "a Detour has no turns"),
    ] {
        let error = error(&text);
        assert!(error.contains(place) && error.contains(words), "{text}{error}");
        let edited = read_with("a.maze", &text, &options_for(ReadPurpose::Editor)).unwrap().level;
        assert_eq!(to_text(&edited), text);
        let code = share::encode(&share::SharedContent::Level(edited)).unwrap();
        let linked = share::inspect("link".as_ref(), &code, &ReadOptions::default()).unwrap();
        assert!(linked.into_result().unwrap_err().message.contains(words), "{text}");
    }
}

#[test]
fn there_is_a_limit_and_a_key_that_only_begins_like_a_tile_is_the_authors_own() {
    let lines: Vec<_> = ('а'..='я').chain(['%']).map(|it| format!("tile {it}: name A")).collect();
    assert!(error(&escort(&lines.join("\n"), "PRH")).contains("at most 32"));
    assert_eq!(level("tile size: 32\n---\nS.H").header.unknown.len(), 1);
}

#[test]
fn a_win_belongs_to_what_the_tiles_do_and_not_to_their_names_or_order() {
    let hash = |lines| level_hash(&level(&escort(lines, "PR%&H")));
    let plain = hash("tile %: becomes ^\ntile &: becomes #");
    assert_eq!(
        hash("tile &: becomes #, name Hedge\ntile v: one-way down\ntile %: becomes ^"),
        plain
    );
    assert_ne!(hash("tile %: becomes ^\ntile &: becomes ."), plain);
}

#[test]
fn a_level_takes_from_its_pack_just_the_tiles_that_it_needs() {
    let manifest =
        "[tiles]\n'%' = 'becomes &'\n'&' = 'becomes ^'\n'@' = 'portal'\n'>' = 'one-way right'\n";
    let file = escort("tile >: one-way left", "PR%>H");
    Memory::with_files(&[
        ("p/pack.toml", manifest),
        ("p/w/a.maze", &file),
        ("p/b.maze", "mode: race\n---\nS.H"),
        ("c.maze", &file),
    ]);
    let read = |path: &str| read_file(path.as_ref(), &ReadOptions::default());
    let level = read("p/w/a.maze").unwrap().level;
    let alone = escort("tile >: one-way left\ntile %: becomes &\ntile &: becomes ^", "PR%>H");
    assert_eq!(to_text(&level), alone);
    assert_eq!(to_text_for_file(&level, "p/w/a.maze".as_ref()), file);
    assert_eq!(to_text_for_file(&level, "c.maze".as_ref()), alone);
    assert_eq!(read("p/b.maze").unwrap().level.header.mode, GameMode::Race);
    assert!(read("c.maze").unwrap_err().message.contains('%'));

    Memory::with_files(&[("p/pack.toml", "[tiles]\n'%' = 'becoms ^'"), ("p/a.maze", &file)]);
    let error = read("p/a.maze").unwrap_err().headline();
    assert!(error.contains("pack.toml:2:7") && error.contains("did you mean `becomes`"), "{error}");
}

#[test]
fn a_tiled_tile_with_a_symbol_that_nothing_defines_is_an_error() {
    let map = write(&level(&escort("tile %: becomes ^", "PR%H")), "a.tmx".as_ref()).unwrap();
    let map = String::from_utf8(map.bytes)
        .unwrap()
        .replace(r#"<property name="tile %" value="becomes ^"/>"#, "");
    assert!(error_in("a.tmx", &map).contains("a map property `tile %`"));
    Memory::with_files(&[("p/pack.toml", "[tiles]\n'%' = 'becomes #'"), ("p/a.tmx", &map)]);
    let level = read_file("p/a.tmx".as_ref(), &ReadOptions::default()).unwrap().level;
    assert_eq!(to_text(&level), escort("tile %: becomes #", "PR%H"));
}
