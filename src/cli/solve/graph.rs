//! What `solve` prints of a graph, where that differs from a maze.

use std::io::{self, Write};

use super::stopped;
use crate::graph::{Graph, NodeId};
use crate::search::{Algorithm, SearchSpace};
use crate::words::{count, first_few, printable, with_commas};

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
    match (&answer.route, graph.goal.map(|goal| name(graph, goal))) {
        _ if !answer.complete => writeln!(out, "{}.", stopped(algorithm, space.limit))?,
        (Some(route), Some(goal)) => {
            if route.steps() < MAX_NAMED {
                let names: Vec<_> = route.places().iter().map(|&node| name(graph, node)).collect();
                writeln!(out, "{}\n", names.join(" -> "))?;
            }
            write!(out, "{} from {start} to {goal}", count(route.steps(), "step"))?;
            if space.is_weighted() {
                write!(out, ", at a cost of {}", with_commas(space.route_cost(route.places())))?;
            }
            writeln!(out, ".")?;
        }
        (None, Some(goal)) => {
            let why = if graph.is_directed { ", along the edges' directions" } else { "" };
            writeln!(out, "There is no route from {start} to {goal}{why}.")?;
        }
        (_, None) => {
            let names = first_few(visits.iter().map(|&node| name(graph, node)), MAX_NAMED);
            writeln!(out, "With no --goal, the search visits all that it can reach: {names}.")?;
        }
    }
    let (visited, all) = (with_commas(answer.visited), count(graph.nodes.len(), "node"));
    write!(out, "{} visited {visited} of {all}", algorithm.subject)?;
    if let Some(paths) = answer.paths {
        write!(out, " and found {}", count(paths, "path"))?;
    }
    writeln!(out, ".")
}
