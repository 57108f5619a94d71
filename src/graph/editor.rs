//! What a pointer and a few keys do to a graph: drag a node, join two, and cut or weigh an edge.

use super::{Cost, Geometry, GraphDocument, NodeId, Point};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum GraphSelection {
    #[default]
    None,
    Node(NodeId),
    /// The edges of one line.
    Edges(Vec<usize>),
}

/// A change to what is selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GraphEdit {
    MakeStart,
    ToggleGoal,
    Cut,
    Lighter,
    Heavier,
    /// The next digit of the weight, or its point.
    Type(char),
}

/// A node that the pointer holds.
#[derive(Clone, Copy, Debug)]
struct Grip {
    node: NodeId,
    /// From the pointer to the node's centre.
    offset: Point,
    has_moved: bool,
}

#[derive(Debug, Default)]
pub(crate) struct GraphEditor {
    pub selection: GraphSelection,
    grip: Option<Grip>,
    /// The weight that has been typed since the edge was selected.
    typed: String,
}

impl GraphEditor {
    pub(crate) fn is_dragging(&self) -> bool {
        self.grip.is_some()
    }

    pub(crate) fn selected_edges(&self) -> &[usize] {
        if let GraphSelection::Edges(edges) = &self.selection { edges } else { &[] }
    }

    pub(crate) fn press(&mut self, geometry: &Geometry, at: Point) {
        let grip = |node: NodeId| Grip {
            node,
            offset: geometry.nodes[node.index()].centre - at,
            has_moved: false,
        };
        self.grip = geometry.node_at(at).map(grip);
    }

    /// The pointer has moved too far for a click.
    pub(crate) fn drag(&mut self, document: &mut GraphDocument, geometry: &Geometry, at: Point) {
        if let Some(grip) = &mut self.grip {
            if !std::mem::replace(&mut grip.has_moved, true) {
                document.commit();
            }
            document.move_node(grip.node, geometry.to_layout(at + grip.offset));
        }
    }

    pub(crate) fn has_dragged(&self) -> bool {
        self.grip.is_some_and(|grip| grip.has_moved)
    }

    /// A click selects. On a second node, it joins the two.
    pub(crate) fn release(&mut self, document: &mut GraphDocument, geometry: &Geometry, at: Point) {
        document.commit();
        let grip = self.grip.take();
        if grip.is_some_and(|grip| grip.has_moved) {
            return;
        }
        self.typed.clear();
        self.selection = match (grip.map(|grip| grip.node), &self.selection) {
            (Some(node), &GraphSelection::Node(first)) if node == first => GraphSelection::None,
            (Some(node), &GraphSelection::Node(first)) => document
                .join(first, node)
                .map_or(GraphSelection::None, |it| GraphSelection::Edges(vec![it])),
            (Some(node), _) => GraphSelection::Node(node),
            (None, _) => edges_at(geometry, at).map_or(GraphSelection::None, GraphSelection::Edges),
        };
    }

    pub(crate) fn cut_at(&mut self, document: &mut GraphDocument, geometry: &Geometry, at: Point) {
        if let Some(edges) = edges_at(geometry, at).filter(|_| geometry.node_at(at).is_none()) {
            self.selection = GraphSelection::Edges(edges);
            self.apply(document, GraphEdit::Cut);
        }
    }

    /// An edit that does not fit the selection does nothing.
    pub(crate) fn apply(&mut self, document: &mut GraphDocument, edit: GraphEdit) {
        let graph = document.graph().clone();
        if !matches!(edit, GraphEdit::Type(_)) {
            document.commit();
            self.typed.clear();
        }
        match (edit, std::mem::take(&mut self.selection)) {
            (GraphEdit::MakeStart, GraphSelection::Node(node)) => document.set_start(node),
            (GraphEdit::ToggleGoal, GraphSelection::Node(node)) => {
                document.set_goal(Some(node).filter(|_| graph.goal != Some(node)));
            }
            (GraphEdit::Cut, GraphSelection::Edges(edges)) => document.cut(&edges),
            (edit, GraphSelection::Edges(edges)) => {
                let weight = graph.edges[edges[0]].weight;
                let changed = match edit {
                    GraphEdit::Lighter => Some(weight.saturating_sub(Cost::ONE)),
                    GraphEdit::Heavier => Some((weight + Cost::ONE).min(Cost::MAX_WEIGHT)),
                    GraphEdit::Type(letter) => self.type_letter(letter),
                    _ => None,
                };
                changed.inspect(|&it| document.set_weight(&edges, it));
                self.selection = GraphSelection::Edges(edges);
            }
            (_, selection) => self.selection = selection,
        }
    }

    /// A letter that would make it no weight is dropped.
    fn type_letter(&mut self, letter: char) -> Option<Cost> {
        let longer = format!("{}{letter}", self.typed);
        let weight = format!("0{longer}").parse().ok()?;
        self.typed = longer;
        Some(weight)
    }
}

fn edges_at(geometry: &Geometry, at: Point) -> Option<Vec<usize>> {
    Some(geometry.lines[geometry.line_at(at)?].edges.clone())
}
