//! Draws a maze with a search that a learner is doing by hand.

use super::{CellAppearance, Drawing, LineStyle, Tint};
use crate::lesson::ManualSearch;
use crate::maze::{Cell, Level};

pub(crate) struct ManualSearchBoard<'a> {
    pub level: &'a Level,
    pub drill: &'a ManualSearch,
    /// A depth-first search's stack, and in the end the route.
    pub line: &'a [Cell],
}

impl<'a> ManualSearchBoard<'a> {
    pub(crate) fn drawing(self) -> Drawing<'a> {
        let Self { level, drill, line } = self;
        let mut drawing =
            Drawing::before_search(level).map_cells(|cell, it| marked(it, drill, cell));
        drawing.lines.push((
            if drill.referee.is_over() { LineStyle::Route } else { LineStyle::Stack },
            line,
        ));
        drawing.has_rulers = true;
        let Some(remark) = &drill.feedback else { return drawing };
        let space = drill.space();
        drawing.with_ruling(remark.wrong.and_then(|it| space.cell(it)), space.cells(&remark.legal))
    }
}

/// The exercise may hide the frontier. A cell in a heap shows its priority as its number.
fn marked(mut look: CellAppearance, drill: &ManualSearch, cell: Cell) -> CellAppearance {
    let (referee, space) = (&drill.referee, drill.space());
    if let Some(reached) = space.node_at(cell).and_then(|node| drill.shown(node)) {
        look.tint = Some(if reached.taken.is_some() { Tint::Expanded } else { Tint::Frontier });
        look.arrow = reached.parent.and_then(|parent| cell.direction_to(space.cell(parent)?));
        look.number = drill.number(reached).map(|number| number.floor() as u32);
        look.has_ring = !referee.is_over() && referee.taken().last() == Some(&reached.node);
    }
    look
}
