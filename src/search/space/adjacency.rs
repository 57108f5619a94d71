//! A graph's steps, listed by the node that they leave and in the order that a search tries them.

use super::Step;
use crate::graph::{Cost, Graph, NodeId};
use crate::search::SearchOrder;

#[derive(Debug)]
pub(super) struct Adjacency {
    /// Where each node's steps begin, and where the last node's end.
    firsts: Vec<u32>,
    steps: Vec<Step>,
    pub is_weighted: bool,
}

impl Adjacency {
    /// Of several edges from one node to another, the first gives the place and the cheapest the cost.
    pub(super) fn new(graph: &Graph, order: SearchOrder, is_reversed: bool) -> Self {
        let (ends, mut steps) = grouped_steps(graph, is_reversed && graph.is_directed);
        let ranks = (order == SearchOrder::Name).then(|| graph.ranks_by_name());
        // Where each node last was among the steps that are kept.
        let mut places = vec![usize::MAX; graph.nodes.len()];
        let (mut firsts, mut begin, mut kept) = (vec![0], 0, 0);
        for end in ends {
            let first = kept;
            for index in begin..end {
                let step = steps[index];
                let place = &mut places[step.to.index()];
                if (first..kept).contains(place) {
                    steps[*place].cost = steps[*place].cost.min(step.cost);
                } else {
                    (*place, steps[kept]) = (kept, step);
                    kept += 1;
                }
            }
            if let Some(ranks) = &ranks {
                steps[first..kept].sort_unstable_by_key(|step| ranks[step.to.index()]);
            }
            firsts.push(kept as u32);
            begin = end;
        }
        steps.truncate(kept);
        Self { firsts, steps, is_weighted: graph.is_weighted() }
    }

    #[inline]
    pub(super) fn steps(&self, from: NodeId) -> &[Step] {
        &self.steps[self.firsts[from.index()] as usize..self.firsts[from.index() + 1] as usize]
    }
}

/// Every step in a counting sort by the node that it leaves, with the end of each node's part.
fn grouped_steps(graph: &Graph, is_reversed: bool) -> (Vec<usize>, Vec<Step>) {
    let each_step = |note: &mut dyn FnMut(NodeId, Step)| {
        for edge in &graph.edges {
            if !is_reversed {
                note(edge.from, Step { to: edge.to, cost: edge.weight });
            }
            if is_reversed || !graph.is_directed {
                note(edge.to, Step { to: edge.from, cost: edge.weight });
            }
        }
    };
    let mut next = vec![0; graph.nodes.len()];
    each_step(&mut |from, _| next[from.index()] += 1);
    let total = next.iter_mut().fold(0, |first, count| first + std::mem::replace(count, first));
    let mut steps = vec![Step { to: graph.start, cost: Cost::ZERO }; total];
    each_step(&mut |from, step| {
        steps[next[from.index()]] = step;
        next[from.index()] += 1;
    });
    (next, steps)
}
