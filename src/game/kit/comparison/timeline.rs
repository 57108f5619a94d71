//! A comparison's clock, and the plot of its counters.

use bevy::prelude::*;

use super::Comparison;
use crate::{deck::Panel, game::kit::ui::*, search::Trace};

pub(super) fn height(comparison: &Comparison) -> f32 {
    if comparison.setup.shows(Panel::Plot) { 56.0 } else { 20.0 }
}

/// The clock, to be dragged, with the plot of the counters on it.
pub(crate) fn timeline(comparison: &Comparison) -> El {
    let (step, last) = (comparison.step(), comparison.last_step().max(1));
    let share = percent(100.0 * step as f32 / last as f32);
    let plotted = comparison.setup.shows(Panel::Plot);
    let plot = plotted.then(|| {
        El::from(Content::Sketch(Sketch::Plot(curves(&comparison.traces(), step, last)))).cover()
    });
    let legend = plotted.then(|| {
        column().all(["— visited", "··· frontier"].map(|line| text(line, 12.0).muted().one_line()))
    });
    let played = row().cover().round(6.0).fill(Ink::Raised).node(|node| node.width = share);
    let needle = row()
        .cover()
        .width(4.0)
        .round(2.0)
        .fill(Ink::Text)
        .node(|node| (node.left, node.margin.left) = (share, px(-2)));
    let track = row().grow().height(height(comparison)).round(6.0).fill(Ink::Panel);
    row().gap(10.0).all(legend).with(track.role(Role::Slider).with(played).all(plot).with(needle))
}

fn curves(traces: &[&Trace], step: usize, last: usize) -> Vec<PlotCurve> {
    let most = traces.iter().map(|trace| trace.totals().visited).max().unwrap_or(0).max(1);
    let curve = |index: usize, dotted: bool| {
        let end = step.min(traces[index].last_step());
        let point = |at: usize| {
            let counters = traces[index].counters(at);
            let value = if dotted { counters.frontier } else { counters.visited };
            Vec2::new(at as f32 / last as f32, value as f32 / most as f32)
        };
        // More points than this would not show on the plot.
        let points = (0..end).step_by(last.div_ceil(160)).chain([end]).map(point).collect();
        PlotCurve { points, ink: Ink::Series(index), dotted }
    };
    (0..traces.len()).flat_map(|index| [curve(index, true), curve(index, false)]).collect()
}
