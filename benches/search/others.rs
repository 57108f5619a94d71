//! The searches other than BFS, each beside its namesake, and all of them on a short way.

use std::time::Duration;

use crate::{
    case::BenchMaze,
    peers,
    timing::{best_times, milliseconds},
};

/// A short search is too quick to time alone.
const REPEATS: u32 = 200;

pub fn against_peers(cases: &[BenchMaze]) {
    println!("\nOur time, and `pathfinding`'s for the same search as a multiple of it.\n");
    println!("| maze | astar | dijkstra | bidirectional | our best against the best peer |");
    println!("| --- | --: | --: | --: | --: |");
    for case in cases {
        let [astar, dijkstra] = costed(case);
        let both_ways = pair(
            case,
            &mut peers::ours("bidirectional", case),
            &mut peers::pathfinding_bidirectional(case),
        );
        let ([bfs, others @ ..], _) = best_times([
            &mut peers::ours("bfs", case),
            &mut peers::pathfinding_bfs(case),
            &mut peers::jump_points(case),
        ]);
        let pairs = [astar, dijkstra, both_ways];
        let ours = pairs.iter().map(|it| it[0]).fold(bfs, Duration::min);
        let theirs = pairs.iter().map(|it| it[1]).chain(others).fold(Duration::MAX, Duration::min);
        let ratio = theirs.div_duration_f64(ours);
        println!("| {} | {} | {ratio:.1}× |", case.name, pairs.map(shown).join(" | "));
        let muddy = case.muddy();
        println!("| {} | {} | | |", muddy.name, costed(&muddy).map(shown).join(" | "));
    }
}

fn costed(case: &BenchMaze) -> [[Duration; 2]; 2] {
    [
        pair(case, &mut peers::ours("astar", case), &mut peers::pathfinding_astar(case)),
        pair(case, &mut peers::ours("dijkstra", case), &mut peers::pathfinding_dijkstra(case)),
    ]
}

fn pair(
    case: &BenchMaze,
    ours: &mut dyn FnMut() -> usize,
    theirs: &mut dyn FnMut() -> usize,
) -> [Duration; 2] {
    let (times, answers) = best_times([ours, theirs]);
    assert_eq!(answers[0], answers[1], "{}", case.name);
    times
}

fn shown([ours, theirs]: [Duration; 2]) -> String {
    format!("{}, {:.1}×", milliseconds(ours), theirs.div_duration_f64(ours))
}

pub fn short_ways() {
    println!("\nTwenty steps across an empty square.\n\n| search | 64x64 | 4096x4096 | ratio |");
    println!("| --- | --: | --: | --: |");
    let cases = [64, 4096].map(BenchMaze::short);
    for name in ["bfs", "astar", "greedy", "dijkstra", "bidirectional"] {
        let [mut small, mut large] = cases.each_ref().map(|case| {
            let mut search = peers::ours(name, case);
            move || (0..REPEATS).map(|_| search()).sum()
        });
        let ([small, large], steps) = best_times([&mut small, &mut large]);
        assert_eq!(steps, [20 * REPEATS as usize; 2], "{name}");
        let (ratio, [small, large]) =
            (large.div_duration_f64(small), [small, large].map(|it| it / REPEATS));
        println!("| {name} | {small:.1?} | {large:.1?} | {ratio:.1}× |");
    }
}
