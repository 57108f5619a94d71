//! What a graded program is given on its standard input.

use std::fmt::Write;

use super::GradingCase;
use crate::graph::Graph;
use crate::maze::Cell;
use crate::search::{SearchSpace, Terrain, TerrainCell};

impl GradingCase {
    /// A grid of numbers has no way to say what a level's own tiles do.
    pub(crate) fn fits_program_input(&self) -> bool {
        !self.space().terrain().is_some_and(Terrain::has_passages)
    }

    pub(crate) fn program_input(&self) -> String {
        let space = self.space();
        let maze = space.terrain().zip(space.cell(space.start()));
        let maze = maze.map(|(terrain, start)| maze_input(terrain, start));
        maze.or_else(|| Some(graph_input(space.graph()?, space))).unwrap_or_default()
    }
}

/// The size, the grid, the start, and what each cell costs to enter.
fn maze_input(terrain: &Terrain, start: Cell) -> String {
    let size = terrain.size();
    let grid = |text: &mut String, number: &dyn Fn(Cell, TerrainCell) -> u64| {
        for cell in size.cells() {
            let end = if cell.col + 1 == size.cols { '\n' } else { ' ' };
            _ = write!(text, "{}{end}", number(cell, terrain.get(cell)));
        }
    };
    let mut text = format!("{} {}\n", size.rows, size.cols);
    grid(&mut text, &|_, ground| match ground {
        TerrainCell::Open => 0,
        TerrainCell::Blocked => 1,
        TerrainCell::Goal => 2,
    });
    _ = writeln!(text, "{} {}", start.row, start.col);
    grid(&mut text, &|cell, ground| {
        if ground == TerrainCell::Blocked { 0 } else { terrain.cost(cell) }
    });
    text
}

/// The counts of nodes and edges; `from to weight` for each edge, and for an undirected one both
/// ways; the start and the goal, or `-`; and `name estimate` for each node.
fn graph_input(graph: &Graph, space: &SearchSpace) -> String {
    let names: Vec<_> = graph.nodes.iter().map(crate::graph::Node::one_word_name).collect();
    let steps = || graph.ids().flat_map(|from| space.steps(from).map(move |step| (from, step)));
    let mut text = format!("{} {}\n", names.len(), steps().count());
    for (from, step) in steps() {
        _ = writeln!(text, "{} {} {}", names[from.index()], names[step.to.index()], step.cost);
    }
    let goal = graph.goal.map_or("-", |goal| &names[goal.index()]);
    _ = writeln!(text, "{} {goal}", names[graph.start.index()]);
    for (name, node) in names.iter().zip(&graph.nodes) {
        _ = writeln!(text, "{name} {}", node.estimate);
    }
    text
}
