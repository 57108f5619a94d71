//! One board of a slide: a maze, a graph, or a maze that has melted into its graph.

use super::SlidePage;
use crate::deck::{PageRect, Scene};
use crate::drawing::{
    Drawing, GraphBoard, GraphMarks, GraphOverlay, ManualSearchBoard, MeltedMaze, SearchBoard,
    SearchPlayback, SearchViewOptions,
};
use crate::graph::{Graph, Layout, MazeOrGraph, NodeId};
use crate::lesson::ManualSearch;

/// With no run, the bare board.
pub(super) fn search(
    page: &mut SlidePage,
    scene: &Scene,
    pause: usize,
    run: Option<(&SearchPlayback, SearchViewOptions)>,
    area: PageRect,
) {
    let (is_withheld, overlay) = (scene.hides_route_at(pause), scene.setup.overlay);
    let marks_on = |nodes: &[NodeId]| {
        let marks = |(run, options): (&SearchPlayback, _)| {
            GraphMarks::from_run(run, nodes, options, &run.visible_nodes(is_withheld))
        };
        run.map(marks).unwrap_or_default()
    };
    let melted =
        scene.is_melted_at(pause).then(|| MeltedMaze::new(&*scene.search_space()?)).flatten();
    match (&scene.subject, melted, run) {
        (_, Some(MeltedMaze { graph, layout, nodes, .. }), _) => {
            draw_graph(page, &graph, &layout, &marks_on(&nodes), overlay, area);
        }
        (Some(MazeOrGraph::Graph(graph)), ..) => {
            let (layout, nodes) =
                (Layout::new(graph, area.width / area.height), graph.ids().collect::<Vec<_>>());
            draw_graph(page, graph, &layout, &marks_on(&nodes), overlay, area);
        }
        (Some(MazeOrGraph::Maze(level)), _, Some((run, marks))) => {
            let (route, rescuer) = (run.visible_route(is_withheld), level.maze.rescuer.into());
            let board = SearchBoard { level, run: Some(run), marks, route, rescuer, freed: None };
            page.board(&board.drawing(), area);
        }
        (Some(MazeOrGraph::Maze(level)), ..) if scene.is_played => {
            page.board(&Drawing::from_level(level), area);
        }
        (Some(MazeOrGraph::Maze(level)), ..) => page.board(&Drawing::before_search(level), area),
        (None, ..) => {}
    }
}

pub(super) fn manual_search(
    page: &mut SlidePage,
    subject: &MazeOrGraph,
    drill: &ManualSearch,
    area: PageRect,
) {
    match subject {
        MazeOrGraph::Maze(level) => {
            page.board(&ManualSearchBoard { level, drill, line: &[] }.drawing(), area);
        }
        MazeOrGraph::Graph(graph) => {
            let (layout, marks) = (
                Layout::new(graph, area.width / area.height),
                GraphMarks::from_manual_search(drill),
            );
            draw_graph(page, graph, &layout, &marks, GraphOverlay::None, area);
        }
    }
}

fn draw_graph(
    page: &mut SlidePage,
    graph: &Graph,
    layout: &Layout,
    marks: &GraphMarks,
    overlay: GraphOverlay,
    area: PageRect,
) {
    let size = (area.width, area.height);
    let geometry = GraphBoard::fit(graph, layout, size, overlay);
    page.graph(&GraphBoard::new(graph, &geometry, marks, page.palette).picture(size), area);
}
