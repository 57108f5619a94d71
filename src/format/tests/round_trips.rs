//! Whatever is written reads back as the same maze, or says what it drops.

use proptest::{
    collection::{btree_set, vec},
    option,
    prelude::*,
    sample::select,
    test_runner::RngSeed,
};

use super::{share::SharedContent, *};
use crate::maze::{GateChannel, Grid, LevelHeader, Maze, RescuerKind, Tile};

const PLAIN: &[Tile] = &[Tile::Floor, Tile::Floor, Tile::Wall];

/// Every tile but the guard, of whom a level has one at most.
fn every_tile() -> Vec<Tile> {
    let wired =
        GateChannel::ALL.map(Tile::Plate).into_iter().chain(GateChannel::ALL.map(Tile::Gate));
    [Tile::Floor, Tile::Wall, Tile::Trap, Tile::Mud, Tile::Crate].into_iter().chain(wired).collect()
}

/// Small and often narrow, where formats are easiest to mistake. Marks fall anywhere.
fn mazes(tiles: Vec<Tile>) -> impl Strategy<Value = Maze> {
    (1..8_u16, 1..8_u16).prop_flat_map(move |(rows, cols)| {
        let size = Size::new(rows, cols);
        let cell = || select(size.cells().collect::<Vec<_>>());
        let hostages = btree_set(cell(), 1..=size.area().min(3));
        (vec(select(tiles.clone()), size.area()), cell(), option::of(cell()), hostages).prop_map(
            move |(tiles, rescuer, player, hostages)| Maze {
                tiles: Grid::from_values(size, tiles).unwrap(),
                player: player.unwrap_or(rescuer),
                rescuer,
                hostages: hostages.into_iter().collect(),
            },
        )
    })
}

fn levels() -> impl Strategy<Value = Level> {
    let titles = select(&["---", "a: b, c;", "<a b=\"c\">&amp;'", "=1+1", "迷宫 0 1", "o---o"][..]);
    let modes = select(GameMode::VARIANTS);
    let (keys, guard) = ((0..3_u32, 0..3_u32, select(RescuerKind::VARIANTS)), (0..8_u16, 0..8_u16));
    (mazes(every_tile()), option::of(titles), modes, keys, option::of(0..99_u32), guard).prop_map(
        |(mut maze, title, mode, (breaches, walls, rescuer), par, (row, col))| {
            if maze.size().contains(Cell::new(row, col)) {
                maze.tiles[Cell::new(row, col)] = Tile::Guard;
            }
            let title = title.map(String::from);
            let mud = (walls + 2).to_string().parse().unwrap_or_default();
            let header = LevelHeader {
                title,
                mode,
                breaches,
                walls,
                mud,
                rescuer,
                par,
                ..LevelHeader::default()
            };
            Level { header, maze }
        },
    )
}

/// Puts the marks on floor, and no hostage under a start.
fn untangled(mut maze: Maze) -> Option<Maze> {
    maze.hostages.retain(|&hostage| hostage != maze.player && hostage != maze.rescuer);
    for &mark in [maze.player, maze.rescuer].iter().chain(&maze.hostages) {
        maze.tiles[mark] = Tile::Floor;
    }
    (!maze.hostages.is_empty()).then_some(maze)
}

/// The level that is read back, and whether anything was said to be lost.
fn through(name: &str, level: &Level, options: &ReadOptions) -> (Option<Level>, bool) {
    let written = write(level, Path::new(name)).unwrap();
    // Numbers cannot say that a start on a wall is meant, so the reader may ask.
    let is_buried = level.maze.blocks(level.maze.rescuer);
    let read_as = is_buried.then_some(ReadAs::Literal).into_iter().collect();
    let options = &ReadOptions { read_as, ..options.clone() };
    let read = |name| read_with(name, &written.bytes, options).ok().map(|loaded| loaded.level);
    assert_eq!(read(name), read("-"), "the content alone tells the format");
    if name == "a.maze" {
        let read = inspect(Path::new(name), &written.bytes, options);
        assert!(read.symbols.is_empty() || !written.losses.is_empty(), "{:?}", read.warnings);
    }
    (read(name), !written.losses.is_empty())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_level_comes_back_exactly_unless_a_loss_is_reported(level in levels(), plain in mazes(PLAIN.into())) {
        for level in [level, plain.into()] {
            for name in ["a.maze", "a.txt", "a.csv", "a.png", "a.tmx"] {
                let (read, has_losses) = through(name, &level, &ReadOptions::default());
                prop_assert_eq!(read.as_ref() == Some(&level), !has_losses, "{}", name);
            }
        }
    }

    #[test]
    fn text_and_tiled_hold_every_piece(level in levels()) {
        prop_assert_eq!(through("a.tmx", &level, &ReadOptions::default()).0, Some(level.clone()));
        if let Some(maze) = untangled(level.maze) {
            let level = Level { maze, ..level };
            prop_assert_eq!(through("a.maze", &level, &ReadOptions::default()).0, Some(level));
        }
    }

    #[test]
    fn every_format_holds_walls_and_floor(maze in mazes(PLAIN.into()).prop_filter_map("no hostage", untangled)) {
        let level = Level::from(Maze { player: maze.rescuer, ..maze });
        for name in ["a.txt", "a.csv", "a.png"] {
            prop_assert_eq!(through(name, &level, &ReadOptions::default()).0, Some(level.clone()));
        }
        let corner = Some(Cell::default());
        let flags = ReadOptions { start: corner, goal: corner, ..ReadOptions::default() };
        prop_assert_eq!(through("a.map", &level, &flags).0.unwrap().maze.tiles, level.maze.tiles);
    }

    #[test]
    fn a_share_code_holds_everything(level in levels()) {
        let shared = SharedContent::Level(level);
        prop_assert_eq!(share::decode(&share::encode(&shared).unwrap()), Ok(shared));
    }
}

#[test]
fn losses_are_named() {
    let losses = |name, level: &Level| write(level, Path::new(name)).unwrap().losses.join("; ");
    let mut level = level("title: x\nmood: y\n---\nP^R\no1H");
    assert_eq!(
        losses("a.csv", &level),
        "the header (title, mood); traps, which become floor; crates, which become walls; \
         plates, which become floor; the player's own start at 0,0"
    );
    assert_eq!(losses("a.tmx", &level), "unknown keys (mood)");
    assert!(losses("a.map", &level).ends_with("--start 0,2 --goal 1,2"));
    (level.maze.player, level.maze.rescuer) = (Cell::new(1, 1), Cell::new(1, 2));
    assert_eq!(
        losses("a.maze", &level),
        "the `1` under the start at 1,1, which becomes floor; the hostage under the start at 1,2"
    );
}

#[test]
fn a_first_key_that_begins_like_another_format_reads_back() {
    for key in
        ["<tileset", "<map", "<?xml", "{\"tilewidth\"", "GIF8", "{\\rtf", "PK\x03\x04", "\u{feff}a"]
    {
        let level = level(&format!("mode: sandbox\n{key}: x\n---\nS.H"));
        assert_eq!(through("a.maze", &level, &ReadOptions::default()).0, Some(level), "{key}");
    }
}

#[test]
fn a_row_with_the_guard_does_not_read_back_as_a_title() {
    for grid in ["PRo!\n...H", "S!\n2H", "SH!#\n1111", "S.H#\nX!..\n1111"] {
        let level = level(&format!("mode: sandbox\n---\n{grid}"));
        assert_eq!(through("a.maze", &level, &ReadOptions::default()).0, Some(level), "{grid}");
    }
    assert_eq!(write(&level("S.!H"), Path::new("a.maze")).unwrap().bytes, b"S.!H\n");
}
