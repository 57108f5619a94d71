//! The board of a search exercise.

use super::SearchExercise;
use crate::drawing::{GraphBoard, GraphMarks, GraphOverlay, ManualSearchBoard};
use crate::game::kit::board::{BoardId, BoardPainter, DirtyCells, GraphPainter};
use crate::game::kit::stack::TopScreen;
use crate::game::prelude::*;

pub(super) fn maze(practice: TopScreen<&SearchExercise>, mut canvas: BoardPainter) {
    let (Some(level), drill) = (practice.exercise.subject.level(), &practice.search) else {
        return;
    };
    let line =
        drill.referee.route().map_or_else(|| drill.shown_stack(), |route| route.places().into());
    let line = drill.space().cells(&line);
    let mut drawing = ManualSearchBoard { level, drill, line: &line }.drawing();
    let cursor = practice.cursor.filter(|_| !drill.referee.is_over());
    drawing.cursor =
        cursor.and_then(|it| drill.space().cell(it)).map(|it| CellRect::between(it, it));
    // An exercise's maze is small enough to be drawn afresh.
    canvas.draw(BoardId::Interactive(0), &drawing, &DirtyCells::default());
}

pub(super) fn graph(practice: TopScreen<&mut SearchExercise>, mut canvas: GraphPainter) {
    let SearchExercise { graph: Some(shown), search, cursor, .. } =
        practice.into_inner().into_inner()
    else {
        return;
    };
    let Some(area) = canvas.area(BoardId::is_interactive) else { return };
    let (graph, marks) = (shown.document.graph().clone(), GraphMarks::from_manual_search(search));
    let board =
        GraphBoard::new(&graph, shown.fit(area, GraphOverlay::None), &marks, canvas.palette());
    let board = GraphBoard { cursor: cursor.filter(|_| !search.referee.is_over()), ..board };
    canvas.draw(BoardId::Interactive(0), area, board.picture(area.zoomed()));
}
