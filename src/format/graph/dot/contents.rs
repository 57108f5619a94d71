//! Applies DOT's statements to a graph.

use rustc_hash::FxHashMap;

use super::attributes::{Direction, EdgeAttributes, NodeAttributes};
use super::text::Id;
use crate::format::graph::collector::{Collector, MAX_EDGES, check_limit};
use crate::format::graph::error::{Counted, GraphError, Mistake, Parsed};
use crate::graph::{Graph, NodeId};

/// Lower than for other graphs, since each edge's attributes are kept until the end.
const MAX_STRICT_EDGES: usize = 5_000_000;

type Ends = (NodeId, NodeId);

#[derive(Default)]
pub(super) struct Contents<'a> {
    pub is_directed: bool,
    /// Whether a second edge between two nodes only changes the first.
    pub is_strict: bool,
    pub title: Option<String>,
    pub hint: Option<String>,
    pub warning: Option<Mistake<'a>>,
    collector: Collector,
    start: Option<NodeId>,
    goal: Option<NodeId>,
    /// Counts invisible and repeated edges too, since they take time.
    written_edges: usize,
    strict_edges: Vec<(Ends, EdgeAttributes<'a>)>,
    strict_indices: FxHashMap<Ends, usize>,
}

impl<'a> Contents<'a> {
    /// As in Graphviz, the defaults apply only where a node is first named.
    pub(super) fn node(
        &mut self,
        name: &Id<'a>,
        defaults: &NodeAttributes<'a>,
    ) -> Parsed<'a, NodeId> {
        let known = self.collector.node_count();
        let id = self.collector.node(&name.name(), name.place)?;
        if id.index() == known {
            self.change_node(id, defaults, name.place)?;
        }
        Ok(id)
    }

    pub(super) fn change_node(
        &mut self,
        id: NodeId,
        attributes: &NodeAttributes<'a>,
        place: &'a str,
    ) -> Parsed<'a> {
        let node = self.collector.node_mut(id);
        if let Some(label) = &attributes.label {
            node.label = (label.source != "\\N").then(|| label.label(&node.name));
        }
        node.estimate = attributes.estimate.unwrap_or(node.estimate);
        match attributes.position {
            Some(Ok(position)) => node.position = Some(position),
            Some(Err(place)) => _ = self.warning.get_or_insert(GraphError::Position.at(place)),
            None => {}
        }
        for (has_role, holder, role) in [
            (attributes.is_start, &mut self.start, "start"),
            (attributes.is_goal, &mut self.goal, "goal"),
        ] {
            if has_role && *holder.get_or_insert(id) != id {
                return Err(GraphError::RepeatedRole(role).at(place));
            }
        }
        Ok(())
    }

    /// Joins every node of each group to every node of the next.
    pub(super) fn chain(
        &mut self,
        groups: &[Vec<NodeId>],
        defaults: EdgeAttributes<'a>,
        given: EdgeAttributes<'a>,
        place: &'a str,
    ) -> Parsed<'a> {
        let sizes = groups.windows(2).map(|pair| pair[0].len().saturating_mul(pair[1].len()));
        self.written_edges = sizes.fold(self.written_edges, usize::saturating_add);
        let limit = if self.is_strict { MAX_STRICT_EDGES } else { MAX_EDGES };
        check_limit(self.written_edges, limit, Counted::Edges, place)?;
        let attributes = given.or(defaults);
        for pair in groups.windows(2) {
            for ends in pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| (from, to))) {
                if !self.is_strict {
                    self.edge(ends, &attributes, place)?;
                    continue;
                }
                let key = if self.is_directed || ends.0 < ends.1 { ends } else { (ends.1, ends.0) };
                let index = *self.strict_indices.entry(key).or_insert(self.strict_edges.len());
                match self.strict_edges.get_mut(index) {
                    Some((_, earlier)) => *earlier = given.or(*earlier),
                    None => self.strict_edges.push((ends, attributes)),
                }
            }
        }
        Ok(())
    }

    fn edge(
        &mut self,
        (from, to): Ends,
        attributes: &EdgeAttributes<'a>,
        place: &'a str,
    ) -> Parsed<'a> {
        if attributes.is_invisible == Some(true) {
            return Ok(());
        }
        let weight = attributes.weight()?;
        if let Some(place) = attributes.misleading_label() {
            self.warning.get_or_insert(GraphError::LabelWithUnit.at(place));
        }
        let direction = attributes.direction.filter(|_| self.is_directed).unwrap_or_default();
        if direction != Direction::Back {
            self.collector.edge((from, to), weight, place)?;
        }
        if direction == Direction::Back || direction == Direction::Both && from != to {
            self.collector.edge((to, from), weight, place)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self, text: &'a str) -> Parsed<'a, Graph> {
        for (ends, attributes) in std::mem::take(&mut self.strict_edges) {
            self.edge(ends, &attributes, text)?;
        }
        let graph = self.collector.finish(self.is_directed, text)?;
        let start = self.start.unwrap_or(graph.start);
        Ok(Graph { start, goal: self.goal, title: self.title, hint: self.hint, ..graph })
    }
}
