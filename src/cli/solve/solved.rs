//! The file that `solve` has read, and how its cells or nodes are printed.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Args, graph, maze};
use crate::cli::{
    BoxedError,
    output::{self, NodeJson},
};
use crate::format::{LoadedLevel, ReadReport};
use crate::graph::{Graph, MazeOrGraph, NodeId};
use crate::search::{Algorithm, Route, SearchResult, SearchSpace};

pub(super) struct SolvedFile {
    source: Source,
    pub space: Arc<SearchSpace>,
}

enum Source {
    Maze(Box<LoadedLevel>),
    Graph(Arc<Graph>),
}

#[derive(Serialize)]
pub(super) struct SolveJson<'a> {
    #[serde(flatten)]
    size: SizeJson,
    steps: Option<usize>,
    /// Only for a maze of rooms, and then null with no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<serde_json::Value>,
    /// Its exact digits.
    cost: Option<Box<RawValue>>,
    hostage: Option<NodeJson<'a>>,
    route: Option<Vec<NodeJson<'a>>>,
    visited: usize,
    expanded: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    paths: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum SizeJson {
    Maze { rows: u16, cols: u16 },
    Graph { nodes: usize, edges: usize },
}

impl SolvedFile {
    /// It prints the file's warnings.
    pub(super) fn new(mut report: ReadReport, args: &Args) -> Result<Self, BoxedError> {
        let (source, mut space) = if let Some(graph) = report.graph.take().map(Arc::new) {
            report.warnings.iter().for_each(output::report);
            let rules = args.search.rules_for(&MazeOrGraph::Graph(graph.clone()))?;
            (Source::Graph(graph.clone()), SearchSpace::from_graph(graph, rules))
        } else {
            let (loaded, rules) = (report.into_result()?, args.search.rules());
            loaded.warnings.iter().for_each(output::report);
            rules.check_for_maze()?;
            let space = SearchSpace::from_level(&loaded.level, rules);
            (Source::Maze(loaded.into()), space)
        };
        space.limit = args.limit;
        Ok(Self { source, space: Arc::new(space) })
    }

    /// `(3,2)`, or a node's name.
    pub(super) fn name(&self, node: NodeId) -> String {
        match &self.source {
            Source::Maze(_) => self.space.name_in_sentence(node),
            Source::Graph(graph) => graph::name(graph, node),
        }
    }

    /// A line with `3 2`, or with a node's name.
    pub(super) fn write_node(&self, out: &mut dyn Write, node: NodeId) -> io::Result<()> {
        match self.space.cell(node) {
            Some(cell) => writeln!(out, "{} {}", cell.row, cell.col),
            None => writeln!(out, "{}", self.name(node)),
        }
    }

    pub(super) fn write_summary(
        &self,
        out: &mut dyn Write,
        algorithm: &Algorithm,
    ) -> io::Result<()> {
        match &self.source {
            Source::Maze(loaded) => maze::summary(out, loaded, &self.space, algorithm),
            Source::Graph(graph) => graph::summary(out, graph, &self.space, algorithm),
        }
    }

    pub(super) fn write_distances(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.source {
            Source::Maze(loaded) => {
                let start = loaded.level.maze.rescuer;
                self.space.terrain().map_or(Ok(()), |terrain| maze::distances(out, terrain, start))
            }
            Source::Graph(graph) => graph::distances(out, graph, &self.space),
        }
    }

    /// `None` unless it is a maze of rooms.
    pub(super) fn room_moves(&self, route: &Route<NodeId>) -> Option<usize> {
        self.rooms()?.room_moves(&Route::new(self.space.cells(route.places())))
    }

    fn rooms(&self) -> Option<&LoadedLevel> {
        match &self.source {
            Source::Maze(loaded) if loaded.has_rooms => Some(loaded),
            _ => None,
        }
    }

    pub(super) fn json(&self, algorithm: &Algorithm) -> serde_json::Result<SolveJson<'_>> {
        let SearchResult { route, visited, expanded, paths, complete } =
            algorithm.search(&self.space);
        let node = |&node: &NodeId| NodeJson::new(&self.space, node);
        let size = match &self.source {
            Source::Maze(loaded) => {
                let size = loaded.level.maze.size();
                SizeJson::Maze { rows: size.rows, cols: size.cols }
            }
            Source::Graph(graph) => {
                SizeJson::Graph { nodes: graph.nodes.len(), edges: graph.edges.len() }
            }
        };
        let (route, nodes) = (route.as_ref(), route.as_ref().map(Route::places));
        let cost = nodes.map(|it| RawValue::from_string(self.space.route_cost(it).to_string()));
        Ok(SolveJson {
            size,
            steps: route.map(Route::steps),
            moves: self.rooms().map(|_| route.and_then(|it| self.room_moves(it)).into()),
            cost: cost.transpose()?,
            hostage: nodes.and_then(<[_]>::last).map(node),
            route: nodes.map(|it| it.iter().map(node).collect()),
            visited,
            expanded,
            paths,
            complete: (algorithm.has_limit() || !complete).then_some(complete),
        })
    }
}
