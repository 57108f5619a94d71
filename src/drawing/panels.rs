//! What the panels beside a search's board say.

use crate::{
    maze::Cell,
    search::{Frontier, Naming, Playhead},
    words::grouped,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    pub name: &'static str,
    pub value: String,
    /// It is about the answer, and not the work.
    pub is_result: bool,
}

impl Counter {
    /// No more than `most`; the least telling go first.
    pub(crate) fn all(playhead: &Playhead, most: usize) -> Vec<Self> {
        let (counts, trace) = (playhead.counters(), playhead.trace());
        let none = if playhead.is_finished() && trace.is_complete() { "none" } else { "–" };
        let result = |name, value: Option<usize>| Self {
            name,
            value: value.map_or(none.into(), grouped),
            is_result: true,
        };
        let work = |name, value: usize| Self { name, value: grouped(value), is_result: false };
        let mut counters = vec![work("visited", counts.visited)];
        match counts.paths {
            Some(paths) => counters.push(work("paths", paths as usize)),
            None => counters.extend([
                work("expanded", counts.expanded),
                work(trace.algorithm().frontier.name(), counts.frontier),
                work("peak", counts.peak),
            ]),
        }
        let cost = trace.has_mud().then(|| result("cost", counts.route_cost));
        let results: Vec<_> =
            [result("route", counts.route_steps)].into_iter().chain(cost).collect();
        counters.truncate(most.saturating_sub(results.len()).max(1));
        counters.extend(results);
        counters
    }
}

/// A place in the row that shows a frontier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chip {
    pub text: String,
    pub kind: ChipKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChipKind {
    /// It left in this step, if any did.
    Gone,
    Waiting,
    /// It joined in this step.
    New,
    /// It counts those that have no room.
    Others,
}

impl Chip {
    /// In sizes of its type.
    pub(crate) fn width(&self) -> f32 {
        (0.62 * self.text.chars().count() as f32 + 0.45).max(1.9)
    }

    /// The cell that has just left, and then those that wait, the next to leave first. With gaps of
    /// a fifth, they fit in `room` sizes of their type.
    pub(crate) fn row(playhead: &Playhead, naming: Naming, room: f32) -> Vec<Self> {
        let (waiting, joined) = (playhead.counters().frontier, playhead.joined());
        let chip = |cell: &Cell, kind| {
            let priority = playhead.mark(*cell).and_then(|mark| mark.priority);
            let priority = priority.map(|it| format!(": {it}")).unwrap_or_default();
            Self { text: playhead.name(*cell, naming) + &priority, kind }
        };
        let entry = |cell: &Cell| {
            chip(cell, if joined.contains(cell) { ChipKind::New } else { ChipKind::Waiting })
        };
        let gone = playhead.left().last().map(|cell| chip(cell, ChipKind::Gone));
        let gone = gone.unwrap_or(Self { text: String::new(), kind: ChipKind::Gone });
        let front = playhead.frontier((room / 2.1) as usize + 1);
        // A queue's newcomers stand at the back, which must stay in view.
        let is_queue = playhead.trace().algorithm().frontier == Frontier::Queue;
        let with = |shown: usize| {
            let back = if is_queue && shown < waiting {
                joined.len().min(shown.saturating_sub(1))
            } else {
                0
            };
            let others = (shown < waiting)
                .then(|| Self { text: format!("+{}", waiting - shown), kind: ChipKind::Others });
            let chips = [gone.clone()]
                .into_iter()
                .chain(front[..shown - back].iter().map(entry))
                .chain(others);
            chips.chain(joined[joined.len() - back..].iter().map(entry)).collect::<Vec<_>>()
        };
        let fits =
            |chips: &Vec<Self>| chips.iter().map(|chip| chip.width() + 0.2).sum::<f32>() <= room;
        (1..=front.len()).rev().map(with).find(fits).unwrap_or_else(|| with(0))
    }
}
