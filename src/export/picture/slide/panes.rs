//! A slide's searches, side by side with their panels.

use super::SlidePage;
use crate::deck::{
    ComparisonPanel, ComparisonSetup, PageRect, Scene, TextArea,
    rich_text::{FontFace, RichText},
};
use crate::drawing::{FrontierChip, FrontierChipKind, LabelledCount, SearchPlayback, TreeDiagram};
use crate::export::picture::svg::{TextAnchor, TextStyle};
use crate::search::{self, CellNumbers, Playhead};

const GAP: f32 = 20.0;

/// Writes a sentence at the bottom of `area`, and leaves `area` as the space above it.
pub(super) fn verdict(page: &mut SlidePage, words: &str, area: &mut PageRect) {
    let band = TextArea::new(area.take_bottom(54.0, 4.0), (21.0, 13.0));
    page.plain_text(TextArea { is_centred: true, space_above: 0.5, ..band }, words, FontFace::Bold);
}

pub(super) fn draw(
    page: &mut SlidePage,
    scene: &Scene,
    pause: usize,
    runs: &[SearchPlayback],
    mut area: PageRect,
) {
    let setup = &scene.setup;
    let playheads = || runs.iter().map(SearchPlayback::playhead);
    let traces: Vec<_> = playheads().map(|it| &**it.trace()).collect();
    if setup.shows(ComparisonPanel::Verdict) {
        let has_ended = playheads().all(Playhead::is_finished);
        verdict(
            page,
            &if has_ended { search::compare_searches(&traces) } else { String::new() },
            &mut area,
        );
    }
    let shortest = traces.iter().filter_map(|trace| trace.totals().route_steps).min();
    let marks = setup.view_options(shortest, setup.numbers.naming());
    let with_trees = playheads().filter(|_| setup.shows(ComparisonPanel::Tree));
    let trees = TreeDiagram::side_by_side(with_trees, setup.numbers == CellNumbers::Order);
    let width = (area.width + GAP) / runs.len() as f32 - GAP;
    for (index, run) in runs.iter().enumerate() {
        let mut pane = area.take_left(width, GAP);
        panels(page, run.playhead(), index, setup, &mut pane);
        if let Some(Some(tree)) = trees.get(index) {
            let area = if TreeDiagram::goes_below(pane.width, pane.height) {
                pane.take_bottom(pane.height * 0.58, 6.0)
            } else {
                pane.take_right(pane.width * 0.42, 6.0)
            };
            page.tree(tree, area);
        }
        super::boards::search(page, scene, pause, Some((run, marks)), pane);
    }
}

/// Draws a search's heading and panels, and leaves `pane` as the space for the board. The panels go
/// beside the board in a wide pane, and below it in a narrow one.
fn panels(
    page: &mut SlidePage,
    playhead: &Playhead,
    index: usize,
    setup: &ComparisonSetup,
    pane: &mut PageRect,
) {
    /// In ems.
    const HEIGHTS: [(ComparisonPanel, f32); 4] = [
        (ComparisonPanel::Counters, 2.9),
        (ComparisonPanel::Code, 9.4),
        (ComparisonPanel::Frontier, 3.2),
        (ComparisonPanel::Sentence, 3.0),
    ];
    let shown: Vec<_> = HEIGHTS.into_iter().filter(|it| setup.shows(it.0)).collect();
    let (is_wide, needed) = (pane.width > 800.0, shown.iter().map(|it| it.1).sum::<f32>());
    if is_wide && shown.is_empty() {
        return;
    }
    let mut side = is_wide.then(|| pane.take_right(400.0, GAP));
    let (height, largest) = if is_wide { (pane.height, 25.0) } else { (0.56 * pane.height, 20.0) };
    let size = (height / (needed + 2.2)).min(largest).min(side.unwrap_or(*pane).width / 15.0);
    if let Some(side) = &mut side {
        side.take_top((side.height - (needed + 2.2) * size) / 2.0, 0.0);
    }
    let head = side.as_mut().unwrap_or(pane).take_top(2.2 * size, 0.0);
    let style = TextStyle::bold(1.4 * size, page.palette.series[index], TextAnchor::Start);
    page.svg.text((head.x, head.y + size), style, &playhead.trace().title());
    let mut column = side.unwrap_or_else(|| pane.take_bottom(needed * size, 6.0));
    for (panel, height) in shown {
        let band = column.take_top(height * size, 0.0);
        match panel {
            ComparisonPanel::Counters => counters(page, playhead, band, size),
            ComparisonPanel::Code => {
                let code = RichText::pseudocode(
                    &playhead.trace().listing().lines,
                    &playhead.pseudocode_lines(),
                );
                page.prose(band, &TextArea::new(band, (size, 7.0)).lay_out(&code, 0));
            }
            ComparisonPanel::Frontier => frontier(page, playhead, setup, band, size),
            _ => {
                let sentence = playhead.sentence(setup.numbers.naming());
                page.plain_text(TextArea::new(band, (size, 8.0)), &sentence, FontFace::Regular);
            }
        }
    }
}

fn counters(page: &mut SlidePage, playhead: &Playhead, band: PageRect, size: f32) {
    let counters = LabelledCount::from_playhead(playhead, (band.width / (4.2 * size)) as usize);
    for (place, counter) in counters.iter().enumerate() {
        let x = band.x + band.width * (place as f32 + 0.5) / counters.len() as f32;
        let colour = if counter.is_result { page.palette.accent } else { page.palette.text };
        let style = TextStyle::bold(1.3 * size, colour, TextAnchor::Middle);
        page.svg.text((x, band.y + 0.8 * size), style, &counter.value);
        let style = TextStyle::regular(0.75 * size, page.palette.muted, TextAnchor::Middle);
        page.svg.text((x, band.y + 2.0 * size), style, &counter.name);
    }
}

fn frontier(
    page: &mut SlidePage,
    playhead: &Playhead,
    setup: &ComparisonSetup,
    mut band: PageRect,
    size: f32,
) {
    let (palette, font_size) = (page.palette, 0.9 * size);
    let label = band.take_top(1.2 * size, 0.0);
    let style = TextStyle::regular(0.75 * size, palette.muted, TextAnchor::Start);
    let heading = playhead.trace().algorithm().frontier.heading();
    page.svg.text((label.x, label.y + 0.6 * size), style, &heading);
    let mut row = band.take_top(1.7 * size, 0.0);
    for chip in FrontierChip::row(playhead, setup.numbers.naming(), row.width / font_size) {
        let area = row.take_left(chip.width() * font_size, 0.2 * font_size);
        let (fill, colour) = match chip.kind {
            FrontierChipKind::Removed if !chip.text.is_empty() => (palette.panel, palette.muted),
            FrontierChipKind::Waiting => (palette.frontier, palette.on_frontier),
            FrontierChipKind::Added => (palette.accent, palette.on_accent),
            FrontierChipKind::Removed | FrontierChipKind::Overflow => {
                (palette.background, palette.muted)
            }
        };
        page.rectangle(area, fill, 0.35 * size);
        let style = TextStyle::bold(font_size, colour, TextAnchor::Middle);
        page.svg.text((area.x + area.width / 2.0, area.y + area.height / 2.0), style, &chip.text);
    }
}
