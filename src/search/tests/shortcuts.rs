//! What makes the searches quick changes no answer and no order.

use std::collections::{HashMap, VecDeque};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{TestMaze, named};
use crate::maze::{
    Cell, Level, NeighbourOrder, RescuerKind, Size, Tile,
    generate::{MazeKind, generate},
};
use crate::search::{
    ALGORITHMS, Algorithm, BitBoardBfs, BitBoardProblem, PlainSteps, SearchBuffers, SearchProblem,
    Terrain, TerrainCell, event::SearchEvent, manhattan::ManhattanDistances, plan_route,
};

/// With ever more hostages, and every cost of mud.
fn muddy_cases() -> impl Iterator<Item = TestMaze> {
    TestMaze::random(300, 30).zip(0..).filter(|(case, _)| case.can_start()).map(|(case, seed)| {
        let (mut rng, size) = (ChaCha8Rng::seed_from_u64(seed), case.terrain.size());
        let mut terrain = case.terrain;
        terrain.mud_cost = (2 + seed % 98).to_string().parse().unwrap();
        let goals = size.cells().filter(|_| seed % 4 == 0 && rng.random_bool(0.05));
        goals
            .filter(|&cell| cell != case.start)
            .for_each(|cell| terrain.set(cell, TerrainCell::Goal));
        TestMaze { terrain, ..case }
    })
}

#[test]
fn each_shortcut_gives_the_answer_of_its_definition() {
    for case in muddy_cases().chain(TestMaze::random(600, 12)) {
        let space = case.space();
        for algorithm in ALGORITHMS.iter().filter(|it| it.shortcut.is_some()) {
            let defined = algorithm.search_with_events(&space, space.limit, &mut |_| ());
            assert_eq!(algorithm.search(&space), defined, "{} on {case:?}", algorithm.name);
        }
    }
}

#[test]
fn costs_past_sixteen_bits_are_still_told_apart() {
    let mut level: Level = generate(MazeKind::Braid, Size::new(21, 901), 1).unwrap().into();
    level.header.mud = "99".parse().unwrap();
    for cell in level.maze.size().cells().filter(|cell| (cell.row + cell.col) % 7 > 0) {
        if level.maze.tiles[cell] == Tile::Floor {
            level.maze.tiles[cell] = Tile::Mud;
        }
    }
    let terrain = Terrain::from_level(&level);
    let problem = SearchProblem::new(&terrain, level.maze.rescuer, NeighbourOrder::default());
    let [astar, dijkstra] = [Algorithm::ASTAR, Algorithm::DIJKSTRA]
        .map(|it| terrain.route_cost(&it.solve(&problem).route.unwrap()));
    assert!(astar == dijkstra && astar > 1 << 16, "{astar} {dijkstra}");
}

#[test]
fn an_estimate_is_the_distance_to_the_nearest_of_few_hostages_or_many() {
    for case in muddy_cases().step_by(3) {
        let estimates = ManhattanDistances::new(&case.terrain);
        for cell in case.terrain.size().cells().step_by(11) {
            let estimate = estimates.at(case.terrain.index(cell));
            assert_eq!(estimate, case.estimate(cell), "{cell} of {case:?}");
        }
    }
}

#[test]
fn two_way_bfs_takes_cells_as_its_one_queue_would() {
    for case in muddy_cases().filter(|case| !case.is_goal(case.start)) {
        let goals = case.terrain.size().cells().filter(|&cell| case.is_goal(cell));
        let mut queue: VecDeque<_> = [case.start].into_iter().chain(goals).collect();
        let mut sides: HashMap<_, _> =
            queue.iter().map(|&cell| (cell, cell == case.start)).collect();
        let mut taken = Vec::new();
        'search: while [true, false].iter().all(|side| queue.iter().any(|it| sides[it] == *side)) {
            let here = queue.pop_front().unwrap();
            taken.push(here);
            for next in case.neighbours(here) {
                match sides.get(&next) {
                    Some(&side) if side != sides[&here] => break 'search,
                    Some(_) => {}
                    None => {
                        sides.insert(next, sides[&here]);
                        queue.push_back(next);
                    }
                }
            }
        }
        let mut ours = Vec::new();
        let answer = named("bidirectional").search_with_events(&case.space(), 0, &mut |event| {
            if let SearchEvent::Take(index) = event {
                ours.push(case.terrain.cell(index.0));
            }
        });
        let expanded = taken.iter().filter(|&&cell| !case.is_goal(cell)).count() as u64;
        assert_eq!(ours, taken, "{case:?}");
        assert_eq!((answer.visited, answer.expanded), (sides.len(), expanded), "{case:?}");
    }
}

/// Most searches here are short enough for their marks to be wiped, and not copied afresh.
#[test]
fn a_scratch_that_is_used_again_remembers_no_mark_wall_or_hostage() {
    let (mut rng, mut scratch) = (ChaCha8Rng::seed_from_u64(1), SearchBuffers::default());
    let open = Terrain::from_fn(Size::new(150, 150), |_| TerrainCell::Open);
    let mut terrains = [open.clone(), open];
    let quick: Vec<_> = ALGORITHMS.iter().filter(|it| it.shortcut.is_some()).collect();
    for round in 0..3_000 {
        let [start, goal, other] =
            [(); 3].map(|()| Cell::new(rng.random_range(0..7), rng.random_range(0..7)));
        let terrain = &mut terrains[round / 7 % 2];
        if rng.random_bool(0.2) {
            let grounds =
                [TerrainCell::Blocked, TerrainCell::Open, TerrainCell::Open, TerrainCell::Goal];
            terrain.set(other, grounds[rng.random_range(0..4)]);
        }
        let before = terrain.get(goal);
        terrain.set(goal, TerrainCell::Goal);
        let algorithm = quick[rng.random_range(0..quick.len())];
        let problem = SearchProblem::new(terrain, start, NeighbourOrder::default());
        let mut marked = 0;
        let fresh = algorithm
            .search_visiting(&problem.to_space(), |_| marked += 1)
            .map(|it| terrain.cell(it.0));
        let again = algorithm.solve_in(&problem, &mut scratch);
        assert!(again == fresh && again.visited == marked, "{} in round {round}", algorithm.name);
        terrain.set(goal, before);
    }
}

#[test]
fn a_flood_steps_as_bfs_does_past_any_two_figures() {
    let mut flood = BitBoardBfs::default();
    for (case, seed) in TestMaze::random(400, 16).zip(0..) {
        let (mut rng, size) = (ChaCha8Rng::seed_from_u64(seed), case.terrain.size());
        let all = |is_it: fn(TerrainCell) -> bool| {
            size.cells().filter(|&cell| is_it(case.terrain.get(cell))).collect()
        };
        let (open, goals) =
            (all(|it| it != TerrainCell::Blocked), all(|it| it == TerrainCell::Goal));
        for _ in 0..10 {
            let figures = [(); 2].map(|()| {
                Cell::new(rng.random_range(0..size.rows), rng.random_range(0..size.cols))
            });
            let mut terrain = case.terrain.clone();
            let blockers = figures.into_iter().filter(|&cell| cell != case.start);
            blockers.for_each(|cell| terrain.set(cell, TerrainCell::Blocked));
            let route = plan_route(RescuerKind::Robot, &terrain, case.start).route;
            let step = flood.first_step(
                &BitBoardProblem { steps: PlainSteps, start: case.start, open, goals },
                figures,
            );
            let expected = route.and_then(|it| it.cells().get(1).copied());
            assert_eq!(step, expected, "{case:?} {figures:?}");
        }
    }
}
