//! The controls that choose what a comparison shows.

use bevy::prelude::KeyCode;
use strum::VariantArray;

use super::{CompareCommand, SearchComparison};
use crate::game::kit::keys::{Shortcut, digit, key, shortcut, shortcuts::PAINT};
use crate::game::kit::ui::*;
use crate::game::prelude::*;
use crate::search::{ALGORITHMS, MAX_PANES, SearchOrder, SearchRules};

/// In the order of `ComparisonPanel`.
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
const OVERLAY: Shortcut = shortcut("overlay", "Graph overlay", 'u');
const MELT: Shortcut = shortcut("melt", "Show as a graph", 'd');
const ORDER: Shortcut = shortcut("order", "Order", 'o');
const STOP: Shortcut = shortcut("stop", "When to stop", 'x');
const SEARCHES: Shortcut = shortcut("searches", "Searches", 'l');

/// The shortcuts that `add_options` uses, apart from those of every board.
pub(crate) fn shortcuts() -> Vec<Shortcut> {
    [&PANELS[..], &[NUMBERS, ARROWS, TINT, OVERLAY, MELT, ORDER, STOP, SEARCHES, PAINT]].concat()
}

/// The order of neighbours, as buttons. A click on a direction moves it to the front.
pub(crate) fn order_buttons(comparison: &SearchComparison) -> Element {
    let button = |way: Direction| {
        let control = text_control(way.arrow(), CompareCommand::TryFirst(way));
        let name = format!("Try {} first", way.name());
        control
            .blank_button()
            .button(name, control.action.clone())
            .height(32.0)
            .with(control.label(17.0))
    };
    row()
        .gap(4.0)
        .with(text("Order ", 13.0).muted().one_line())
        .with_all(comparison.searches.rules.order.in_maze().directions().map(button))
        .with(chord_keycap(ORDER, UiColour::Muted))
}

/// Opens the dialog of searches.
pub(crate) fn searches_control() -> Control {
    control(Icon::SplitView, SEARCHES.label, CompareCommand::ToggleSearchDialog).key(SEARCHES)
}

/// Adds what a comparison shows to a finished page: to its "More" list, its keys and its dialog.
/// An exercise's searches are not to be changed.
pub(crate) fn add_options(comparison: &SearchComparison, view: &mut ScreenView) {
    let panels = ComparisonPanel::VARIANTS.iter().zip(PANELS).map(|(&panel, shortcut)| {
        let icon = if panel == ComparisonPanel::Tree { Icon::Tree } else { Icon::Rectangle };
        switch(
            icon,
            shortcut.label,
            CompareCommand::TogglePanel(panel),
            comparison.setup.shows(panel),
        )
        .key(shortcut)
    });
    let numbers = format!("Numbers: {}", comparison.setup.numbers);
    let marks = [
        switch(Icon::Dice, &numbers, CompareCommand::NextNumbers, false).key(NUMBERS),
        switch(Icon::Arrow, "Parent arrows", CompareCommand::ToggleArrows, comparison.setup.arrows)
            .key(ARROWS),
        switch(
            Icon::Distances,
            "Tint by distance",
            CompareCommand::ToggleHeat,
            comparison.setup.heat,
        )
        .key(TINT),
    ];
    let history = undo_redo(comparison.document.can_undo(), comparison.document.can_redo());
    let is_free = comparison.exercise.is_none();
    view.more.extend(is_free.then(searches_control));
    view.more.extend(
        panels.chain(marks).chain(board_controls(comparison)).chain(history).chain(view_controls()),
    );
    comparison.bind_weight_keys(view);
    if !is_free {
        return;
    }
    let choices = choices(comparison);
    view.bind(&choices);
    if comparison.is_choosing {
        let width = if view.tall { 175.0 } else { 250.0 };
        let lines = choices.into_iter().map(|control| control.list_row().width(width).clip());
        let close = text_control("Close", CompareCommand::ToggleSearchDialog)
            .key(key(KeyCode::Escape))
            .key(SEARCHES);
        view.dialog = Some(
            dialog("Searches")
                .with(text(format!("Up to {MAX_PANES} run side by side."), 14.0).muted())
                .with(row().wrap().gap(6.0).width(2.0 * (width + 6.0)).with_all(lines))
                .with(dialog_buttons([close])),
        );
    }
}

/// The controls that only a maze, or only a graph, has.
fn board_controls(comparison: &SearchComparison) -> Vec<Control> {
    let mut controls = Vec::new();
    if let Some(graph) = comparison.document.graph() {
        controls.push(switch(
            Icon::Arrow,
            "Directed",
            CompareCommand::ToggleDirected,
            graph.is_directed,
        ));
    } else {
        let is_melted = comparison.melting.is_wanted;
        controls.extend(
            (!is_melted).then(|| paint_control(comparison.paint, CompareCommand::ChangePaint)),
        );
        controls.push(
            control(Icon::Tree, MELT.label, CompareCommand::ToggleMelting)
                .highlighted(is_melted)
                .key(MELT),
        );
    }
    let overlay = format!("Overlay: {}", comparison.setup.overlay);
    let overlay =
        switch(Icon::Distances, &overlay, CompareCommand::NextOverlay, false).key(OVERLAY);
    controls.extend(comparison.shows_graph().then_some(overlay));
    controls
}

fn switch(icon: Icon, label: &str, command: CompareCommand, on: bool) -> Control {
    control(icon, label, command).highlighted(on).keeps_list_open()
}

/// The searches, and the rules that they share.
fn choices(comparison: &SearchComparison) -> Vec<Control> {
    let lineup = &comparison.searches;
    let searches = ALGORITHMS.iter().zip(1..).map(|(&algorithm, number)| {
        let on = lineup.algorithms.contains(&algorithm);
        let control =
            switch(Icon::SplitView, algorithm.title, CompareCommand::ToggleSearch(algorithm), on);
        control.key(digit(number)).enabled(on || comparison.can_toggle(algorithm))
    });
    let (SearchRules { order, stop, estimate }, usual) = (lineup.rules, SearchRules::default());
    let is_graph = comparison.document.graph().is_some();
    let order: String = match order {
        SearchOrder::Name => "by name".into(),
        SearchOrder::Directions(_) if is_graph => "as listed".into(),
        SearchOrder::Directions(order) => order.directions().map(Direction::arrow).iter().collect(),
    };
    let kind = if is_graph && estimate.kind == usual.estimate.kind {
        "h".into()
    } else {
        estimate.kind.to_string()
    };
    let estimating = |label: String, command, is_usual: bool| {
        let is_used = lineup.algorithms.iter().any(|it| it.frontier.uses_estimate());
        switch(Icon::Hint, &label, command, !is_usual).enabled(is_used)
    };
    let rules = [
        switch(Icon::Restart, &format!("Order: {order}"), CompareCommand::NextOrder, false)
            .key(ORDER),
        switch(Icon::Flag, &format!("Stop: {stop}"), CompareCommand::NextStop, stop != usual.stop)
            .key(STOP),
        estimating(
            format!("Estimate: {kind}"),
            CompareCommand::NextEstimate,
            estimate.kind == usual.estimate.kind,
        ),
        estimating(
            format!("Estimate × {}", estimate.factor),
            CompareCommand::NextFactor,
            estimate.factor == usual.estimate.factor,
        ),
    ];
    searches.chain(rules).collect()
}
