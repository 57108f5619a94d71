//! Greedy best-first search: it takes the cell that looks nearest to a hostage, at any cost.

use crate::search::{Algorithm, Frontier, algorithm::Lines, best_first};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "greedy",
    title: "Greedy",
    subject: "Greedy",
    frontier: Frontier::Heap,
    exhaustive: false,
    pseudocode: &[
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least estimate",
        "  for each unmarked neighbour:",
        "    mark it; add it to the heap",
        "    if hostage: return its route",
        "no route",
    ],
    lines: Lines { marking: 2..=4, arriving: 4..=5, dead_end: 2..=3 },
    quiet: |problem| best_first::search(problem, priority, |_| ()),
    watched: |problem, see| best_first::search(problem, priority, see),
};

fn priority(_distance: u32, estimate: u32) -> u32 {
    estimate
}
