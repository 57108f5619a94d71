//! A*: it takes the cell through which a route could be cheapest, and so finds a cheapest one.
//!
//! The estimate is never too high, and it is exact next to a hostage. So the first route to reach
//! a hostage is a cheapest one, even if the search ends as soon as it marks that cell.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, SearchBuffers, SearchProblem, SearchResult,
    buckets::BucketQueue, event::SearchEvent, pseudocode::Pseudocode, worklist,
};

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "astar",
    title: "A*",
    subject: "A*",
    frontier: FrontierKind::Heap(BucketQueue::PRIORITY),
    marking: MarkLifetime::WholeSearch,
    stop: None,
    code: Pseudocode::Worklist([
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least cost + estimate",
        "  for new or cheaper neighbours:",
        "    mark; note parent; add to heap",
    ]),
    run: |problem, scratch| search(problem, scratch, |_| ()),
    run_with_events: |problem, scratch, see| search(problem, scratch, see),
};

fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
    see: impl FnMut(SearchEvent),
) -> SearchResult {
    let waiting = BucketQueue::new(problem, &mut scratch.buckets);
    worklist::search(problem, &mut scratch.marks, waiting, see)
}
