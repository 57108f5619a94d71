//! Dijkstra's search on a maze. The first way to a cell is its cheapest, so the heap is a ring of
//! cells for each cost. As in BFS, nothing branches on a neighbour.

use super::{BUCKETS, SearchBuffers, marks::SearchSide, ring::BfsRing};
use crate::search::{PathCost, SearchProblem, SearchResult};

pub(in crate::search) fn search(
    problem: &SearchProblem,
    scratch: &mut SearchBuffers,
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
            if terrain.is_goal_at(here) {
                return marks.answer(problem, Some(here), expanded);
            }
            expanded += 1;
            for step in marks.steps(here) {
                writer.push_if(step.to, marks.mark_if_free(step, SearchSide::Start).is_free);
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
