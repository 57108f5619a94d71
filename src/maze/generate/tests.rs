//! What every generator promises, and the mazes that must never change.

use strum::VariantArray;

use super::{MazeKind, SeededRng, generate};
use crate::format::to_text;
use crate::maze::{Maze, Size, Tile};
use crate::search::{Bfs, Terrain};

/// For each floor cell, how many of its neighbours are floor.
fn exits(maze: &Maze) -> Vec<usize> {
    let floor = maze.size().cells().filter(|&cell| !maze.blocks(cell));
    let exits = |cell| maze.size().neighbours(cell).filter(|&next| !maze.blocks(next)).count();
    floor.map(exits).collect()
}

#[test]
fn every_size_is_exact_and_all_its_floor_is_reachable() {
    let sizes = (1..=12).flat_map(|rows| (1..=12).map(move |cols| Size::new(rows, cols)));
    let sizes = sizes.skip(1).chain([Size::new(5, 400), Size::new(400, 2), Size::new(300, 301)]);
    for (size, seed) in sizes.zip(0..) {
        for &kind in MazeKind::VARIANTS {
            let maze = generate(kind, size, seed).unwrap();
            let distances = Bfs::distances(&Terrain::from_maze(&maze), maze.rescuer);
            let reached = |cell| distances[cell] != Bfs::UNREACHED;
            assert_eq!(maze.size(), size);
            assert!(reached(maze.hostages[0]) && maze.hostages[0] != maze.rescuer, "{kind} {size}");
            let mut tiles = maze.tiles.iter();
            assert!(tiles.all(|(at, &tile)| reached(at) == (tile == Tile::Floor)), "{kind} {size}");
        }
    }
}

#[test]
fn impossible_sizes_are_refused_with_the_reason() {
    let why =
        |rows, cols| generate(MazeKind::Prim, Size::new(rows, cols), 0).unwrap_err().to_string();
    assert!(why(1, 1).contains("a cell each") && why(2, 20_000).contains("16,384"));
}

#[test]
fn trees_have_no_loop_and_a_braid_no_dead_end_at_odd_and_even_sizes() {
    for size in [Size::new(21, 31), Size::new(20, 30)] {
        for kind in [MazeKind::Backtracker, MazeKind::Prim, MazeKind::Kruskal, MazeKind::Wilson] {
            let exits = exits(&generate(kind, size, 7).unwrap());
            assert_eq!(exits.iter().sum::<usize>() / 2, exits.len() - 1, "{kind} {size}");
        }
        assert!(!exits(&generate(MazeKind::Braid, size, 7).unwrap()).contains(&1), "{size}");
    }
}

#[test]
fn the_dice_roll_the_published_chacha8_stream() {
    // The key stream for a key and a nonce of zeros begins 3e 00 ef 2f 89 5f 40 d6.
    let mut dice = SeededRng::new(0, 0);
    assert_eq!([dice.below(1 << 16), dice.below(1 << 16)], [0x2fef, 0xd640]);
}

#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let draw = |kind| to_text(&generate(kind, Size::new(15, 40), 2024).unwrap().into());
    let all = MazeKind::VARIANTS.iter().map(|&kind| format!("{kind}\n{}", draw(kind)));
    assert_eq!(all.collect::<Vec<_>>().concat(), include_str!("golden.txt"));
}
