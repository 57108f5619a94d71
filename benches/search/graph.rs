//! The whole of `solve` on a million edges, against a plain reader in front of `pathfinding`.

use std::{collections::HashMap, fmt::Write, fs, path::Path, process::Command};

use pathfinding::prelude::dijkstra;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    BenchResult,
    process::answer,
    timing::{best_times, milliseconds},
};

const EDGES: usize = 1_000_000;
const NODES: u32 = 200_000;

pub fn against_a_plain_reader() -> BenchResult {
    println!("\nDijkstra on {EDGES} edges among {NODES} nodes, with the reading of the file.\n");
    println!("| file | cost | ours | plain reader | ratio |\n| --- | --: | --: | --: | --: |");
    let folder = tempfile::tempdir()?;
    let [list, dot] = ["a.edges", "a.dot"].map(|name| folder.path().join(name));
    for (title, prefix, file) in
        [("numbers", "", &list), ("words", "town", &list), ("DOT", "", &dot)]
    {
        write_files(prefix, &list, &dot)?;
        let [start, goal] = [1, 2].map(|it| format!("{prefix}{it}"));
        let mut ours = Command::new(env!("CARGO_BIN_EXE_maze-rescue"));
        ours.args(["solve", "--algorithm", "dijkstra", "--print", "cost"]);
        ours.args(["--start", &start, "--goal", &goal]);
        let ([ours, theirs], [cost, their_cost]) =
            best_times([&mut || answer(&mut ours, file), &mut || {
                least_cost(&list, &start, &goal).expect("the plain reader finds a route")
            }]);
        assert_eq!(cost, their_cost, "{title}");
        let ratio = theirs.div_duration_f64(ours);
        let [ours, theirs] = [ours, theirs].map(milliseconds);
        println!("| {title} | {cost} | {ours} | {theirs} | {ratio:.1}× |");
    }
    Ok(())
}

/// One random graph, as an edge list and as DOT.
fn write_files(prefix: &str, list: &Path, dot: &Path) -> BenchResult {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut lines, mut statements) = (String::new(), String::new());
    for _ in 0..EDGES {
        let [from, to, weight] = [NODES, NODES, 99].map(|most| rng.random_range(1..=most));
        writeln!(lines, "{prefix}{from} {prefix}{to} {weight}")?;
        writeln!(statements, "{prefix}{from} -- {prefix}{to} [weight={weight}]")?;
    }
    fs::write(list, format!("from to weight\n{lines}"))?;
    Ok(fs::write(dot, format!("graph {{\n{statements}}}"))?)
}

fn least_cost(list: &Path, start: &str, goal: &str) -> Option<usize> {
    let text = fs::read_to_string(list).ok()?;
    let mut neighbours: HashMap<&str, Vec<(&str, usize)>> = HashMap::new();
    for line in text.lines().skip(1) {
        let mut words = line.split(' ');
        let (from, to, weight) = (words.next()?, words.next()?, words.next()?.parse().ok()?);
        neighbours.entry(from).or_default().push((to, weight));
        neighbours.entry(to).or_default().push((from, weight));
    }
    Some(dijkstra(&start, |node| neighbours[node].iter().copied(), |&node| node == goal)?.1)
}
