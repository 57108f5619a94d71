//! A comparison's panes and their panels: counters, the sentence, the code and the tree.

use bevy::prelude::*;

use super::{Comparison, frontier::frontier};
use crate::{
    deck::Panel,
    game::kit::{board::BoardId, ui::*},
    search::{self, Counters, Playhead, Tree},
    theme::Sprite,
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
    let mut trees = trees(comparison).into_iter();
    let all = (0..count).map(move |index| pane(comparison, index, trees.next(), tall, size));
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

fn pane(comparison: &Comparison, index: usize, tree: Option<El>, tall: bool, size: f32) -> El {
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
    let board = match tree {
        Some(tree) => {
            row().grow().stretch().gap(6.0).with(board.node(|it| it.flex_grow = 1.4)).with(tree)
        }
        None => board,
    };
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

/// One for each pane, or none if that panel is off.
fn trees(comparison: &Comparison) -> Vec<El> {
    let runs = comparison.runs.iter().filter(|_| comparison.panels.contains(&Panel::Tree));
    let trees: Vec<_> = runs.map(|run| Tree::of(run.playhead())).collect();
    let room = trees
        .iter()
        .flatten()
        .fold((1, 0), |room, it| (it.leaves.max(room.0), it.depth.max(room.1)));
    let figure = |tree: Option<Tree>| match tree {
        Some(tree) => El::from(Content::Sketch(Sketch::Tree(TreeFigure { tree, room }))).cover(),
        None => text(format!("A tree shows at most {}.", count(Tree::MOST_MARKS, "mark")), 13.0)
            .muted()
            .centered(),
    };
    trees.into_iter().map(|tree| row().grow().centered().with(figure(tree))).collect()
}

fn counters(playhead: &Playhead, size: f32) -> El {
    let Counters { visited, frontier, peak, paths, route_steps, route_cost, .. } =
        playhead.counters();
    let counter = |name: &str, value: String, ink| {
        let name = text(name, (size * 0.75).max(11.0)).muted().one_line();
        column().centered().with(text(value, size * 1.35).bold().ink(ink).one_line()).with(name)
    };
    let none =
        if playhead.is_finished() && playhead.trace().is_complete() { "none" } else { "–" };
    let [route, cost] = [route_steps, route_cost].map(|it| it.map_or_else(|| none.into(), grouped));
    let middle = match paths {
        Some(paths) => vec![counter("paths", grouped(paths), Ink::Danger)],
        None => vec![
            counter(playhead.trace().algorithm().frontier.name(), grouped(frontier), Ink::Text),
            // There is room for one of the two.
            if playhead.trace().has_mud() {
                counter("cost", cost, Ink::Route)
            } else {
                counter("peak", grouped(peak), Ink::Text)
            },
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
    if let Some((holds, words)) = comparison.judgement() {
        let words = text(&words, size)
            .bold()
            .ink(if holds { Ink::Good } else { Ink::Text })
            .centered()
            .status(&words);
        let sign = holds.then(|| picture(Sprite::Right, size * 1.4));
        return Some(row().centered().gap(8.0).least_height(size * 2.6).all(sign).with(words));
    }
    let is_faulted =
        comparison.traces().iter().any(|it| it.ruling().is_some() && !it.is_complete());
    (comparison.panels.contains(&Panel::Verdict) && !comparison.runs.is_empty()).then(|| {
        let words = if comparison.has_ended() {
            search::verdict(&comparison.traces())
        } else {
            String::new()
        };
        row().centered().least_height(size * 1.4).with(
            text(words, size)
                .bold()
                .ink(if is_faulted { Ink::Danger } else { Ink::Good })
                .centered(),
        )
    })
}
