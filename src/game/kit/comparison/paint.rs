//! The boards of a comparison on a maze.

use super::{RouteReveal, SearchComparison};
use crate::drawing::SearchBoard;
use crate::game::kit::board::{BoardId, BoardPainter, cell_centre};
use crate::game::kit::stack::TopScreen;
use crate::game::prelude::*;
use crate::theme::Icon;

pub(super) fn paint(mut comparison: TopScreen<&mut SearchComparison>, mut canvas: BoardPainter) {
    if comparison.shows_graph() {
        return;
    }
    draw_boards(&comparison, &mut canvas);
    let most = comparison.traces().iter().map(|it| it.totals().visited as u32).max().unwrap_or(0);
    let hides = !(0..comparison.runs.len())
        .all(|it| canvas.can_show_number(BoardId::Interactive(it), most));
    if std::mem::replace(&mut comparison.hides_numbers, hides) != hides {
        canvas.clock.stay_awake();
    }
}

fn draw_boards(comparison: &SearchComparison, canvas: &mut BoardPainter) {
    let Some(level) = comparison.document.level() else { return };
    let marks = comparison.view_options();
    for index in 0..comparison.runs.len().max(1) {
        let run = comparison.runs.get(index);
        let whole =
            run.map_or(&[][..], |run| run.visible_route(comparison.reveal == RouteReveal::Hidden));
        let walk = comparison.walk(whole.len(), &canvas.clock);
        let place = |ahead| {
            cell_centre(
                *whole
                    .get(walk.walked as usize + ahead)
                    .or(whole.last())
                    .unwrap_or(&level.maze.rescuer),
            )
        };
        let (route, rescuer) =
            (&whole[walk.hidden..], place(0).lerp(place(1), walk.walked.fract()));
        let freed = whole.last().copied().filter(|&end| rescuer == cell_centre(end));
        let rescuer = rescuer.into();
        let mut drawing = SearchBoard { level, run, marks, route, rescuer, freed }.drawing();
        drawing.has_rulers |= comparison.searches.submission.is_some();
        drawing.cursor = comparison.hover.map(|cell| CellRect::between(cell, cell));
        drawing
            .sprites
            .extend(freed.map(|cell| canvas.effects().freed_hostage(cell, &canvas.clock)));
        let lit = comparison.hover.filter(|_| comparison.is_pointing);
        let ring = |cell| {
            PlacedSprite::new(Icon::Circle, cell).scaled(2.0).coloured(canvas.palette().danger)
        };
        drawing.sprites.extend(lit.map(ring));
        canvas.draw(BoardId::Interactive(index), &drawing, &comparison.dirty);
    }
}
