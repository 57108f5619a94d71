//! What a search runs on: nodes, the steps between them, and what each step costs.
//!
//! Every search, trace and referee asks here, and so does not know a maze from a graph. A cell is a
//! node too. Anything else that changes where a step leads belongs in this module.

mod adjacency;
mod names;
mod portal_estimate;

use std::sync::{Arc, OnceLock};

use adjacency::Adjacency;
use portal_estimate::PortalEstimate;

use super::manhattan::ManhattanDistances;
use super::{EstimateKind, SearchRules, Terrain, TerrainCell};
use crate::graph::{Cost, Graph, MazeOrGraph, NodeId};
use crate::maze::{Cell, Direction, Level};

/// A move to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub to: NodeId,
    pub cost: Cost,
}

#[derive(Debug)]
pub(crate) struct SearchSpace {
    ground: Ground,
    start: NodeId,
    rules: SearchRules,
    /// The most marks that a search makes if it marks nodes again and again, the start's included.
    pub limit: u64,
}

#[derive(Debug)]
enum Ground {
    Maze {
        terrain: Terrain,
        /// The four steps, in the order that they are tried.
        ways: [Direction; 4],
        distances: OnceLock<ManhattanDistances>,
        portals: OnceLock<PortalEstimate>,
    },
    Graph {
        graph: Arc<Graph>,
        forwards: Adjacency,
        /// Only a search from the goal needs it.
        backwards: OnceLock<Adjacency>,
    },
}

impl SearchSpace {
    /// Enough for every path in an open 6×6 room, wherever they start and end.
    pub(crate) const DEFAULT_LIMIT: u64 = 50_000_000;

    pub(crate) fn new(subject: &MazeOrGraph, rules: SearchRules) -> Self {
        match subject {
            MazeOrGraph::Maze(level) => Self::from_level(level, rules),
            MazeOrGraph::Graph(graph) => Self::from_graph(graph.clone(), rules),
        }
    }

    /// The level as its rescuer first sees it.
    pub(crate) fn from_level(level: &Level, rules: SearchRules) -> Self {
        Self::from_terrain(Terrain::from_level(level), level.maze.rescuer, rules)
    }

    pub(crate) fn from_terrain(terrain: Terrain, start: Cell, rules: SearchRules) -> Self {
        let ways = rules.order.in_maze().directions();
        let start = NodeId(terrain.index(start));
        let ground =
            Ground::Maze { terrain, ways, distances: OnceLock::new(), portals: OnceLock::new() };
        Self { ground, start, rules, limit: Self::DEFAULT_LIMIT }
    }

    pub(crate) fn from_graph(graph: Arc<Graph>, rules: SearchRules) -> Self {
        let (start, forwards) = (graph.start, Adjacency::new(&graph, rules.order, false));
        let ground = Ground::Graph { graph, forwards, backwards: OnceLock::new() };
        Self { ground, start, rules, limit: Self::DEFAULT_LIMIT }
    }

    /// The same space, with every step at a cost of 1.
    pub(crate) fn without_costs(&self) -> Self {
        match &self.ground {
            Ground::Maze { terrain, .. } => {
                Self::from_terrain(terrain.without_mud(), terrain.cell(self.start.0), self.rules)
            }
            Ground::Graph { graph, .. } => {
                let mut plain = Graph::clone(graph);
                plain.edges.iter_mut().for_each(|edge| edge.weight = Cost::ONE);
                Self::from_graph(Arc::new(plain), self.rules)
            }
        }
    }

    pub(crate) fn terrain(&self) -> Option<&Terrain> {
        if let Ground::Maze { terrain, .. } = &self.ground { Some(terrain) } else { None }
    }

    pub(crate) fn graph(&self) -> Option<&Arc<Graph>> {
        if let Ground::Graph { graph, .. } = &self.ground { Some(graph) } else { None }
    }

    pub(crate) fn start(&self) -> NodeId {
        self.start
    }

    pub(crate) fn rules(&self) -> SearchRules {
        self.rules
    }

    /// Every [`NodeId`] is below this.
    pub(crate) fn node_count(&self) -> usize {
        match &self.ground {
            Ground::Maze { terrain, .. } => terrain.ground.len(),
            Ground::Graph { graph, .. } => graph.nodes.len(),
        }
    }

    pub(crate) fn is_wall(&self, node: NodeId) -> bool {
        self.terrain().is_some_and(|it| it.ground[node.index()] == TerrainCell::Blocked)
    }

    #[inline]
    pub(crate) fn is_goal(&self, node: NodeId) -> bool {
        match &self.ground {
            Ground::Maze { terrain, .. } => terrain.is_goal_at(node.0),
            Ground::Graph { graph, .. } => graph.goal == Some(node),
        }
    }

    pub(super) fn goals(&self) -> impl Iterator<Item = NodeId> {
        let hostages = self.terrain().into_iter().flat_map(Terrain::goals).map(NodeId);
        hostages.chain(self.graph().and_then(|graph| graph.goal))
    }

    /// False for a graph with no goal, where a search visits all that it can reach.
    pub(crate) fn seeks_a_goal(&self) -> bool {
        self.graph().is_none_or(|graph| graph.goal.is_some())
    }

    /// Whether costs say more than steps do.
    pub(crate) fn is_weighted(&self) -> bool {
        match &self.ground {
            Ground::Maze { terrain, .. } => terrain.has_mud(),
            Ground::Graph { forwards, .. } => forwards.is_weighted,
        }
    }

    /// The first step from a node that comes at `place` in the order or later. It moves `place` past
    /// that step.
    #[inline]
    pub(super) fn next_step(&self, from: NodeId, place: &mut u32) -> Option<Step> {
        loop {
            let this = std::mem::replace(place, *place + 1) as usize;
            match &self.ground {
                Ground::Maze { terrain, ways, .. } => {
                    if let Some(to) = terrain.step_at(from.0, *ways.get(this)?) {
                        return Some(Step { to: NodeId(to), cost: terrain.cost_at(to).into() });
                    }
                }
                Ground::Graph { forwards, .. } => return forwards.steps(from).get(this).copied(),
            }
        }
    }

    /// The steps from a node, in the order that they are tried.
    pub(crate) fn steps(&self, from: NodeId) -> impl Iterator<Item = Step> {
        let mut place = 0;
        std::iter::from_fn(move || self.next_step(from, &mut place))
    }

    /// The steps into a node, each turned round, with its own cost.
    pub(super) fn steps_back(&self, to: NodeId) -> Vec<Step> {
        match &self.ground {
            Ground::Maze { terrain, ways, .. } => {
                let cost = terrain.cost_at(to.0).into();
                let entrance = terrain.passages.other_end(to.0).unwrap_or(to.0);
                let step_back = |&way: &Direction| {
                    let from = NodeId(entrance.wrapping_add_signed(terrain.offset(way)));
                    let leads_here = || terrain.step_at(from.0, way.opposite()) == Some(to.0);
                    (!self.is_wall(from) && leads_here()).then_some(Step { to: from, cost })
                };
                ways.iter().filter_map(step_back).collect()
            }
            Ground::Graph { graph, backwards, .. } => {
                let reversed = || Adjacency::new(graph, self.rules.order, true);
                backwards.get_or_init(reversed).steps(to).into()
            }
        }
    }

    /// `None` if no step leads from the one to the other.
    pub(crate) fn step_cost(&self, from: NodeId, to: NodeId) -> Option<Cost> {
        self.steps(from).find(|step| step.to == to).map(|step| step.cost)
    }

    pub(crate) fn route_cost(&self, nodes: &[NodeId]) -> Cost {
        nodes.windows(2).filter_map(|pair| self.step_cost(pair[0], pair[1])).sum()
    }

    /// The fewest steps from the start to each node, whatever the goal.
    pub(crate) fn distances(&self) -> Vec<Option<u32>> {
        self.distances_along(|node| self.steps(node))
    }

    /// The fewest steps from each node to the start.
    pub(super) fn distances_back(&self) -> Vec<Option<u32>> {
        self.distances_along(|node| self.steps_back(node))
    }

    fn distances_along<I: IntoIterator<Item = Step>>(
        &self,
        steps_of: impl Fn(NodeId) -> I,
    ) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.node_count()];
        distances[self.start.index()] = Some(0);
        let mut queue = std::collections::VecDeque::from([(self.start, 0)]);
        while let Some((here, steps)) = queue.pop_front() {
            for Step { to, .. } in steps_of(here) {
                if distances[to.index()].is_none() {
                    distances[to.index()] = Some(steps + 1);
                    queue.push_back((to, steps + 1));
                }
            }
        }
        distances
    }

    /// The guess at the cost from a node to the nearest goal.
    pub(crate) fn estimate(&self, node: NodeId) -> Cost {
        self.scaled(self.straight_distance(node))
    }

    /// As [`Self::estimate`], but it allows for portals, so that it never guesses too high.
    pub(super) fn lower_bound(&self, node: NodeId) -> Cost {
        let (straight, kind) = (self.straight_distance(node), self.rules.estimate.kind);
        self.scaled(match &self.ground {
            Ground::Maze { terrain, portals, .. } if !terrain.passages.portals().is_empty() => {
                let to_goal = |end| self.straight_distance(NodeId(end));
                let portals = portals.get_or_init(|| PortalEstimate::new(terrain, kind, to_goal));
                straight.min(portals.at(terrain.cell(node.0)))
            }
            _ => straight,
        })
    }

    fn straight_distance(&self, node: NodeId) -> Cost {
        match (&self.ground, self.rules.estimate.kind) {
            (_, EstimateKind::None) => Cost::ZERO,
            (Ground::Graph { graph, .. }, _) => graph.node(node).estimate,
            (Ground::Maze { terrain, distances, .. }, EstimateKind::Manhattan) => {
                let distances = distances.get_or_init(|| ManhattanDistances::new(terrain));
                Cost::whole(distances.at(node.0).into())
            }
            (Ground::Maze { terrain, .. }, EstimateKind::Euclidean) => {
                let cell = terrain.cell(node.0);
                let squares = terrain.goals().map(|goal| terrain.cell(goal).squared_distance(cell));
                Cost::square_root(squares.min().unwrap_or(0))
            }
        }
    }

    fn scaled(&self, distance: Cost) -> Cost {
        let factor = self.rules.estimate.factor;
        if factor == Cost::ONE { distance } else { distance.times(factor) }
    }

    /// `None` in a graph.
    pub(crate) fn cell(&self, node: NodeId) -> Option<Cell> {
        self.terrain().map(|terrain| terrain.cell(node.0))
    }

    /// None in a graph.
    pub(crate) fn cells(&self, nodes: &[NodeId]) -> Vec<Cell> {
        nodes.iter().filter_map(|&node| self.cell(node)).collect()
    }

    /// `None` in a graph, and outside the maze.
    pub(crate) fn node_at(&self, cell: Cell) -> Option<NodeId> {
        self.terrain().filter(|it| it.size().contains(cell)).map(|it| NodeId(it.index(cell)))
    }
}
