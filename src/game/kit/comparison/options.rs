//! The controls that choose what a comparison shows.

use bevy::prelude::KeyCode;
use strum::VariantArray;

use super::{Command, Comparison};
use crate::{
    deck::Panel,
    game::kit::{
        keys::{Shortcut, digit, key, shortcut, shortcuts::PAINT},
        ui::*,
    },
    maze::Direction,
    search::{ALGORITHMS, MAX_PANES, Stop},
};

/// In the order of `Panel`.
const PANELS: [Shortcut; 7] = [
    shortcut("queue", "Queue or stack", 'q'),
    shortcut("code", "Pseudocode", 'c'),
    shortcut("sentence", "Sentence", 's'),
    shortcut("counters", "Counters", 'k'),
    shortcut("plot", "Plot", 'g'),
    shortcut("verdict", "Verdict", 'v'),
    shortcut("tree", "Tree of parents", 'e'),
];
const NUMBERS: Shortcut = shortcut("numbers", "Numbers", 'n');
const ARROWS: Shortcut = shortcut("arrows", "Parent arrows", 'a');
const TINT: Shortcut = shortcut("tint", "Tint by distance", 'h');
const ORDER: Shortcut = shortcut("order", "Order", 'o');
const STOP: Shortcut = shortcut("stop", "When to stop", 'x');
const SEARCHES: Shortcut = shortcut("searches", "Searches", 'l');

/// The shortcuts that `add_options` uses, apart from those of every board.
pub(crate) fn shortcuts() -> Vec<Shortcut> {
    [&PANELS[..], &[NUMBERS, ARROWS, TINT, ORDER, STOP, SEARCHES, PAINT]].concat()
}

/// The order of neighbours, as buttons. A click on a direction moves it to the front.
pub(crate) fn order(comparison: &Comparison) -> El {
    let button = |way: Direction| {
        let control = choice(way.arrow(), Command::TryFirst(way));
        let name = format!("Try {} first", way.name());
        control.plate().button(name, control.action.clone()).height(32.0).with(control.label(17.0))
    };
    row()
        .gap(4.0)
        .with(text("Order ", 13.0).muted().one_line())
        .all(comparison.lineup.order.directions().map(button))
        .with(keycap_of(ORDER, Ink::Muted))
}

/// Opens the dialog of searches.
pub(crate) fn searches() -> Control {
    control(Icon::Panes, SEARCHES.label, Command::Choose).key(SEARCHES)
}

/// Adds what a comparison shows to a finished page: to its "More" list, its keys and its dialog.
/// An exercise's searches are not to be changed.
pub(crate) fn offer(comparison: &Comparison, view: &mut View) {
    let panels = Panel::VARIANTS.iter().zip(PANELS).map(|(&panel, shortcut)| {
        let icon = if panel == Panel::Tree { Icon::Tree } else { Icon::Box };
        switch(icon, shortcut.label, Command::TogglePanel(panel), comparison.setup.shows(panel))
            .key(shortcut)
    });
    let numbers = format!("Numbers: {}", comparison.setup.numbers);
    let marks = [
        switch(Icon::Dice, &numbers, Command::NextNumbers, false).key(NUMBERS),
        switch(Icon::Arrow, "Parent arrows", Command::ToggleArrows, comparison.setup.arrows)
            .key(ARROWS),
        switch(Icon::Rings, "Tint by distance", Command::ToggleHeat, comparison.setup.heat)
            .key(TINT),
        paint_control(comparison.paint, Command::ChangePaint),
    ];
    let history = undo_redo(comparison.document.can_undo(), comparison.document.can_redo());
    let is_free = comparison.exercise.is_none();
    view.more.extend(is_free.then(searches));
    view.more.extend(panels.chain(marks).chain(history).chain(viewing()));
    if !is_free {
        return;
    }
    let choices = choices(comparison);
    view.bind(&choices);
    if comparison.is_choosing {
        let width = if view.tall { 175.0 } else { 250.0 };
        let lines = choices.into_iter().map(|control| control.line().width(width).clip());
        let close = choice("Close", Command::Choose).key(key(KeyCode::Escape)).key(SEARCHES);
        view.dialog = Some(
            dialog("Searches")
                .with(text(format!("Up to {MAX_PANES} run side by side."), 14.0).muted())
                .with(row().wrap().gap(6.0).width(2.0 * (width + 6.0)).all(lines))
                .with(answers([close])),
        );
    }
}

fn switch(icon: Icon, label: &str, command: Command, on: bool) -> Control {
    control(icon, label, command).lit(on).stays()
}

/// The searches, and the rules that they share.
fn choices(comparison: &Comparison) -> Vec<Control> {
    let lineup = &comparison.lineup;
    let searches = ALGORITHMS.iter().zip(1..).map(|(&algorithm, number)| {
        let on = lineup.algorithms.contains(&algorithm);
        let control = switch(Icon::Panes, algorithm.title, Command::ToggleSearch(algorithm), on);
        control.key(digit(number)).enabled(on || comparison.can_toggle(algorithm))
    });
    let order: String = lineup.order.directions().map(Direction::arrow).iter().collect();
    let stop = format!("Stop: {}", lineup.stop);
    let rules = [
        switch(Icon::Restart, &format!("Order: {order}"), Command::NextOrder, false).key(ORDER),
        switch(Icon::Flag, &stop, Command::NextStop, lineup.stop != Stop::default()).key(STOP),
    ];
    searches.chain(rules).collect()
}
