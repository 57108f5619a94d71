//! The boards of a stage.

use bevy::prelude::*;

use super::{Finale, Pane, Stage};
use crate::{
    game::{
        board::{BoardId, Canvas, Drawing, Figure, Line, Look, Tint, centre},
        clock::Clock,
        screen::Top,
    },
    maze::{Cell, edit::Region},
    search::Frontier,
    theme::Sprite,
};

const TRACE_BACK_SECONDS: f32 = 1.3;

pub(super) fn paint(stage: Top<&Stage>, mut canvas: Canvas) {
    let maze = stage.document.maze();
    let routes = stage.panes.iter().filter_map(|pane| pane.best.as_ref());
    // All rescuers walk at one pace, so a longer route takes visibly longer.
    let pace = (routes.map(Vec::len).max().unwrap_or(0) as f32 / 6.0).max(6.0);
    for index in 0..stage.panes.len().max(1) {
        let pane = stage.panes.get(index);
        let route = pane.and_then(|pane| shown_route(&stage, pane)).unwrap_or_default();
        let (drawn, walker) = finale(&stage, route, pace, &canvas.clock);
        let freed = route.last().copied().filter(|&end| walker == centre(end));
        let look = |cell| {
            let mut look = look(&stage, pane, cell);
            look.standing = look.standing.filter(|_| freed != Some(cell));
            look
        };
        let mut drawing = Drawing::new(maze.size(), &look);
        let searching = pane.filter(|pane| !pane.playhead.is_finished() || drawn.is_empty());
        drawing.lines.push((Line::Route, drawn));
        drawing.lines.extend(searching.map(|pane| (Line::Trail, pane.trail.as_slice())));
        drawing.cursor = stage.hover.map(|cell| Region::between(cell, cell));
        drawing.hostages(maze.hostages.iter().copied().filter(|&cell| freed != Some(cell)));
        drawing.figures.push(Figure::new(Sprite::Rescuer, walker));
        drawing.figures.extend(freed.map(|cell| canvas.effects().freed(cell, &canvas.clock)));
        canvas.draw(BoardId::Pane(index), &drawing, &stage.fresh);
    }
}

fn shown_route<'a>(stage: &Stage, pane: &'a Pane) -> Option<&'a [Cell]> {
    // A search of all paths has a best one long before it ends, and that is worth seeing.
    let compares_paths = pane.playhead.counters().paths.is_some();
    let withheld = stage.finale == Finale::Withheld && !compares_paths;
    pane.best.as_deref().filter(|_| !withheld)
}

/// How much of a route is drawn, and where its rescuer is.
fn finale<'a>(stage: &Stage, route: &'a [Cell], pace: f32, clock: &Clock) -> (&'a [Cell], Vec2) {
    let (Finale::Walking(start), Some(steps)) = (stage.finale, route.len().checked_sub(1)) else {
        return (route, centre(stage.document.maze().rescuer));
    };
    let lead = if stage.traces_back { TRACE_BACK_SECONDS } else { 0.3 };
    let seconds = lead + steps as f32 / pace;
    let elapsed = clock.progress(start, seconds) * seconds;
    let hidden =
        if stage.traces_back { (1.0 - elapsed / lead).max(0.0) * steps as f32 } else { 0.0 };
    let walked = if elapsed < seconds { (elapsed - lead).max(0.0) * pace } else { steps as f32 };
    let [from, to] = [0, 1].map(|ahead| centre(route[(walked as usize + ahead).min(steps)]));
    (&route[hidden as usize..], from.lerp(to, walked.fract()))
}

fn look(stage: &Stage, pane: Option<&Pane>, cell: Cell) -> Look {
    let mut look = Look::in_maze(stage.document.maze(), cell);
    look.item = look.item.or((cell == stage.document.maze().rescuer).then_some(Sprite::Start));
    if cell == stage.document.maze().player && cell != stage.document.maze().rescuer {
        look.standing = Some(Sprite::Player);
    }
    let Some((playhead, mark)) =
        pane.and_then(|pane| Some((&pane.playhead, pane.playhead.mark(cell)?)))
    else {
        return look;
    };
    // A finished search's stack is its route, which shows better on the plain tint.
    let is_route =
        playhead.is_finished() && playhead.trace().algorithm().frontier == Frontier::Stack;
    look.tint = Some(match (stage.heat, mark.in_frontier && !is_route) {
        (_, true) => Tint::Frontier,
        (true, false) => {
            Tint::Heat((mark.distance as f32 / stage.shortest.unwrap_or(30).max(1) as f32).min(1.0))
        }
        (false, false) => Tint::Visited,
    });
    look.number = stage.numbers.of(mark);
    look.arrow = mark.parent.filter(|_| stage.arrows);
    look.ringed = !playhead.is_finished() && playhead.current() == Some(cell);
    look
}
