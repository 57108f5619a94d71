//! A prepared maze gives the lengths that BFS gives.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use strum::VariantArray;

use super::TestMaze;
use crate::maze::generate::{MazeKind, generate};
use crate::maze::{Cell, Size};
use crate::search::{Bfs, PreparedMaze, Terrain, TerrainCell};

/// Compares every cell's steps from a few starts, and returns the most.
fn compare_with_bfs(terrain: &Terrain, seed: u64) -> Option<usize> {
    let (size, mut rng) = (terrain.size(), ChaCha8Rng::seed_from_u64(seed));
    let prepared = PreparedMaze::for_pairs(terrain, usize::MAX).unwrap();
    let mut most = None;
    for _ in 0..3 {
        let start = Cell::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols));
        let distances = Bfs::distances(terrain, start);
        let goals = size.cells().step_by(size.area().div_ceil(400));
        let pairs: Vec<_> = goals.map(|goal| [start, goal]).collect();
        for (steps, [_, goal]) in prepared.steps(&pairs, |_| ()).into_iter().zip(&pairs) {
            let expected = Some(distances[*goal]).filter(|&it| it != Bfs::UNREACHED);
            assert_eq!(steps, expected.map(|it| it as usize), "{seed}: {start} to {goal}");
            most = most.max(steps);
        }
    }
    most
}

#[test]
fn random_walls_leave_loops_trees_and_parts_that_are_cut_off() {
    for (case, seed) in TestMaze::random(200, 24).zip(0..) {
        compare_with_bfs(&case.terrain, seed);
    }
}

#[test]
fn every_kind_of_generated_maze_agrees() {
    for (&kind, seed) in MazeKind::VARIANTS.iter().zip(0..) {
        let level = generate(kind, Size::new(41, 61), seed).unwrap().into();
        compare_with_bfs(&Terrain::from_level(&level), seed);
    }
}

#[test]
fn a_loop_longer_than_a_landmark_can_count_is_measured_rightly() {
    // A corridor that winds down the maze, and comes back up its last column.
    let size = Size::new(601, 502);
    let is_open = |Cell { row, col }| match col {
        501 => true,
        500 => row == 0 || row == 600,
        _ => row % 2 == 0 || col == if row % 4 == 1 { 0 } else { 499 },
    };
    let terrain = Terrain::from_fn(size, |cell| TerrainCell::of(!is_open(cell), false));
    let most = (0..2).filter_map(|seed| compare_with_bfs(&terrain, seed)).max();
    assert!(most > Some(u16::MAX.into()), "{most:?}");
}
