//! The controls that choose what a comparison shows.

use strum::VariantArray;

use super::{Command, Comparison};
use crate::{
    deck::Panel,
    game::kit::{
        keys::{DIGITS, key, letter},
        ui::*,
    },
    maze::Direction,
    search::ALGORITHMS,
};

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
        .with(keycap("O", Ink::Muted))
}

/// What a comparison shows, for the "More" list.
pub(crate) fn options(comparison: &Comparison) -> Vec<Control> {
    let switch =
        |icon, label: &str, command: Command, on| control(icon, label, command).lit(on).stays();
    let searches = ALGORITHMS.iter().zip(DIGITS).map(|(&algorithm, digit)| {
        let on = comparison.algorithms.contains(&algorithm);
        let control = switch(Icon::Panes, algorithm.title, Command::ToggleSearch(algorithm), on);
        control.key(key(digit)).enabled(on || comparison.can_toggle(algorithm))
    });
    let names = ["Queue or stack", "Pseudocode", "Sentence", "Counters", "Plot", "Verdict"];
    let panels = Panel::VARIANTS.iter().copied().zip(names).zip("qcskgv".chars()).map(
        |((panel, name), shortcut)| {
            switch(Icon::Box, name, Command::TogglePanel(panel), comparison.panels.contains(&panel))
                .key(letter(shortcut))
        },
    );
    let order: String = comparison.order.directions().map(Direction::arrow).iter().collect();
    let marks = [
        switch(
            Icon::Dice,
            &format!("Numbers: {}", comparison.numbers),
            Command::NextNumbers,
            false,
        )
        .key(letter('n')),
        switch(Icon::Arrow, "Parent arrows", Command::ToggleArrows, comparison.arrows)
            .key(letter('a')),
        switch(Icon::Rings, "Tint by distance", Command::ToggleHeat, comparison.heat)
            .key(letter('h')),
        switch(Icon::Restart, &format!("Order: {order}"), Command::NextOrder, false)
            .key(letter('o')),
    ];
    let history = undo_redo(comparison.document.can_undo(), comparison.document.can_redo());
    searches.chain(panels).chain(marks).chain(history).chain(viewing()).collect()
}
