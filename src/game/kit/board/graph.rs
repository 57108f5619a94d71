//! Puts a graph's picture on a board of the page. The CPU paints it, and only when it changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::{BoardCamera, BoardId, BoardPlacement};
use crate::drawing::{FittedGraph, GraphOverlay, GraphPicture};
use crate::export::picture::{GraphPlacement, paint_graph};
use crate::game::kit::clock::Clock;
use crate::game::kit::stack::TopScreen;
use crate::game::kit::ui_colour::{ActiveTheme, MAX_TEXTURE_SIDE, to_image};
use crate::graph::{Geometry, Graph, GraphDocument, Point};
use crate::theme::{Palette, Rgb, text};

/// The UI node that shows a graph.
#[derive(Component)]
#[require(ImageNode = ImageNode::solid_color(Color::NONE))]
pub(crate) struct GraphNode {
    id: BoardId,
    /// It lies on a panel, and not on the page itself.
    is_on_panel: bool,
    placement: Option<BoardPlacement>,
    /// With its size, and how many fallback fonts there were.
    painted: Option<(GraphPicture, GraphPlacement, (UVec2, usize))>,
}

impl GraphNode {
    pub(crate) fn new(id: BoardId, is_on_panel: bool) -> Self {
        Self { id, is_on_panel, placement: None, painted: None }
    }

    /// Its cells are the units of the picture that it shows.
    pub(crate) fn placement(&self) -> Option<BoardPlacement> {
        self.placement
    }
}

/// A graph on a screen, with the geometry that it was last drawn in.
#[derive(Debug)]
pub(crate) struct ShownGraph {
    pub document: GraphDocument,
    pub fitted: FittedGraph,
    /// The zoom that it was last drawn at.
    zoom: f32,
}

impl ShownGraph {
    pub(crate) fn new(graph: std::sync::Arc<Graph>) -> Self {
        Self { document: GraphDocument::new(graph), fitted: default(), zoom: 1.0 }
    }

    pub(crate) fn fit(&mut self, area: GraphArea, overlay: GraphOverlay) -> &Geometry {
        let (graph, size) = (self.document.graph().clone(), area.zoomed());
        self.zoom = area.zoom;
        self.fitted.fit(&graph, self.document.layout(size.0 / size.1), size, overlay)
    }

    /// Where a gesture is in the geometry.
    pub(crate) fn point(&self, at: Vec2) -> Point {
        Point { x: at.x * self.zoom, y: at.y * self.zoom }
    }
}

/// The room for a graph, in UI units. Zooming in gives it more room, so that small nodes grow.
#[derive(Clone, Copy)]
pub(crate) struct GraphArea {
    size: Vec2,
    zoom: f32,
}

impl GraphArea {
    pub(crate) fn zoomed(self) -> (f32, f32) {
        (self.size * self.zoom).into()
    }
}

/// The system parameter with which a screen draws its graphs.
#[derive(SystemParam)]
pub(crate) struct GraphPainter<'w, 's> {
    pub clock: Res<'w, Clock>,
    theme: Res<'w, ActiveTheme>,
    camera: TopScreen<'w, 's, &'static mut BoardCamera>,
    boards: Query<
        'w,
        's,
        (
            &'static mut GraphNode,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static mut ImageNode,
        ),
    >,
    images: ResMut<'w, Assets<Image>>,
}

impl GraphPainter<'_, '_> {
    pub(crate) fn palette(&self) -> &'static Palette {
        self.theme.palette()
    }

    /// The colour behind a board.
    pub(crate) fn ground(&self, id: BoardId) -> Rgb {
        let is_on_panel = self.boards.iter().any(|board| board.0.id == id && board.0.is_on_panel);
        if is_on_panel { self.palette().panel } else { self.palette().background }
    }

    /// The room that each of these boards has. `None` if the page has none of them.
    pub(crate) fn area(&self, is_one: impl Fn(BoardId) -> bool) -> Option<GraphArea> {
        let boards = self.boards.iter().filter(|it| is_one(it.0.id) && !it.1.is_empty());
        let area = |(board, node, ..): (&GraphNode, &ComputedNode, _, _)| GraphArea {
            size: (node.size() * node.inverse_scale_factor()).floor().max(Vec2::ONE),
            zoom: if board.id.is_interactive() { self.camera.graph_zoom() } else { 1.0 },
        };
        boards.map(area).reduce(|one, other| GraphArea { size: one.size.min(other.size), ..one })
    }

    /// The picture was made for `area`. Does nothing if the page has no such board.
    pub(crate) fn draw(&mut self, id: BoardId, area: GraphArea, picture: GraphPicture) {
        let found = self.boards.iter_mut().find(|board| board.0.id == id && !board.1.is_empty());
        let Some((mut board, node, transform, mut image)) = found else { return };
        let rect = Rect::from_center_size(transform.translation, node.size());
        let unit = node.inverse_scale_factor().recip();
        let camera =
            if id.is_interactive() { &mut **self.camera } else { &mut BoardCamera::default() };
        let placement = *board.placement.insert(camera.place_graph(area.size, rect, unit));
        // A larger picture is painted smaller, and stretched to fit.
        let shrink = (MAX_TEXTURE_SIDE as f32 / rect.size().max_element()).min(1.0);
        let (corner, size) =
            ((placement.origin - rect.min) * shrink, (rect.size() * shrink).as_uvec2());
        let wanted = (
            picture,
            GraphPlacement { x: corner.x, y: corner.y, scale: unit * shrink },
            (size, text::fallback_count()),
        );
        if board.painted.as_ref() != Some(&wanted)
            && let Some(mut pixmap) = Pixmap::new(size.x, size.y)
        {
            paint_graph(&wanted.0, wanted.1, &mut pixmap);
            *image =
                ImageNode::new(self.images.add(to_image(pixmap))).with_mode(NodeImageMode::Stretch);
            board.painted = Some(wanted);
        }
    }
}

#[cfg(test)]
impl GraphNode {
    /// Every text of its picture, with where that is in the window's pixels.
    pub(crate) fn texts(&self) -> Vec<(String, Vec2)> {
        let Some(((picture, painted, _), placement)) = self.painted.as_ref().zip(self.placement)
        else {
            return Vec::new();
        };
        let text = |shape: &crate::drawing::GraphShape| match shape {
            crate::drawing::GraphShape::Text { centre, text, .. } => Some((
                text.clone(),
                placement.origin + Vec2::new(centre.x, centre.y) * painted.scale,
            )),
            _ => None,
        };
        picture.shapes.iter().filter_map(text).collect()
    }
}
