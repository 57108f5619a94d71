//! A graph that is being edited on the screen, with where its nodes are and with undo.

use std::sync::Arc;

use super::{Cost, Edge, Graph, Layout, MAX_DRAWN_EDGES, NodeId, Point};

const MAX_UNDO: usize = 200;
/// An area whose proportions change by less than this keeps its layout.
const ASPECT_TOLERANCE: f32 = 1.25;

#[derive(Clone, Debug)]
struct Version {
    graph: Arc<Graph>,
    /// With the proportions that it was made for. There is none until the graph is first drawn.
    layout: Option<(Layout, f32)>,
    /// It was edited by hand, so its nodes must stay where the user saw them.
    keeps_layout: bool,
}

impl Version {
    fn new(graph: Arc<Graph>) -> Self {
        Self { graph, layout: None, keeps_layout: false }
    }
}

#[derive(Debug)]
pub(crate) struct GraphDocument {
    now: Version,
    undone: Vec<Version>,
    earlier: Vec<Version>,
    /// Further changes belong to the same step of undo, until [`Self::commit`].
    is_in_change: bool,
}

impl GraphDocument {
    pub(crate) fn new(graph: Arc<Graph>) -> Self {
        Self {
            now: Version::new(graph),
            undone: Vec::new(),
            earlier: Vec::new(),
            is_in_change: false,
        }
    }

    /// It is a new `Arc` whenever a search would see a change.
    pub(crate) fn graph(&self) -> &Arc<Graph> {
        &self.now.graph
    }

    /// The graph, with each node's position if it must stay where it is.
    pub(crate) fn to_placed_graph(&self) -> Arc<Graph> {
        let mut graph = self.now.graph.clone();
        if let Some((layout, _)) = self.now.layout.as_ref().filter(|_| self.now.keeps_layout) {
            for id in graph.ids() {
                Arc::make_mut(&mut graph).nodes[id.index()].position = Some(layout.position(id));
            }
        }
        graph
    }

    /// The layout for an area that is `aspect` times as wide as it is high.
    pub(crate) fn layout(&mut self, aspect: f32) -> &Layout {
        let Version { graph, layout, keeps_layout } = &mut self.now;
        layout.take_if(|(_, was)| {
            !*keeps_layout && (aspect / *was).max(*was / aspect) > ASPECT_TOLERANCE
        });
        &layout.get_or_insert_with(|| (Layout::new(graph, aspect), aspect)).0
    }

    pub(crate) fn move_node(&mut self, node: NodeId, to: Point) {
        if let Some((layout, _)) = &mut self.change().layout {
            layout.move_node(node, to);
        }
    }

    /// Adds an edge of weight 1, and returns its index. If there is one, it returns that one's.
    pub(crate) fn join(&mut self, from: NodeId, to: NodeId) -> Option<usize> {
        let Graph { edges, is_directed, .. } = &*self.now.graph;
        let joins = |it: &Edge| {
            (it.from, it.to) == (from, to) || !is_directed && (it.to, it.from) == (from, to)
        };
        let (known, count) = (edges.iter().position(joins), edges.len());
        known.or_else(|| {
            (count < MAX_DRAWN_EDGES).then(|| {
                self.edit().edges.push(Edge { from, to, weight: Cost::ONE });
                count
            })
        })
    }

    pub(crate) fn cut(&mut self, edges: &[usize]) {
        let mut indices = 0..;
        self.edit().edges.retain(|_| indices.next().is_some_and(|it| !edges.contains(&it)));
    }

    pub(crate) fn set_weight(&mut self, edges: &[usize], weight: Cost) {
        let graph = self.edit();
        for &index in edges {
            graph.edges[index].weight = weight;
        }
    }

    pub(crate) fn set_start(&mut self, node: NodeId) {
        self.edit().start = node;
    }

    pub(crate) fn set_goal(&mut self, node: Option<NodeId>) {
        self.edit().goal = node;
    }

    pub(crate) fn toggle_directed(&mut self) {
        self.commit();
        self.edit().is_directed ^= true;
        self.commit();
    }

    /// Takes another graph, such as the file's after it was saved, as one step of undo.
    pub(crate) fn replace(&mut self, graph: Arc<Graph>) {
        self.commit();
        if graph != self.now.graph || self.now.keeps_layout {
            *self.change() = Version::new(graph);
            self.commit();
        }
    }

    /// Ends a step of undo.
    pub(crate) fn commit(&mut self) {
        self.is_in_change = false;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        self.undone.extend(self.earlier.pop().map(|it| std::mem::replace(&mut self.now, it)));
    }

    pub(crate) fn redo(&mut self) {
        self.commit();
        self.earlier.extend(self.undone.pop().map(|it| std::mem::replace(&mut self.now, it)));
    }

    fn change(&mut self) -> &mut Version {
        if !std::mem::replace(&mut self.is_in_change, true) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO - 1));
            self.earlier.push(self.now.clone());
            self.undone.clear();
        }
        self.now.keeps_layout = true;
        &mut self.now
    }

    fn edit(&mut self) -> &mut Graph {
        let graph = &mut self.change().graph;
        *graph = Arc::new(Graph::clone(graph));
        Arc::make_mut(graph)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::GraphBuilder;

    fn path() -> GraphDocument {
        let mut builder = GraphBuilder::default();
        let [a, b, c] = ["A", "B", "C"].map(|name| builder.node(name));
        builder.edge(a, b, Cost::ONE);
        builder.edge(b, c, Cost::ONE);
        GraphDocument::new(Arc::new(builder.finish(false).unwrap()))
    }

    #[test]
    fn changes_up_to_a_commit_are_one_step_of_undo() {
        let mut document = path();
        let first = document.graph().clone();
        let added = document.join(NodeId(0), NodeId(2)).unwrap();
        document.set_weight(&[added], Cost::whole(7));
        document.commit();
        document.cut(&[0, 1]);
        assert_eq!(
            document.graph().edges,
            [Edge { from: NodeId(0), to: NodeId(2), weight: Cost::whole(7) }]
        );
        document.undo();
        assert_eq!(document.graph().edges.len(), 3);
        document.undo();
        assert!(document.graph() == &first && !document.can_undo() && document.can_redo());
    }

    #[test]
    fn an_edge_that_is_there_already_is_not_added_again() {
        let mut document = path();
        assert_eq!(document.join(NodeId(2), NodeId(1)), Some(1));
        assert!(!document.can_undo());
    }

    #[test]
    fn an_edit_moves_no_node_and_a_link_keeps_the_places() {
        let mut document = path();
        let before = document.layout(2.0).clone();
        document.join(NodeId(0), NodeId(2));
        assert_eq!(document.layout(0.5), &before);
        assert_eq!(document.to_placed_graph().nodes[1].position, Some(before.position(NodeId(1))));
    }
}
