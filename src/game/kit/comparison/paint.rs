//! The boards of a comparison.

use super::{RouteReveal, SearchComparison};
use crate::drawing::SearchBoard;
use crate::game::kit::board::{BoardId, BoardPainter, cell_centre};
use crate::game::kit::clock::Clock;
use crate::game::kit::stack::TopScreen;
use crate::game::prelude::*;
use crate::theme::Icon;

/// Long enough for a speaker to follow the parents home with a hand.
const TRACE_BACK_SECONDS: f32 = 1.3;

pub(super) fn paint(comparison: TopScreen<&SearchComparison>, mut canvas: BoardPainter) {
    let level = comparison.document.level();
    let marks = comparison.setup.view_options(comparison.shortest);
    // All rescuers walk at one pace, so a longer route takes visibly longer; none takes over six
    // seconds.
    let longest = comparison.runs.iter().map(|run| run.best_route().len()).max().unwrap_or(0);
    let pace = (longest as f32 / 6.0).max(6.0);
    for index in 0..comparison.runs.len().max(1) {
        let run = comparison.runs.get(index);
        let whole =
            run.map_or(&[][..], |run| run.visible_route(comparison.reveal == RouteReveal::Hidden));
        let (route, rescuer) = reveal(&comparison, whole, pace, &canvas.clock);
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

/// How much of a route is drawn, and where its rescuer is.
fn reveal<'a>(
    comparison: &SearchComparison,
    route: &'a [Cell],
    pace: f32,
    clock: &Clock,
) -> (&'a [Cell], Vec2) {
    let (RouteReveal::Walking(start), Some(steps)) =
        (comparison.reveal, route.len().checked_sub(1))
    else {
        return (route, cell_centre(comparison.document.maze().rescuer));
    };
    let lead = if comparison.traces_back { TRACE_BACK_SECONDS } else { 0.3 };
    let mode = comparison.document.level().header.mode;
    let walk = if mode.walks_its_first_route() { steps } else { 0 };
    let seconds = lead + walk as f32 / pace;
    let elapsed = clock.progress(start, seconds) * seconds;
    let hidden =
        if comparison.traces_back { (1.0 - elapsed / lead).max(0.0) * steps as f32 } else { 0.0 };
    let walked = if elapsed < seconds { (elapsed - lead).max(0.0) * pace } else { walk as f32 };
    let [from, to] = [0, 1].map(|ahead| cell_centre(route[(walked as usize + ahead).min(steps)]));
    (&route[hidden as usize..], from.lerp(to, walked.fract()))
}
