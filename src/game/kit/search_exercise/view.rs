//! The page of a search exercise: its board, its frontier and the feedback on the last pick.

use super::{ExerciseCommand, SearchExercise};
use crate::game::kit::ui::*;
use crate::game::prelude::*;
use crate::graph::NodeId;
use crate::lesson::ManualSearch;
use crate::search::{FrontierKind, SearchOrder};

/// The most cells of the frontier that are listed. The rest are only counted.
const MAX_CHIPS: usize = 10;

/// The board and its side panel. `size` is the largest font size, which a talk sets higher.
pub(crate) fn exercise_view(practice: &SearchExercise, room: Vec2, size: f32) -> Element {
    let tall = room.x < room.y * 1.4;
    let most = if tall { (room.x / 26.0).min(room.y / 30.0) } else { room.x / 40.0 };
    let (drill, size) = (&practice.search, size.min(most).floor().max(13.0));
    let (board, is_graph) = (practice.picker.board(), practice.exercise.subject.graph().is_some());
    let name =
        text(drill.options.algorithm.title, size * 1.4).bold().colour(UiColour::Accent).one_line();
    let slips = text(t!("exercise-slips", slips = drill.slips), size * 0.85).muted().one_line();
    let side = panel().gap(size * 0.5).clip().with(row().with(name).with(spacer()).with(slips));
    // Each part keeps its height, so that the board never moves under a finger.
    let side = side.with(frontier(drill, size).height(size * if tall { 4.9 } else { 5.4 })).with(
        message(drill, size).height(
            size * if tall {
                5.2
            } else if is_graph {
                7.8
            } else {
                6.5
            },
        ),
    );
    let number = match drill.options.algorithm.frontier {
        FrontierKind::Heap(priority) => priority.name(),
        _ => "turn",
    };
    let key = if is_graph {
        t!("exercise-graph-key", number = number)
    } else {
        t!("exercise-maze-key", number = number)
    };
    let side = side.with(text(key, (size * 0.75).max(12.0)).muted());
    if tall {
        column().grow().stretch().gap(6.0).with(board).with(side)
    } else {
        let side = column().centered().with(side.width(size * if is_graph { 17.0 } else { 21.0 }));
        row().grow().gap(16.0).stretch().with(board).with(side)
    }
}

/// Undo, and a hint.
pub(crate) fn controls(SearchExercise { search: drill, .. }: &SearchExercise) -> [Control; 2] {
    let [undo, _] = undo_redo(drill.can_undo(), false);
    [undo, control(Icon::Hint, t!("hint"), ExerciseCommand::Hint).enabled(!drill.referee.is_over())]
}

fn message(drill: &ManualSearch, size: f32) -> Element {
    let (sign, words, ink) = match &drill.feedback {
        Some(remark) if remark.wrong.is_some() => {
            (Some(Sprite::Wrong), remark.message.clone(), UiColour::Text)
        }
        Some(remark) => (None, remark.message.clone(), UiColour::Accent),
        None if drill.referee.is_over() => (Some(Sprite::Right), drill.prompt(), UiColour::Good),
        None => (None, drill.prompt(), UiColour::Text),
    };
    let line =
        row().gap(size * 0.5).announce(&words).node(|node| node.align_items = AlignItems::Start);
    line.with_all(sign.map(|sign| picture(sign, size * 1.4))).with(text(words, size).colour(ink))
}

fn frontier(drill: &ManualSearch, size: f32) -> Element {
    let (referee, kind) = (&drill.referee, drill.options.algorithm.frontier);
    let label = |words: String| text(words, size * 0.8).muted().one_line();
    let order = drill.options.order.map(|order| match order {
        SearchOrder::Name => label(t!("exercise-by-name")),
        SearchOrder::Directions(order) => label(t!(
            "exercise-order",
            arrows = order.directions().map(|way| way.arrow().to_string()).join(" ")
        )),
    });
    let heading = if drill.options.hides_frontier {
        t!("exercise-frontier-hidden", frontier = kind.name())
    } else {
        kind.heading()
    };
    let frame =
        column().gap(size * 0.3).with(row().with(label(heading)).with(spacer()).with_all(order));
    if drill.options.hides_frontier {
        return frame
            .with(chip("?".into(), size, UiColour::Raised, UiColour::Muted).width(size * 2.4));
    }
    let entry = |node: NodeId, more: String| {
        let is_new = kind != FrontierKind::Path && referee.last_added().contains(&node);
        let (fill, ink) = if is_new {
            (UiColour::Accent, UiColour::OnAccent)
        } else {
            (UiColour::Frontier, UiColour::OnFrontier)
        };
        chip(shorten(&drill.space().name(node), 12) + &more, size, fill, ink)
            .padding(size * 0.35, 0.0)
    };
    let plain = |node| entry(node, String::new());
    let mut waiting: Vec<_> = referee.waiting_nodes().collect();
    let (total, groups): (usize, Vec<Vec<Element>>) = match kind {
        FrontierKind::Path => {
            let path = drill.dfs_stack();
            (path.len(), path.iter().rev().take(MAX_CHIPS).map(|&it| vec![plain(it)]).collect())
        }
        // The chips are sorted by cell. Sorted by priority, they would give the answer away.
        FrontierKind::Heap(_) => {
            let total = waiting.len();
            waiting.truncate(MAX_CHIPS - 2);
            waiting.sort_by_key(|it| it.node);
            let chips = waiting.iter().map(|it| {
                entry(it.node, format!(": {}", referee.priority(it).unwrap_or_default().short()))
            });
            (total, chips.map(|chip| vec![chip]).collect())
        }
        FrontierKind::Queue | FrontierKind::Stack => {
            let shown = &waiting[..waiting.len().min(MAX_CHIPS)];
            let ties =
                shown.chunk_by(|a, b| drill.options.order.is_none() && referee.are_tied(a, b));
            (waiting.len(), ties.map(|tie| tie.iter().map(|it| plain(it.node)).collect()).collect())
        }
    };
    let left_out = total - groups.iter().map(Vec::len).sum::<usize>();
    // Cells that joined together share a frame, since any of them may come first.
    let group = |chips: Vec<Element>| {
        let edge = if chips.len() > 1 { UiColour::Muted } else { UiColour::Clear };
        row().gap(2.0).padding(1.5, 1.5).round(size * 0.5).border(edge, 1.5).with_all(chips)
    };
    let more = (left_out > 0).then(|| label(format!("+{left_out}")));
    frame.with(row().wrap().with_all(groups.into_iter().map(group)).with_all(more))
}
