//! A comparison's clock, and the plot of its counters.

use bevy::prelude::*;

use super::SearchComparison;
use crate::{deck::ComparisonPanel, game::kit::ui::*, search::Trace};

pub(super) fn height(comparison: &SearchComparison) -> f32 {
    if comparison.setup.shows(ComparisonPanel::Plot) { 56.0 } else { 20.0 }
}

/// The clock, to be dragged, with the plot of the counters on it.
pub(crate) fn timeline(comparison: &SearchComparison) -> Element {
    let (step, last) = (comparison.step(), comparison.last_step().max(1));
    let share = percent(100.0 * step as f32 / last as f32);
    let plotted = comparison.setup.shows(ComparisonPanel::Plot);
    let plot = plotted.then(|| {
        Element::from(ElementContent::Raster(RasterFigure::Plot(curves(
            &comparison.traces(),
            step,
            last,
        ))))
        .fill_parent()
    });
    let legend = plotted.then(|| {
        let lines = [t!("compare-plot-visited"), t!("compare-plot-frontier")];
        column().with_all(lines.map(|line| text(line, 12.0).muted().one_line()))
    });
    let played =
        row().fill_parent().round(6.0).fill(UiColour::Raised).node(|node| node.width = share);
    let needle = row()
        .fill_parent()
        .width(4.0)
        .round(2.0)
        .fill(UiColour::Text)
        .node(|node| (node.left, node.margin.left) = (share, px(-2)));
    let track = row().grow().height(height(comparison)).round(6.0).fill(UiColour::Panel);
    row()
        .gap(10.0)
        .with_all(legend)
        .with(track.role(PointerRole::Slider).with(played).with_all(plot).with(needle))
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
        PlotCurve { points, ink: UiColour::Series(index), dotted }
    };
    (0..traces.len()).flat_map(|index| [curve(index, true), curve(index, false)]).collect()
}
