//! A*: it takes the cell through which a route could be shortest, and so finds a shortest one.

use crate::search::{Algorithm, Frontier, algorithm::Lines, best_first};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "astar",
    title: "A*",
    subject: "A*",
    frontier: Frontier::Heap,
    exhaustive: false,
    pseudocode: &[
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least steps + estimate",
        "  for new or cheaper neighbours:",
        "    mark it; add it to the heap",
        "    if hostage: return its route",
        "no route",
    ],
    lines: Lines { marking: 2..=4, arriving: 4..=5, dead_end: 2..=3 },
    quiet: |problem| best_first::search(problem, priority, |_| ()),
    watched: |problem, see| best_first::search(problem, priority, see),
};

/// The estimate is never too high, and it is exact next to a hostage. So the first route to reach
/// a hostage is a shortest one, though the search ends as soon as it marks that cell.
fn priority(distance: u32, estimate: u32) -> u32 {
    distance + estimate
}
