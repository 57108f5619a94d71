//! Times the searches beside their peers, and checks that they agree. docs/reference/performance.md has the method.
//!
//! `cargo bench --no-default-features --bench search -- [MAZE...]` adds maze files to the generated mazes.
//! With `--repairs` in their place, it times the repairs after edits instead.

mod case;
mod graph;
mod memory;
mod others;
mod peers;
mod process;
mod repairs;
mod timing;

use std::{error::Error, path::Path};

use case::BenchMaze;
use maze_rescue::maze::{Size, generate::MazeKind};
use timing::{best_times, milliseconds};

type BenchResult<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> BenchResult {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, kind] = args.as_slice()
        && flag == memory::CHILD
    {
        return memory::measure(kind.parse()?);
    }
    if args == ["--repairs"] {
        return repairs::report().and_then(|()| memory::report());
    }
    let generated = [MazeKind::Backtracker, MazeKind::Braid, MazeKind::Rooms, MazeKind::Scatter];
    let mut cases = Vec::new();
    for kind in generated {
        cases.push(BenchMaze::generated(kind, Size::new(513, 513))?);
    }
    for file in &args {
        cases.push(BenchMaze::read(Path::new(file))?);
    }
    against_peers(&cases);
    others::against_peers(&cases);
    others::short_ways();
    process::against_the_classic_program()?;
    graph::against_a_plain_reader()?;
    scaling()?;
    memory::report()
}

fn against_peers(cases: &[BenchMaze]) {
    println!("One search with its route; each peer's time is a multiple of ours.\n");
    println!(
        "| maze | steps | ours | pathfinding bfs | textbook | pathfinding astar | grid_pathfinding |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: |");
    for case in cases {
        let ([ours, others @ ..], steps) = best_times([
            &mut peers::ours("bfs", case),
            &mut peers::pathfinding_bfs(case),
            &mut peers::textbook(case),
            &mut peers::pathfinding_astar(case),
            &mut peers::jump_points(case),
        ]);
        assert!(steps.iter().all(|&each| each == steps[0]), "{}: {steps:?}", case.name);
        let ratios = others.map(|time| format!("{:.1}×", time.div_duration_f64(ours))).join(" | ");
        println!("| {} | {} | {} | {ratios} |", case.name, steps[0], milliseconds(ours));
    }
}

fn scaling() -> BenchResult {
    println!(
        "\nTen times the cells.\n\n| maze | 633x633 | 2001x2001 | ratio |\n| --- | --: | --: | --: |"
    );
    for kind in [MazeKind::Backtracker, MazeKind::Kruskal, MazeKind::Scatter] {
        let small = BenchMaze::generated(kind, Size::new(633, 633))?;
        let large = BenchMaze::generated(kind, Size::new(2001, 2001))?;
        let ([small, large], _) =
            best_times([&mut peers::ours("bfs", &small), &mut peers::ours("bfs", &large)]);
        let ratio = large.div_duration_f64(small);
        println!("| {kind} | {} | {} | {ratio:.1}× |", milliseconds(small), milliseconds(large));
    }
    Ok(())
}
