//! The panel that shows a search's queue, stack or heap.

use bevy::prelude::*;

use crate::{
    game::kit::ui::*,
    maze::Cell,
    search::{Frontier, Playhead},
};

/// The entry that has just left, then those that wait, the next to leave first.
pub(super) fn frontier(playhead: &Playhead, size: f32, room: usize) -> El {
    let (kind, waiting, joined) =
        (playhead.trace().algorithm().frontier, playhead.counters().frontier, playhead.joined());
    let chip = |cell: Cell, fill, ink| {
        let priority = playhead.mark(cell).and_then(|mark| mark.priority);
        let priority = priority.map(|it| text(format!(": {it}"), size * 0.9).ink(ink).one_line());
        chip(playhead.order_of(cell).unwrap_or(0).to_string(), size, fill, ink).all(priority)
    };
    let entry = |&cell: &Cell| {
        if joined.contains(&cell) {
            chip(cell, Ink::Accent, Ink::OnAccent)
        } else {
            chip(cell, Ink::Frontier, Ink::OnFrontier)
        }
    };
    // Priorities, and numbers of four digits, make wider chips.
    let room = if matches!(kind, Frontier::Heap(_)) { room / 2 } else { room };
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
    let entries = row().gap(size * 0.18).height(size * 1.7).clip();
    let entries = entries.with(out).with(picture(Icon::Left, size * 0.8).muted());
    let entries = entries.all(front.iter().map(entry)).all(gap).all(back.iter().map(entry));
    column()
        .gap(size * 0.25)
        .with(text(kind.heading(), (size * 0.75).max(11.0)).muted().one_line())
        .with(entries)
}
