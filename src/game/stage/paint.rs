//! The boards of a stage.

use bevy::prelude::*;

use super::{Finale, Stage};
use crate::{
    drawing::{Marks, Run, SearchBoard},
    game::{
        board::{BoardId, Canvas, centre},
        clock::Clock,
        screen::Top,
    },
    maze::{Cell, edit::Region},
};

const TRACE_BACK_SECONDS: f32 = 1.3;

/// With no route to measure by, the heat's farthest colour comes at this distance.
const FAR: usize = 30;

pub(super) fn paint(stage: Top<&Stage>, mut canvas: Canvas) {
    let maze = stage.document.maze();
    let heat = stage.heat.then(|| stage.shortest.unwrap_or(FAR));
    let marks = Marks { numbers: stage.numbers, arrows: stage.arrows, heat };
    // All rescuers walk at one pace, so a longer route takes visibly longer; none takes over six
    // seconds.
    let longest = stage.runs.iter().map(|run| run.best().len()).max().unwrap_or(0);
    let pace = (longest as f32 / 6.0).max(6.0);
    for index in 0..stage.runs.len().max(1) {
        let run = stage.runs.get(index);
        let whole = run.map_or(&[][..], |run| shown_route(&stage, run));
        let (route, rescuer) = finale(&stage, whole, pace, &canvas.clock);
        let freed = whole.last().copied().filter(|&end| rescuer == centre(end));
        let rescuer = rescuer.into();
        let mut drawing = SearchBoard { maze, run, marks, route, rescuer, freed }.drawing();
        drawing.cursor = stage.hover.map(|cell| Region::between(cell, cell));
        drawing.figures.extend(freed.map(|cell| canvas.effects().freed(cell, &canvas.clock)));
        canvas.draw(BoardId::Pane(index), &drawing, &stage.dirty);
    }
}

fn shown_route<'a>(stage: &Stage, run: &'a Run) -> &'a [Cell] {
    // A search of all paths has a best one long before it ends, and that is worth seeing.
    let compares_paths = run.playhead().counters().paths.is_some();
    if stage.finale == Finale::Withheld && !compares_paths { &[] } else { run.best() }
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
