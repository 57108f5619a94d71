//! The controls that choose what a comparison shows.

use strum::VariantArray;

use super::{Command, Comparison};
use crate::{
    deck::Panel,
    game::kit::{
        keys::{Shortcut, digit, shortcut},
        ui::*,
    },
    maze::Direction,
    search::ALGORITHMS,
};

/// In the order of `Panel`.
const PANELS: [Shortcut; 6] = [
    shortcut("queue", "Queue or stack", 'q'),
    shortcut("code", "Pseudocode", 'c'),
    shortcut("sentence", "Sentence", 's'),
    shortcut("counters", "Counters", 'k'),
    shortcut("plot", "Plot", 'g'),
    shortcut("verdict", "Verdict", 'v'),
];
const NUMBERS: Shortcut = shortcut("numbers", "Numbers", 'n');
const ARROWS: Shortcut = shortcut("arrows", "Parent arrows", 'a');
const TINT: Shortcut = shortcut("tint", "Tint by distance", 'h');
const ORDER: Shortcut = shortcut("order", "Order", 'o');

/// Those of [`options`], apart from any board's.
pub(crate) fn shortcuts() -> Vec<Shortcut> {
    [&PANELS[..], &[NUMBERS, ARROWS, TINT, ORDER]].concat()
}

/// A click on a direction moves it to the front.
pub(crate) fn order(comparison: &Comparison) -> El {
    let button = |way: Direction| {
        let control = choice(way.arrow(), Command::TryFirst(way));
        let name = format!("Try {} first", way.name());
        control.plate().button(name, control.action.clone()).height(32.0).with(control.label(17.0))
    };
    row()
        .gap(4.0)
        .with(text("Order ", 13.0).muted().one_line())
        .all(comparison.order.directions().map(button))
        .with(keycap_of(ORDER, Ink::Muted))
}

/// What a comparison shows, for the "More" list.
pub(crate) fn options(comparison: &Comparison) -> Vec<Control> {
    let switch =
        |icon, label: &str, command: Command, on| control(icon, label, command).lit(on).stays();
    let searches = ALGORITHMS.iter().zip(1..).map(|(&algorithm, number)| {
        let on = comparison.algorithms.contains(&algorithm);
        let control = switch(Icon::Panes, algorithm.title, Command::ToggleSearch(algorithm), on);
        control.key(digit(number)).enabled(on || comparison.can_toggle(algorithm))
    });
    let panels = Panel::VARIANTS.iter().zip(PANELS).map(|(&panel, shortcut)| {
        let on = comparison.panels.contains(&panel);
        switch(Icon::Box, shortcut.label, Command::TogglePanel(panel), on).key(shortcut)
    });
    let order: String = comparison.order.directions().map(Direction::arrow).iter().collect();
    let marks = [
        switch(
            Icon::Dice,
            &format!("Numbers: {}", comparison.numbers),
            Command::NextNumbers,
            false,
        )
        .key(NUMBERS),
        switch(Icon::Arrow, "Parent arrows", Command::ToggleArrows, comparison.arrows).key(ARROWS),
        switch(Icon::Rings, "Tint by distance", Command::ToggleHeat, comparison.heat).key(TINT),
        switch(Icon::Restart, &format!("Order: {order}"), Command::NextOrder, false).key(ORDER),
    ];
    let history = undo_redo(comparison.document.can_undo(), comparison.document.can_redo());
    searches.chain(panels).chain(marks).chain(history).chain(viewing()).collect()
}
