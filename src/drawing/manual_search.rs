//! Draws a maze with a search that a learner is doing by hand.

use super::{Drawing, Line, Look, Tint};
use crate::{
    lesson::Drill,
    maze::{Cell, Level},
    search::Frontier,
};

pub(crate) struct DrillBoard<'a> {
    pub level: &'a Level,
    pub drill: &'a Drill,
    /// A depth-first search's stack, and in the end the route.
    pub line: &'a [Cell],
}

impl<'a> DrillBoard<'a> {
    pub(crate) fn drawing(self) -> Drawing<'a> {
        let Self { level, drill, line } = self;
        let mut drawing = Drawing::of_search(level).map_cells(|cell, it| marked(it, drill, cell));
        drawing.lines.push((if drill.referee.is_over() { Line::Route } else { Line::Stack }, line));
        drawing.has_rulers = true;
        let Some(remark) = &drill.remark else { return drawing };
        drawing.with_ruling(remark.wrong, &remark.legal)
    }
}

/// The exercise may hide the frontier. A cell in a heap shows its priority as its number.
fn marked(mut look: Look, drill: &Drill, cell: Cell) -> Look {
    let (referee, frontier) = (&drill.referee, drill.part.algorithm.frontier);
    let shows_waiting = !drill.part.is_hidden && frontier != Frontier::Path;
    let is_heap = matches!(frontier, Frontier::Heap(_));
    if let Some(reached) = referee.reached(cell).filter(|it| it.taken.is_some() || shows_waiting) {
        look.tint = Some(if reached.taken.is_some() { Tint::Expanded } else { Tint::Frontier });
        look.arrow = reached.parent.and_then(|parent| cell.direction_to(parent));
        look.number = match reached.taken {
            _ if is_heap => Some(reached.priority() as u32),
            turn => turn.map(u32::from),
        };
        look.ringed = !referee.is_over() && referee.taken().last() == Some(&cell);
    }
    look
}
