//! Small random graphs to search by hand. The same seed gives the same graph in every release.

use super::{Cost, Graph, GraphBuilder, NodeId, Point};
use crate::maze::generate::SeededRng;

/// Each has a letter for its name.
pub(crate) const GENERATED_NODES: std::ops::RangeInclusive<u8> = 4..=26;

/// A connected graph from one end of a lattice to the other, whose edges never cross. Its weights
/// are from 2 to 9, and no estimate is too high.
pub(crate) fn random_graph(nodes: u8, dice: &mut SeededRng) -> Graph {
    let count = usize::from(nodes);
    let rows = (count * 2 / 3).isqrt().max(2);
    // Places count down each column.
    let place = |index: usize| (index % rows, index / rows);
    let mut letters: Vec<char> = ('A'..='Z').take(count).collect();
    let mut builder = GraphBuilder::default();
    let mut ids = vec![NodeId(0); count];
    for &letter in &letters {
        builder.node(&letter.to_string());
    }
    for (index, id) in ids.iter_mut().enumerate() {
        *id = builder.node(&dice.remove_random(&mut letters).unwrap_or_default().to_string());
        let (row, col) = place(index);
        builder.node_mut(*id).position =
            Some(Point { x: 100.0 * col as f32, y: 80.0 * row as f32 });
    }
    let (start, goal) = (dice.below(rows), count - 1 - dice.below((count - 1) % rows + 1));
    for (index, &id) in ids.iter().enumerate() {
        let (here, there) = (place(index), place(goal));
        let fewest_edges = here.0.abs_diff(there.0).max(here.1.abs_diff(there.1));
        builder.node_mut(id).estimate = Cost::whole(2 * fewest_edges as u64);
    }
    // Each node is joined to one before it, and perhaps to more.
    for index in 1..count {
        let (row, col) = place(index);
        let mut earlier = Vec::new();
        earlier.extend((row > 0).then(|| index - 1));
        earlier.extend((col > 0).then(|| index - rows));
        let diagonal = (row > 0 && col > 0)
            .then(|| dice.pick(&[(index, index - rows - 1), (index - 1, index - rows)]));
        let sure = dice.remove_random(&mut earlier);
        let others = earlier.into_iter().map(|other| (index, other)).chain(diagonal);
        let others: Vec<_> = others.filter(|_| dice.percent_chance(70)).collect();
        for (one, other) in sure.map(|other| (index, other)).into_iter().chain(others) {
            builder.edge(ids[other], ids[one], Cost::whole(2 + dice.below(8) as u64));
        }
    }
    let graph = builder.finish(false).expect("it has nodes");
    Graph { start: ids[start], goal: Some(ids[goal]), ..graph }
}
