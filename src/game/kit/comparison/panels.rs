//! A comparison's panes and their panels: counters, the queue or stack, the sentence and the code.

use bevy::prelude::*;

use super::Comparison;
use crate::{
    deck::Panel,
    game::kit::{board::BoardId, ui::*},
    maze::Cell,
    search::{self, Counters, Frontier, Playhead, Trace},
};

/// `size` is that of the panels' type: larger for a hall than for a desk.
pub(crate) fn panes(comparison: &Comparison, tall: bool, size: f32) -> El {
    let count = comparison.runs.len();
    let size = match (tall, count) {
        (true, _) => 13.0,
        (_, 0 | 1) => size * 1.3,
        (_, 2) => size,
        _ => (size * 0.85).min(15.0),
    };
    let all = (0..count).map(|index| pane(comparison, index, tall, size));
    let frame = |frame: El| frame.grow().stretch().gap(if tall { 6.0 } else { 12.0 });
    match (count, tall) {
        (0, _) => frame(row()).with(board(BoardId::Pane(0))),
        (1 | 2, true) => frame(column()).all(all),
        (_, true) => {
            let mut all = all;
            frame(column()).all([0, 1].map(|_| frame(row()).all(all.by_ref().take(2))))
        }
        (_, false) => frame(row()).all(all),
    }
}

fn pane(comparison: &Comparison, index: usize, tall: bool, size: f32) -> El {
    let (playhead, count) = (comparison.runs[index].playhead(), comparison.runs.len());
    let cramped = tall && count > 2;
    let shows = |panel| comparison.panels.contains(&panel) && !cramped;
    let title = text(playhead.trace().title(), size * 1.5).bold().ink(Ink::Series(index));
    let counters = shows(Panel::Counters).then(|| counters(playhead, size));
    let code = (shows(Panel::Code) && (!tall || count == 1))
        .then(|| code(playhead, size * if count == 1 && !tall { 0.72 } else { 0.84 }));
    let sentence = shows(Panel::Sentence)
        .then(|| row().clip().height(size * 3.7).with(text(playhead.sentence(), size)));
    let frontier = shows(Panel::Frontier).then(|| {
        frontier(playhead, size, if count == 2 && code.is_some() || count > 2 { 4 } else { 6 })
    });
    let board = board(BoardId::Pane(index));
    let card = panel().padding(12.0, 8.0).gap(4.0).grow().clip();
    if count == 1 && !tall {
        let panels: Vec<El> = [counters, code, frontier, sentence].into_iter().flatten().collect();
        let width = (size * 17.0).max(380.0);
        let side = (!panels.is_empty()).then(|| {
            panel()
                .centered()
                .stretch()
                .gap(size * 0.6)
                .width(width)
                .clip()
                .with(title.one_line())
                .all(panels)
        });
        return row().grow().stretch().gap(16.0).with(board).all(side);
    }
    // In small type there is room for the counters beside the title.
    let beside = count <= 2 && size < 16.0;
    let (top, below) = if beside { (counters, None) } else { (None, counters) };
    let head = row().gap(10.0).with(title.one_line()).with(spacer()).all(top);
    let words = column().gap(4.0).all(frontier).all(sentence);
    let foot = match code {
        Some(code) if beside && !tall => row().gap(10.0).with(code).with(words.grow()),
        code => column().gap(4.0).with(words).all(code),
    };
    card.with(head).with(board).all(below).with(foot)
}

fn counters(playhead: &Playhead, size: f32) -> El {
    let Counters { visited, frontier, peak, paths, route_steps, .. } = playhead.counters();
    let counter = |name: &str, value: String, ink| {
        let name = text(name, (size * 0.75).max(11.0)).muted().one_line();
        column().centered().with(text(value, size * 1.35).bold().ink(ink).one_line()).with(name)
    };
    let none =
        if playhead.is_finished() && playhead.trace().is_complete() { "none" } else { "–" };
    let route = route_steps.map_or_else(|| none.into(), grouped);
    let middle = match paths {
        Some(paths) => vec![counter("paths", grouped(paths), Ink::Danger)],
        None => vec![
            counter(playhead.trace().algorithm().frontier.name(), grouped(frontier), Ink::Text),
            counter("peak", grouped(peak), Ink::Text),
        ],
    };
    let line =
        row().gap(size * 1.1).node(|node| node.justify_content = JustifyContent::SpaceEvenly);
    line.with(counter("visited", grouped(visited), Ink::Text)).all(middle).with(counter(
        "route",
        route,
        Ink::Accent,
    ))
}

/// The entry that has just left, then those that wait, the next to leave first.
fn frontier(playhead: &Playhead, size: f32, room: usize) -> El {
    let (kind, waiting, joined) =
        (playhead.trace().algorithm().frontier, playhead.counters().frontier, playhead.joined());
    let chip = |cell: Cell, fill, ink| {
        let name =
            text(playhead.order_of(cell).unwrap_or(0).to_string(), size * 0.9).bold().ink(ink);
        let chip = row()
            .centered()
            .height(size * 1.7)
            .padding(size * 0.15, 0.0)
            .round(size * 0.35)
            .fill(fill);
        chip.node(|node| node.min_width = px(size * 1.7)).with(name.one_line())
    };
    let entry = |&cell: &Cell| {
        if joined.contains(&cell) {
            chip(cell, Ink::Accent, Ink::OnAccent)
        } else {
            chip(cell, Ink::Frontier, Ink::OnFrontier)
        }
    };
    // Numbers of four digits make wider chips.
    let room = if playhead.counters().visited > 999 { room - 1 } else { room };
    let mut front = playhead.frontier(room + 1);
    // A queue's newcomers stand at the back, which must stay in view.
    let mut back = Vec::new();
    if waiting > room + 1 {
        back = if kind == Frontier::Queue { joined.clone() } else { Vec::new() };
        front.truncate(room.saturating_sub(back.len()).max(1));
    }
    let skipped = waiting.saturating_sub(front.len() + back.len());
    let gap = (skipped > 0).then(|| text(format!("+{skipped}"), size * 0.8).muted().one_line());
    let left = playhead
        .left()
        .last()
        .map(|&cell| chip(cell, Ink::Clear, Ink::Muted).edge(Ink::Faint, 1.5));
    let out = row().centered().node(|node| node.min_width = px(size * 1.7)).all(left);
    let name = match kind {
        Frontier::Queue => "Queue, front first",
        Frontier::Stack | Frontier::Path => "Stack, top first",
        Frontier::Heap(_) => "Heap, best first",
    };
    let entries = row()
        .gap(size * 0.18)
        .height(size * 1.7)
        .clip()
        .with(out)
        .with(picture(Icon::Left, size * 0.8).muted());
    let entries = entries.all(front.iter().map(entry)).all(gap).all(back.iter().map(entry));
    column()
        .gap(size * 0.25)
        .with(text(name, (size * 0.75).max(11.0)).muted().one_line())
        .with(entries)
}

fn code(playhead: &Playhead, size: f32) -> El {
    let lines = playhead.trace().listing().lines;
    let line = |(index, &line): (usize, &&str)| {
        let (fill, ink) = if playhead.lines().contains(&index) {
            (Ink::Raised, Ink::Accent)
        } else {
            (Ink::Clear, Ink::Muted)
        };
        row()
            .padding(size * 0.4, 0.0)
            .height(size * 1.32)
            .fill(fill)
            .with(text(line, size).mono().ink(ink).one_line())
    };
    column().least_height(size * 1.32 * 8.0).all(lines.iter().enumerate().map(line))
}

/// It keeps its room while the searches run, so that nothing moves when it appears.
pub(crate) fn verdict(comparison: &Comparison, size: f32) -> Option<El> {
    (comparison.panels.contains(&Panel::Verdict) && !comparison.runs.is_empty()).then(|| {
        let words = if comparison.has_ended() {
            search::verdict(&comparison.traces())
        } else {
            String::new()
        };
        row()
            .centered()
            .least_height(size * 1.4)
            .with(text(words, size).bold().ink(Ink::Good).centered())
    })
}

/// The clock, to be dragged, with the plot of the counters on it.
pub(crate) fn timeline(comparison: &Comparison) -> El {
    let (step, last) = (comparison.step(), comparison.last_step().max(1));
    let share = percent(100.0 * step as f32 / last as f32);
    let plotted = comparison.panels.contains(&Panel::Plot);
    let plot =
        plotted.then(|| El::from(Content::Plot(curves(&comparison.traces(), step, last))).cover());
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
    let track = row().grow().height(if plotted { 56.0 } else { 20.0 }).round(6.0).fill(Ink::Panel);
    row().gap(10.0).all(legend).with(track.role(Role::Slider).with(played).all(plot).with(needle))
}

fn curves(traces: &[&Trace], step: usize, last: usize) -> Vec<Series> {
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
        Series { points, ink: Ink::Series(index), dotted }
    };
    (0..traces.len()).flat_map(|index| [curve(index, true), curve(index, false)]).collect()
}
