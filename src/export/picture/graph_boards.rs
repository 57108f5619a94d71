//! A graph in each pane of a picture.

use super::PictureOptions;
use super::layout::PictureLayout;
use super::maze_boards::Pane;
use super::skin::SkinImages;
use super::sprites::SpriteWriter;
use super::svg::Svg;
use super::svg_graph::{self, GraphPlacement};
use crate::drawing::{GraphBoard, GraphMarks};
use crate::graph::{Geometry, Graph, Layout};
use crate::maze::Size;

/// A picture's unit is this many of a page's, in which a graph is fitted.
const PAGE_UNITS: f32 = 17.0;

pub(super) struct GraphBoards<'a> {
    graph: &'a Graph,
    options: &'a PictureOptions,
    geometry: Geometry,
    /// Of a pane, in a page's units, and the pixels in one of those.
    size: (f32, f32),
    scale: f32,
}

impl<'a> GraphBoards<'a> {
    /// The proportions of each of so many panes, as those of a maze.
    pub(super) fn proportions(panes: usize) -> Size {
        let (rows, cols) = match panes {
            0 | 1 => (9, 16),
            2 => (15, 16),
            3 => (19, 16),
            _ => (10, 16),
        };
        Size::new(8 * rows, 8 * cols)
    }

    pub(super) fn new(
        graph: &'a Graph,
        options: &'a PictureOptions,
        layout: &PictureLayout,
    ) -> Self {
        let pane = layout.panes[0];
        // A large graph needs all the pixels that it is given.
        let crowding = (graph.nodes.len() as f32 / 30.0).sqrt().max(1.0);
        let usual = layout.unit / PAGE_UNITS;
        let scale = (usual / crowding).max(usual.min(1.0));
        let size = (pane.width / scale, pane.height / scale);
        let geometry =
            GraphBoard::fit(graph, &Layout::new(graph, size.0 / size.1), size, options.overlay);
        Self { graph, options, geometry, size, scale }
    }

    pub(super) fn has_room_for_numbers(&self) -> bool {
        self.geometry.weight_size > 0.0
    }

    pub(super) fn draw(&self, svg: &mut Svg, panes: &[Pane], walked: usize) {
        let Self { graph, options, ref geometry, size, scale } = *self;
        let mut sprites = SpriteWriter::new(SkinImages::NONE, 0.0);
        let nodes: Vec<_> = graph.ids().collect();
        for &(pane, run) in panes {
            let route = run.map(|run| run.visible_nodes(false)).unwrap_or_default();
            let marks = match run {
                Some(run) => GraphMarks::from_run(run, &nodes, options.view_options(), &route),
                None if options.estimates => GraphMarks::estimates(graph),
                None => GraphMarks::default(),
            };
            let rescuer = route.get(walked).or(route.last()).copied().unwrap_or(graph.start);
            let board = GraphBoard::new(graph, geometry, &marks, options.theme.palette());
            let picture = GraphBoard { rescuer: (rescuer, rescuer, 0.0), ..board }.picture(size);
            svg_graph::draw(
                svg,
                &mut sprites,
                &picture,
                GraphPlacement { x: pane.x, y: pane.y, scale },
            );
        }
    }
}
