//! Each search on random graphs, against the `pathfinding` crate or the definition written the slow way.

use std::sync::Arc;

use pathfinding::prelude as oracle;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::named;
use crate::format::tests::graph;
use crate::graph::{Cost, Graph, GraphBuilder, NodeId};
use crate::search::{
    ALGORITHMS, Algorithm, CellNaming, EdgeKind, ListedNode, Playhead, Referee, Route, SearchOrder,
    SearchRules, SearchSpace, StopRule, TieRule, Trace, compare_searches,
};

/// Weights are in tenths, so that the oracle can add whole numbers.
struct TestGraph {
    graph: Graph,
    tenths: Vec<u64>,
    space: Arc<SearchSpace>,
}

fn from_tenths(tenths: u64) -> Cost {
    format!("{}.{}", tenths / 10, tenths % 10).parse().unwrap()
}

impl TestGraph {
    /// Directed or not, with loops, repeated edges and weights of 0. Some have no goal. The estimates
    /// are never too high, but they are uneven, so A* must take some nodes again.
    fn random(count: u64, most_nodes: u32) -> impl Iterator<Item = Self> {
        (0..count).map(move |seed| {
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            let (nodes, mut builder) = (rng.random_range(1..=most_nodes), GraphBuilder::default());
            (0..nodes).for_each(|it| _ = builder.node(&(it * 7 % 31).to_string()));
            let tenths: Vec<u64> =
                (0..rng.random_range(0..3 * nodes)).map(|_| rng.random_range(0..40)).collect();
            let mut any_node = || NodeId(rng.random_range(0..nodes));
            for &weight in &tenths {
                builder.edge(any_node(), any_node(), from_tenths(weight));
            }
            let (start, goal) = (any_node(), Some(any_node()).filter(|_| seed % 7 > 0));
            let graph = Graph { start, goal, ..builder.finish(seed % 2 == 0).unwrap() };
            let order = if seed % 3 == 0 { SearchOrder::Name } else { SearchOrder::default() };
            let stop = if seed % 5 == 0 { StopRule::Taken } else { StopRule::Marked };
            let rules = SearchRules { order, stop, ..SearchRules::default() };
            let space = |graph: &Graph| Arc::new(SearchSpace::new(&graph.clone().into(), rules));
            let mut case = Self { space: space(&graph), graph, tenths };
            for node in case.graph.ids() {
                let left = case.least_cost(node).unwrap_or(50);
                case.graph.nodes[node.index()].estimate =
                    from_tenths(left * rng.random_range(0..=1));
            }
            Self { space: space(&case.graph), ..case }
        })
    }

    /// Straight from the list of edges, in the order that they are tried.
    fn steps(&self, from: NodeId) -> Vec<(NodeId, u64)> {
        let mut steps = Vec::new();
        for (edge, &weight) in self.graph.edges.iter().zip(&self.tenths) {
            steps.extend((edge.from == from).then_some((edge.to, weight)));
            steps.extend(
                (edge.to == from && !self.graph.is_directed).then_some((edge.from, weight)),
            );
        }
        if self.space.rules().order == SearchOrder::Name {
            steps.sort_by_key(|&(to, _)| self.graph.node(to).name.parse::<u32>().unwrap());
        }
        steps
    }

    fn neighbours(&self, from: NodeId) -> Vec<NodeId> {
        self.steps(from).into_iter().map(|(to, _)| to).collect()
    }

    fn is_goal(&self, node: NodeId) -> bool {
        self.graph.goal == Some(node)
    }

    fn least_cost(&self, from: NodeId) -> Option<u64> {
        oracle::dijkstra(&from, |&it| self.steps(it), |&it| self.is_goal(it)).map(|(_, cost)| cost)
    }

    fn shortest(&self) -> Option<Vec<NodeId>> {
        oracle::bfs(&self.graph.start, |&it| self.neighbours(it), |&it| self.is_goal(it))
    }

    fn route(&self, name: &str) -> Option<Vec<NodeId>> {
        named(name).search(&self.space).route.map(|route| route.places().into())
    }

    fn finished(&self, algorithm: &'static Algorithm) -> Playhead {
        let mut playhead = Playhead::new(Arc::new(Trace::record(algorithm, &self.space)));
        playhead.seek(usize::MAX);
        playhead
    }
}

#[test]
fn bfs_and_dfs_find_the_routes_of_the_oracle() {
    for case in TestGraph::random(600, 14) {
        assert_eq!(case.route("bfs"), case.shortest(), "{:?}", case.graph);
        let deep = oracle::dfs(case.graph.start, |&it| case.neighbours(it), |&it| case.is_goal(it));
        assert_eq!(case.route("dfs"), deep, "{:?}", case.graph);
    }
}

#[test]
fn deepening_two_way_and_all_paths_find_a_shortest_route() {
    for case in TestGraph::random(600, 10) {
        for name in ["iddfs", "bidirectional", "dfs-all"] {
            let length = |route: Vec<NodeId>| route.len();
            assert_eq!(
                case.route(name).map(length),
                case.shortest().map(length),
                "{name} {:?}",
                case.graph
            );
        }
    }
}

#[test]
fn dijkstra_and_astar_find_a_cheapest_route_and_astar_sometimes_takes_a_node_again() {
    let mut retaken = 0;
    for case in TestGraph::random(1500, 14) {
        for name in ["dijkstra", "astar"] {
            let cost = case.route(name).map(|route| case.space.route_cost(&route));
            assert_eq!(
                cost,
                case.least_cost(case.graph.start).map(from_tenths),
                "{name} {:?}",
                case.graph
            );
        }
        let mut taken = Vec::new();
        Algorithm::ASTAR.search_listing(&case.space, |node| taken.push(node));
        retaken += usize::from((1..taken.len()).any(|it| taken[..it].contains(&taken[it])));
    }
    assert!(retaken > 5, "{retaken}");
}

#[test]
fn every_search_finds_a_real_route_or_visits_all_that_it_can_reach() {
    for case in TestGraph::random(400, 10) {
        let reach = oracle::bfs_reach(case.graph.start, |&it| case.neighbours(it)).count();
        for algorithm in ALGORITHMS {
            let (answer, what) = (algorithm.search(&case.space), (algorithm.name, &case.graph));
            assert_eq!(answer.route.is_some(), case.shortest().is_some(), "{what:?}");
            if let Some(nodes) = answer.route.as_ref().map(Route::places) {
                assert!(
                    nodes[0] == case.graph.start && case.is_goal(nodes[nodes.len() - 1]),
                    "{what:?}"
                );
                assert!(
                    nodes.windows(2).all(|it| case.neighbours(it[0]).contains(&it[1])),
                    "{what:?}"
                );
            } else if case.graph.goal.is_none() || algorithm.name != "bidirectional" {
                assert_eq!(answer.visited, reach, "{what:?}");
            }
        }
    }
}

#[test]
fn a_trace_ends_in_the_answer_and_every_step_has_a_sentence() {
    for case in TestGraph::random(150, 8) {
        for algorithm in ALGORITHMS {
            let (mut playhead, answer) = (case.finished(algorithm), algorithm.search(&case.space));
            let (totals, route) = (playhead.counters(), case.route(algorithm.name));
            assert_eq!((totals.visited, playhead.best_route()), (answer.visited, route.clone()));
            assert_eq!(
                totals.route_cost,
                route.map(|it| case.space.route_cost(&it)),
                "{}",
                algorithm.name
            );
            let mut words = compare_searches(&[playhead.trace()]);
            for step in 0..=playhead.trace().last_step() {
                playhead.seek(step);
                words += &playhead.sentence(CellNaming::Order);
            }
            words += &playhead.trace().listing().lines.concat();
            assert!(!["cell", "hostage", "wall"].iter().any(|it| words.contains(it)), "{words}");
        }
    }
}

#[test]
fn every_search_is_legal_as_itself() {
    for case in TestGraph::random(600, 12) {
        for algorithm in Algorithm::REFEREED {
            let mut listed = Vec::new();
            algorithm.search_listing(&case.space, |node| listed.push(ListedNode::Node(node)));
            for ties in [TieRule::Loose, TieRule::Any, TieRule::Fixed] {
                let outcome =
                    Referee::new(algorithm, case.space.clone(), ties).follow(listed.clone());
                assert_eq!(outcome, Ok(()), "{} with {ties:?} on {:?}", algorithm.name, case.graph);
            }
        }
    }
}

#[test]
fn dfs_finds_a_back_edge_just_where_there_is_a_cycle_and_else_a_topological_order() {
    let cases =
        TestGraph::random(10_000, 8).filter(|it| it.graph.is_directed && it.graph.goal.is_none());
    let mut sorted = 0;
    for case in cases {
        let playhead = case.finished(Algorithm::DFS);
        let order = playhead.left_nodes();
        let mut kinds = order.iter().flat_map(|&node| playhead.edge_kinds(node));
        let has_cycle =
            oracle::topological_sort(&[case.graph.start], |&it| case.neighbours(it)).is_err();
        assert_eq!(kinds.any(|(_, kind)| kind == EdgeKind::Back), has_cycle, "{:?}", case.graph);
        let points_forwards =
            |(at, &node)| case.neighbours(node).iter().all(|it| order[at + 1..].contains(it));
        assert_eq!(order.iter().enumerate().all(points_forwards), !has_cycle);
        sorted += usize::from(!has_cycle && order.len() > 2);
    }
    assert!(sorted > 5, "{sorted}");
}

#[test]
fn dfs_gives_each_node_its_times_and_each_edge_its_kind_as_it_meets_it() {
    let graph = graph("digraph { A->B->C->B A->C A->D->C }");
    let space = Arc::new(SearchSpace::new(&graph.clone().into(), SearchRules::default()));
    let mut playhead = Playhead::new(Arc::new(Trace::record(Algorithm::DFS, &space)));
    let mut kinds_at = |step| {
        playhead.seek(step);
        let own =
            |from| playhead.edge_kinds(from).into_iter().map(move |(to, kind)| (from, to, kind));
        let named = |(from, to, kind)| format!("{}{} {kind}", space.name(from), space.name(to));
        graph.ids().flat_map(own).map(named).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(kinds_at(2), "AB tree, BC tree");
    assert_eq!(kinds_at(4), "AB tree, BC tree, CB back");
    assert_eq!(kinds_at(99), "AB tree, AC forward, AD tree, BC tree, CB back, DC cross");
    let times =
        graph.ids().filter_map(|it| playhead.times(it)).map(|it| (it.entered, it.left.unwrap()));
    assert_eq!(times.collect::<Vec<_>>(), [(1, 8), (2, 5), (3, 4), (6, 7)]);
}

#[test]
fn astar_gives_up_at_the_limit_where_it_would_take_nodes_again_without_end() {
    // Each node is taken twice as often as the one before it.
    let rung = |it: u32| {
        let (dear, guess) = (1_u64 << (30 - it), 1_u64 << (32 - it));
        format!(
            "a{it}->a{next}[weight={dear}] a{it}->b{it}[weight=0] b{it}->a{next}[weight=0] b{it}[h={guess}] ",
            next = it + 1
        )
    };
    let graph = graph(&format!("digraph {{ {} }}", (0..30).map(rung).collect::<String>()));
    let mut space = SearchSpace::new(&graph.into(), SearchRules::default());
    space.limit = 1_000;
    assert!(!Algorithm::ASTAR.search(&space).complete);
}
