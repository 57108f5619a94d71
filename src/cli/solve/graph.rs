//! What `solve` prints of a graph, where that differs from a maze.

use std::io::{self, Write};

use super::sentences::{stopped_at_limit, with_cost, with_paths};
use crate::graph::{Graph, NodeId};
use crate::search::{Algorithm, SearchSpace};
use crate::words::{first_few, printable};

/// The most nodes that a summary names.
const MAX_NAMED: usize = 60;

pub(super) fn name(graph: &Graph, node: NodeId) -> String {
    printable(&graph.node(node).name)
}

/// A line for each node, with the fewest steps to it.
pub(super) fn distances(out: &mut dyn Write, graph: &Graph, space: &SearchSpace) -> io::Result<()> {
    for (node, steps) in graph.ids().zip(space.distances()) {
        writeln!(out, "{} {}", name(graph, node), steps.map_or(-1, i64::from))?;
    }
    Ok(())
}

pub(super) fn summary(
    out: &mut dyn Write,
    graph: &Graph,
    space: &SearchSpace,
    algorithm: &Algorithm,
) -> io::Result<()> {
    let mut visits = Vec::new();
    let answer = algorithm.search_visiting(space, |node| visits.push(node));
    let start = name(graph, graph.start);
    let outcome = match (&answer.route, graph.goal.map(|goal| name(graph, goal))) {
        _ if !answer.complete => stopped_at_limit(algorithm, space),
        (Some(route), Some(goal)) => {
            let steps = route.steps();
            if steps < MAX_NAMED {
                let names: Vec<_> = route.places().iter().map(|&node| name(graph, node)).collect();
                writeln!(out, "{}\n", names.join(" -> "))?;
            }
            let clause = t!("cli-solve-route-in-graph", steps = steps, start = start, goal = goal);
            with_cost(&clause, space, route)
        }
        (None, Some(goal)) => {
            let directed = graph.is_directed;
            t!("cli-solve-no-route-in-graph", start = start, goal = goal, directed = directed)
        }
        (_, None) => {
            let names = first_few(visits.iter().map(|&node| name(graph, node)), MAX_NAMED);
            t!("cli-solve-no-goal", nodes = names)
        }
    };
    let (search, visited, nodes) = (algorithm.subject, answer.visited, graph.nodes.len());
    let work = t!("cli-solve-visited-nodes", search = search, visited = visited, nodes = nodes);
    writeln!(out, "{outcome}\n{}", with_paths(&work, answer.paths))
}
