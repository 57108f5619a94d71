//! Dijkstra's search: it takes the cells in order of their cost from the start.

use crate::search::{
    Algorithm, FrontierKind, MarkLifetime, PathCost, SearchBuffers, SearchProblem, SearchResult,
    StopRule, buckets::BUCKETS, event::SearchEvent, frontier::PriorityWeights, marks::SearchSide,
    pseudocode::Pseudocode, ring::BfsRing,
};

const PRIORITY: PriorityWeights = PriorityWeights { cost: 1, estimate: 0 };

pub(crate) static ALGORITHM: Algorithm = Algorithm {
    name: "dijkstra",
    title: "Dijkstra",
    subject: "Dijkstra",
    frontier: FrontierKind::Heap(PRIORITY),
    marking: MarkLifetime::WholeSearch,
    stop: Some(StopRule::Taken),
    code: Pseudocode::Worklist([
        "mark start; heap = [start]",
        "while the heap is not empty:",
        "  take the least cost so far",
        "  for new or cheaper neighbours:",
        "    mark; note parent; add to heap",
    ]),
    run: |problem, scratch| search(problem, scratch, |_| ()),
    run_with_events: |problem, scratch, see| search(problem, scratch, see),
};

/// A step's cost depends only on the cell that it enters, so the first way to a cell is its cheapest,
/// and the heap is a ring of cells for each cost. As in BFS, nothing branches on a neighbour.
fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
    mut see: impl FnMut(SearchEvent),
) -> SearchResult {
    let SearchBuffers { marks, cost_rings: rings, rings: [[joined, _], _], .. } = scratch;
    let terrain = problem.terrain;
    marks.reset(problem);
    rings.resize_with(BUCKETS, BfsRing::default);
    rings.iter_mut().for_each(BfsRing::clear);
    rings[0].fill([problem.start_index()].into_iter());
    let mud = PathCost::from(terrain.mud_cost.get());
    let (mut waiting, mut expanded) = (1, 0);
    for cost in 0.. {
        let places = [cost, cost + 1, cost + mud].map(|cost| cost as usize % BUCKETS);
        if rings[places[0]].cells().is_empty() && waiting > 0 {
            continue;
        }
        let (Ok([ring, plain, muddy]), 1..) = (rings.get_disjoint_mut(places), waiting) else {
            break;
        };
        joined.clear();
        let mut writer = joined.writer_for(ring);
        for &here in ring.cells() {
            see(SearchEvent::Take(here));
            if terrain.is_goal_at(here) {
                see(SearchEvent::Arrive(here));
                return marks.answer(problem, Some(here), expanded);
            }
            expanded += 1;
            for step in marks.steps(here) {
                let is_free = marks.mark_if_free(step, SearchSide::Start).is_free;
                writer.push_if(step.to, is_free);
                if is_free {
                    let rank = PRIORITY.rank(cost + terrain.cost_at(step.to), 0);
                    see(SearchEvent::Join { index: step.to, rank });
                }
            }
        }
        waiting = waiting + writer.close() - ring.cells().len();
        let (mut plain, mut muddy) = (plain.writer_for(ring), muddy.writer_for(ring));
        for &index in joined.cells() {
            let is_mud = terrain.is_mud_at(index);
            plain.push_if(index, !is_mud);
            muddy.push_if(index, is_mud);
        }
        plain.close();
        muddy.close();
        ring.clear();
    }
    marks.answer(problem, None, expanded)
}
