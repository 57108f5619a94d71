//! Every search, through one-way tiles, fences and portals.

use crate::graph::Cost;
use crate::maze::generate::{MazeKind, generate_with_mud};
use crate::maze::{GameMode, Level, Size, add_random_tiles};
use crate::search::{ALGORITHMS, Algorithm, Bfs, SearchRules, SearchSpace, Terrain};

fn random_level(seed: u64) -> Level {
    let mut level =
        Level::from(generate_with_mud(MazeKind::Scatter, Size::new(7, 9), seed, 25).unwrap());
    level.header.mode = GameMode::Detour;
    add_random_tiles(&mut level, seed);
    level
}

#[test]
fn each_search_keeps_its_promise() {
    let (mut routes, mut leaps) = (0, 0);
    for seed in 0..400 {
        let estimate = ["manhattan", "euclidean"][seed as usize % 2].parse().unwrap();
        let space = SearchSpace::from_level(
            &random_level(seed),
            SearchRules { estimate, ..SearchRules::default() },
        );
        let route = |name| Algorithm::from_name(name).unwrap().search(&space).route;
        let (shortest, cheapest) = (route("bfs"), route("dijkstra"));
        for algorithm in ALGORITHMS.iter().filter(|it| !it.has_limit()) {
            let found = algorithm.search(&space).route;
            assert_eq!(found.is_some(), shortest.is_some(), "{} on {seed}", algorithm.name);
            let steps = found.iter().flat_map(|it| it.places().windows(2));
            assert!(steps.clone().all(|it| space.step_cost(it[0], it[1]).is_some()), "{seed}");
        }
        let (Some(shortest), Some(cheapest)) = (shortest, cheapest) else { continue };
        let cost = |route: &crate::search::Route<_>| -> Cost { space.route_cost(route.places()) };
        assert_eq!(cost(&route("astar").unwrap()), cost(&cheapest), "{seed}");
        assert_eq!(route("bidirectional").unwrap().steps(), shortest.steps(), "{seed}");
        routes += 1;
        leaps += usize::from(
            space.cells(shortest.places()).windows(2).any(|it| it[0].manhattan(it[1]) > 1),
        );
    }
    assert!(routes > 100 && leaps > 30, "{routes} {leaps}");
}

#[test]
fn the_distance_to_a_cell_is_the_distance_from_the_other() {
    for level in (0..60).map(random_level) {
        let (terrain, goal) = (Terrain::from_level(&level), level.maze.hostages[0]);
        for (cell, &back) in Bfs::distances_to(&terrain, goal).iter() {
            assert_eq!(Bfs::distances(&terrain, cell)[goal], back);
        }
    }
}
