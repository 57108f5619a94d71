//! Keeps a graph's geometry from frame to frame, and makes it again only when something has changed.

use std::sync::Arc;

use super::GraphBoard;
use crate::drawing::GraphOverlay;
use crate::graph::{Geometry, Graph, Layout};

#[derive(Debug, Default)]
pub(crate) struct FittedGraph(Option<(FitInputs, Geometry)>);

#[derive(Debug)]
struct FitInputs {
    graph: Arc<Graph>,
    layout: Layout,
    size: (f32, f32),
    overlay: GraphOverlay,
}

impl FittedGraph {
    /// As [`GraphBoard::fit`].
    pub(crate) fn fit(
        &mut self,
        graph: &Arc<Graph>,
        layout: &Layout,
        size: (f32, f32),
        overlay: GraphOverlay,
    ) -> &Geometry {
        self.0.take_if(|(was, _)| {
            !Arc::ptr_eq(&was.graph, graph)
                || (&was.layout, was.size, was.overlay) != (layout, size, overlay)
        });
        let make = || {
            let inputs = FitInputs { graph: graph.clone(), layout: layout.clone(), size, overlay };
            (inputs, GraphBoard::fit(graph, layout, size, overlay))
        };
        &self.0.get_or_insert_with(make).1
    }

    /// The geometry that was last drawn, if it is this graph's.
    pub(crate) fn last(&self, graph: &Arc<Graph>) -> Option<&Geometry> {
        self.0.as_ref().filter(|(was, _)| Arc::ptr_eq(&was.graph, graph)).map(|it| &it.1)
    }
}
