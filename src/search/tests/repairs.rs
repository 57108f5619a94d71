//! A repaired route is the one that BFS finds afresh, cell for cell.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use strum::VariantArray;

use super::TestMaze;
use crate::maze::generate::{MazeKind, generate};
use crate::maze::{
    Cell, GameMode, GateChannel, Level, MazeEdit, NeighbourOrder, Size, Tile, add_random_tiles,
    edit::EditKind,
};
use crate::search::{
    Algorithm, EditedLevel, Replanner, Route, SearchProblem, Terrain, TerrainCell,
};

fn any_cell(size: Size, rng: &mut ChaCha8Rng) -> Cell {
    Cell::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols))
}

/// Changes a few cells, often on the route, or moves the start, often along it.
fn change(case: &mut TestMaze, route: &[Cell], rng: &mut ChaCha8Rng) -> Vec<Cell> {
    let size = case.terrain.size();
    let pick = |rng: &mut ChaCha8Rng| {
        let on_route = route.choose(rng).copied().filter(|_| rng.random_bool(0.3));
        on_route.unwrap_or_else(|| any_cell(size, rng))
    };
    match rng.random_range(0..8) {
        0 => case.start = pick(rng),
        1 => case.start = route.get(1).copied().unwrap_or(case.start),
        _ => {}
    }
    let cells: Vec<_> = (0..rng.random_range(0..4)).map(|_| pick(rng)).collect();
    for &cell in &cells {
        let has_hostage = rng.random_ratio(1, 4 * (1 + case.terrain.goals().len() as u32).pow(2));
        case.terrain.set(cell, TerrainCell::of(rng.random_bool(0.22), has_hostage));
    }
    cells
}

#[test]
fn long_runs_of_edits_keep_the_route_of_a_fresh_search() {
    let (mut repaired, mut measured, mut among_several, mut cut_off) = (0, 0, 0, 0);
    for (mut case, seed) in TestMaze::random(240, 26).zip(0..) {
        let (mut rng, mut replanner) =
            (ChaCha8Rng::seed_from_u64(seed), Replanner::in_order(case.order));
        let (limit, mut edited) = ([usize::MAX, 60, 6][seed as usize / 2 % 3], Vec::new());
        for round in 0..400 {
            let steps = replanner.replan_within(&case.terrain, &edited, case.start, limit);
            let fresh = case.solve("bfs").route;
            assert_eq!(replanner.route(&case.terrain), fresh, "seed {seed}, round {round}");
            assert_eq!(steps, fresh.as_ref().map(Route::steps));
            match replanner.repaired_cells(&case.terrain) {
                Some(cells) => repaired += usize::from(!cells.is_empty()),
                None => measured += usize::from(round > 0),
            }
            among_several += usize::from(steps.is_some() && case.terrain.goals().len() > 1);
            cut_off += usize::from(steps.is_none() && case.can_start());
            edited = change(&mut case, fresh.as_ref().map_or(&[], Route::cells), &mut rng);
        }
    }
    let counts = [repaired, measured, among_several, cut_off];
    assert!(counts.iter().all(|&count| count > 2000), "{counts:?}");
}

#[test]
fn a_repair_stays_near_its_edit() {
    let TestMaze { mut terrain, .. } = TestMaze::room(200, 200);
    let mut replanner = Replanner::default();
    let mut after = |edit: Option<(Cell, TerrainCell)>, start| {
        edit.inspect(|&(cell, ground)| terrain.set(cell, ground));
        let steps = replanner.replan(&terrain, edit.map(|it| it.0).as_slice(), start);
        (steps, replanner.repaired_cells(&terrain))
    };
    let (start, next) = (Cell::new(199, 194), Cell::new(199, 195));
    assert_eq!(after(None, start), (Some(5), None));
    assert_eq!(after(None, next), (Some(4), Some(vec![])));
    assert_eq!(after(Some((Cell::new(9, 9), TerrainCell::Blocked)), next), (Some(4), Some(vec![])));
    let wall = Cell::new(199, 197);
    let raised = vec![next, Cell::new(199, 196)];
    assert_eq!(after(Some((wall, TerrainCell::Blocked)), next), (Some(6), Some(raised)));
    assert_eq!(after(Some((Cell::default(), TerrainCell::Goal)), next), (Some(6), None));
}

#[test]
fn an_edited_level_has_the_route_of_the_same_level_read_anew() {
    let mut routes = 0;
    for seed in 0..120 {
        let (size, mut rng) = (Size::new(7, 9), ChaCha8Rng::seed_from_u64(seed));
        let mut level = Level::from(generate(MazeKind::Scatter, size, seed).unwrap());
        level.header.mode = *GameMode::VARIANTS.choose(&mut rng).unwrap();
        level.maze.player = any_cell(size, &mut rng);
        let channel = GateChannel::One;
        for tile in [Tile::Gate(channel), Tile::Plate(channel), Tile::Gate(channel), Tile::Guard] {
            level.maze.tiles[any_cell(size, &mut rng)] = tile;
        }
        if seed % 3 == 0 {
            add_random_tiles(&mut level, seed);
        }
        let mut edited = EditedLevel::new(level.clone(), NeighbourOrder::default());
        for round in 0..80 {
            let kinds = [EditKind::VARIANTS, &[EditKind::Floor; 3]].concat();
            let edit =
                MazeEdit { kind: *kinds.choose(&mut rng).unwrap(), cell: any_cell(size, &mut rng) };
            edit.apply(&mut level.maze);
            let terrain = Terrain::from_level(&level);
            let problem =
                SearchProblem::new(&terrain, level.maze.rescuer, NeighbourOrder::default());
            routes += usize::from(edited.apply(edit).is_some());
            assert_eq!(edited.route(), Algorithm::BFS.solve(&problem).route, "{seed}, {round}");
        }
    }
    assert!(routes > 2000, "{routes}");
}
