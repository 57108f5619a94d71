//! What the panels beside a search's board say.

use crate::graph::NodeId;
use crate::search::{CellNaming, FrontierKind, Playhead};
use crate::theme::{FontFace, text_width};
use crate::words::{decimal, number};

/// A labelled number, such as how many nodes were visited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LabelledCount {
    pub name: String,
    pub value: String,
    /// Whether it describes the route that was found, and not the work of finding it.
    pub is_result: bool,
}

impl LabelledCount {
    /// If there are more than `most`, the least important are left out. The results always stay.
    pub(crate) fn from_playhead(playhead: &Playhead, most: usize) -> Vec<Self> {
        let (counts, trace) = (playhead.counters(), playhead.trace());
        let none = if playhead.is_finished() && trace.is_complete() {
            t!("drawing-none")
        } else {
            "–".into()
        };
        let shown = |value: Option<String>| value.unwrap_or_else(|| none.clone());
        let result = |name, value| Self { name, value: shown(value), is_result: true };
        let work = |name, value: usize| Self { name, value: number(value), is_result: false };
        let mut counters = vec![work(t!("drawing-visited"), counts.visited)];
        match counts.paths {
            Some(paths) => counters.push(work(t!("drawing-paths"), paths as usize)),
            None => counters.extend([
                work(t!("drawing-expanded"), counts.expanded),
                work(
                    t!("drawing-frontier", frontier = trace.algorithm().frontier.name()),
                    counts.frontier,
                ),
                work(t!("drawing-peak"), counts.peak),
            ]),
        }
        let (space, cost) = (trace.space(), counts.route_cost.map(|it| decimal(it.short())));
        let mut results = vec![result(t!("drawing-route"), counts.route_steps.map(number))];
        results.extend(space.is_weighted().then(|| result(t!("drawing-cost"), cost)));
        results.retain(|_| space.seeks_a_goal());
        counters.truncate(most.saturating_sub(results.len()).max(1));
        counters.extend(results);
        counters
    }
}

/// One small labelled box in the row that shows a search's queue, stack or heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FrontierChip {
    pub text: String,
    pub kind: FrontierChipKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontierChipKind {
    /// The node that left the frontier in this step. The text is empty if none did.
    Removed,
    Waiting,
    /// A node that joined the frontier in this step.
    Added,
    /// A count, such as `+12`, of the nodes that do not fit in the row.
    Overflow,
}

impl FrontierChip {
    /// In ems.
    pub(crate) fn width(&self) -> f32 {
        let digits = 0.62 * self.text.chars().count() as f32;
        (digits.max(text_width(&self.text, FontFace::Bold)) + 0.45).max(1.9)
    }

    /// The node that has just left, and then those that wait, the next to leave first. With gaps of
    /// 0.2 em, they fit in `room` ems.
    pub(crate) fn row(playhead: &Playhead, naming: CellNaming, room: f32) -> Vec<Self> {
        let (waiting, joined) = (playhead.counters().frontier, playhead.added_nodes());
        let chip = |node: &NodeId, kind| {
            let priority = playhead.mark(*node).and_then(|mark| mark.priority);
            let priority = priority.map(|it| format!(": {}", it.short())).unwrap_or_default();
            Self { text: playhead.name(*node, naming) + &priority, kind }
        };
        let entry = |node: &NodeId| {
            chip(
                node,
                if joined.contains(node) {
                    FrontierChipKind::Added
                } else {
                    FrontierChipKind::Waiting
                },
            )
        };
        let gone =
            playhead.removed_nodes().last().map(|node| chip(node, FrontierChipKind::Removed));
        let gone = gone.unwrap_or(Self { text: String::new(), kind: FrontierChipKind::Removed });
        let front = playhead.frontier((room / 2.1) as usize + 1);
        // A queue's newcomers stand at the back, which must stay in view.
        let is_queue = playhead.trace().algorithm().frontier == FrontierKind::Queue;
        let with = |shown: usize| {
            let hidden = waiting.saturating_sub(shown);
            let most_at_back = if is_queue && hidden > 0 { joined.len() } else { 0 };
            let back = most_at_back.min(shown.saturating_sub(1));
            let mut chips = vec![gone.clone()];
            chips.extend(front[..shown - back].iter().map(entry));
            chips.extend(
                (hidden > 0)
                    .then(|| Self { text: format!("+{hidden}"), kind: FrontierChipKind::Overflow }),
            );
            chips.extend(joined[joined.len() - back..].iter().map(entry));
            chips
        };
        let fits =
            |chips: &Vec<Self>| chips.iter().map(|chip| chip.width() + 0.2).sum::<f32>() <= room;
        (1..=front.len()).rev().map(with).find(fits).unwrap_or_else(|| with(0))
    }
}
