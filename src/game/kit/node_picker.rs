//! Lets a learner point at the cells of a maze or the nodes of a graph, by pointer or by keys.

use super::action::{Action, BoardGesture, PointerPhase};
use super::board::{BoardCamera, BoardId, GraphPainter, ShownGraph, unit_vector};
use super::ui::{Element, board, graph_board, move_keys_tip, row, tip};
use crate::drawing::{GraphBoard, GraphMarks, GraphOverlay};
use crate::game::prelude::*;
use crate::graph::NodeId;
use crate::search::{ListedNode, SearchSpace};

const BOARD: BoardId = BoardId::Interactive(0);

pub(crate) struct NodePicker {
    /// `None` in a maze.
    graph: Option<ShownGraph>,
    cursor: Option<NodeId>,
    /// Where the pointer went down.
    pressed: Option<NodeId>,
}

impl NodePicker {
    pub(crate) fn new(subject: &MazeOrGraph) -> Self {
        Self { graph: subject.graph().cloned().map(ShownGraph::new), cursor: None, pressed: None }
    }

    pub(crate) fn board(&self) -> Element {
        if self.graph.is_some() { graph_board(BOARD, false) } else { board(BOARD) }
    }

    /// The line that says how to pick.
    pub(crate) fn tips(space: &SearchSpace) -> Element {
        let tips = [
            tip(t!("exercise-tip-click"), t!("exercise-tip-node", subject = space.subject_kind())),
            move_keys_tip(t!("exercise-tip-move")),
            tip(t!("key-space"), t!("exercise-tip-pick")),
        ];
        row().centered().gap(16.0).with_all(tips).wide_only()
    }

    /// Moves the cursor, and returns the node that a click picks. The keys start from `last`.
    pub(crate) fn apply(
        &mut self,
        action: &Action,
        space: &SearchSpace,
        last: Option<NodeId>,
        camera: &mut BoardCamera,
    ) -> Option<NodeId> {
        match *action {
            Action::Move(way) => {
                self.cursor = self
                    .cursor
                    .or(last)
                    .map(|here| self.node_towards(space, here, way).unwrap_or(here));
                self.cursor.and_then(|it| space.cell(it)).inspect(|&cell| camera.follow(cell));
            }
            Action::Pointer(gesture) => {
                self.cursor = self.node_under(space, gesture);
                match gesture.phase {
                    PointerPhase::Down => self.pressed = self.cursor,
                    PointerPhase::Up => {
                        return self.pressed.take().filter(|&it| Some(it) == self.cursor);
                    }
                    PointerPhase::Hover | PointerPhase::Drag => {}
                }
            }
            _ => {}
        }
        None
    }

    /// The node that a key picks. If there is no cursor yet, it only appears, on `last`.
    pub(crate) fn at_cursor(&mut self, last: Option<NodeId>) -> Option<NodeId> {
        let shown = self.cursor.or(last);
        std::mem::replace(&mut self.cursor, shown)
    }

    /// `None` in a graph.
    pub(crate) fn cursor_in_maze(&self, space: &SearchSpace) -> Option<CellRect> {
        self.cursor.and_then(|it| space.cell(it)).map(|it| CellRect::between(it, it))
    }

    /// Does nothing in a maze.
    pub(crate) fn paint_graph(
        &mut self,
        marks: impl FnOnce() -> GraphMarks,
        shows_cursor: bool,
        canvas: &mut GraphPainter,
    ) {
        let Some((shown, area)) = self.graph.as_mut().zip(canvas.area(BoardId::is_interactive))
        else {
            return;
        };
        let (graph, marks) = (shown.document.graph().clone(), marks());
        let board =
            GraphBoard::new(&graph, shown.fit(area, GraphOverlay::None), &marks, canvas.palette());
        let board = GraphBoard { cursor: self.cursor.filter(|_| shows_cursor), ..board };
        canvas.draw(BOARD, area, board.picture(area.zoomed()));
    }

    fn node_under(&self, space: &SearchSpace, gesture: BoardGesture) -> Option<NodeId> {
        let Some(graph) = &self.graph else {
            return ListedNode::from_cell(space, gesture.coords()).node();
        };
        graph.fitted.last(graph.document.graph())?.node_at(graph.point(gesture.at))
    }

    /// The next cell that way or, in a graph, the nearest node that lies that way.
    fn node_towards(&self, space: &SearchSpace, from: NodeId, way: Direction) -> Option<NodeId> {
        let Some(graph) = &self.graph else {
            return space.node_at(space.terrain()?.size().step(space.cell(from)?, way)?);
        };
        let (nodes, towards) =
            (&graph.fitted.last(graph.document.graph())?.nodes, unit_vector(way));
        let cost = |node: NodeId| {
            let offset = nodes[node.index()].centre - nodes[from.index()].centre;
            let offset = Vec2::new(offset.x, offset.y);
            let (ahead, aside) = (offset.dot(towards), offset.perp_dot(towards).abs());
            (ahead > 1.0).then_some(((ahead + 2.0 * aside) as u32, node))
        };
        graph.document.graph().ids().filter_map(cost).min().map(|(_, node)| node)
    }
}
