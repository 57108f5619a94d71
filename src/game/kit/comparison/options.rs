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
    shortcut("queue", message!("compare-panel-frontier"), 'q'),
    shortcut("code", message!("compare-panel-code"), 'c'),
    shortcut("sentence", message!("compare-panel-sentence"), 's'),
    shortcut("counters", message!("compare-panel-counters"), 'k'),
    shortcut("plot", message!("compare-panel-plot"), 'g'),
    shortcut("verdict", message!("compare-panel-verdict"), 'v'),
    shortcut("tree", message!("compare-panel-tree"), 'e'),
];
const NUMBERS: Shortcut = shortcut("numbers", message!("compare-numbers"), 'n');
const ARROWS: Shortcut = shortcut("arrows", message!("compare-arrows"), 'a');
const TINT: Shortcut = shortcut("tint", message!("compare-tint"), 'h');
const OVERLAY: Shortcut = shortcut("overlay", message!("compare-overlay"), 'u');
const MELT: Shortcut = shortcut("melt", message!("compare-as-graph"), 'd');
const ORDER: Shortcut = shortcut("order", message!("compare-order"), 'o');
const STOP: Shortcut = shortcut("stop", message!("compare-stop"), 'x');
const SEARCHES: Shortcut = shortcut("searches", message!("compare-searches"), 'l');

/// The shortcuts that `add_options` uses, apart from those of every board.
pub(crate) fn shortcuts() -> Vec<Shortcut> {
    [&PANELS[..], &[NUMBERS, ARROWS, TINT, OVERLAY, MELT, ORDER, STOP, SEARCHES, PAINT]].concat()
}

/// The order of neighbours, as buttons. A click on a direction moves it to the front.
pub(crate) fn order_buttons(comparison: &SearchComparison) -> Element {
    let button = |way: Direction| {
        let control = text_control(way.arrow(), CompareCommand::TryFirst(way));
        let name = t!("compare-try-first", direction = way.name());
        control
            .blank_button()
            .button(name, control.action.clone())
            .height(32.0)
            .with(control.label(17.0))
    };
    row()
        .gap(4.0)
        .with(text(format!("{} ", ORDER.label), 13.0).muted().one_line())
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
    let numbers = t!("compare-numbers-choice", numbers = comparison.setup.numbers);
    let marks = [
        switch(Icon::Dice, numbers, CompareCommand::NextNumbers, false).key(NUMBERS),
        switch(Icon::Arrow, ARROWS.label, CompareCommand::ToggleArrows, comparison.setup.arrows)
            .key(ARROWS),
        switch(Icon::Distances, TINT.label, CompareCommand::ToggleHeat, comparison.setup.heat)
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
        let close = text_control(t!("close"), CompareCommand::ToggleSearchDialog)
            .key(key(KeyCode::Escape))
            .key(SEARCHES);
        view.dialog = Some(
            dialog(SEARCHES.label)
                .with(text(t!("compare-searches-most", most = MAX_PANES), 14.0).muted())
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
            t!("compare-directed"),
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
    let overlay = t!("compare-overlay-choice", overlay = comparison.setup.overlay);
    let overlay = switch(Icon::Distances, overlay, CompareCommand::NextOverlay, false).key(OVERLAY);
    controls.extend(comparison.shows_graph().then_some(overlay));
    controls
}

fn switch(icon: Icon, label: impl Into<String>, command: CompareCommand, on: bool) -> Control {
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
    let order = match order {
        SearchOrder::Name => t!("compare-order-by-name"),
        SearchOrder::Directions(_) if is_graph => t!("compare-order-as-listed"),
        SearchOrder::Directions(order) => {
            let arrows = String::from_iter(order.directions().map(Direction::arrow));
            t!("compare-order-arrows", arrows = arrows)
        }
    };
    let kind = if is_graph && estimate.kind == usual.estimate.kind {
        "h".into()
    } else {
        estimate.kind.to_string()
    };
    let estimating = |label: String, command, is_usual: bool| {
        let is_used = lineup.algorithms.iter().any(|it| it.frontier.uses_estimate());
        switch(Icon::Hint, label, command, !is_usual).enabled(is_used)
    };
    let rules = [
        switch(Icon::Restart, order, CompareCommand::NextOrder, false).key(ORDER),
        switch(
            Icon::Flag,
            t!("compare-stop-choice", stop = stop),
            CompareCommand::NextStop,
            stop != usual.stop,
        )
        .key(STOP),
        estimating(
            t!("compare-estimate-choice", estimate = kind),
            CompareCommand::NextEstimate,
            estimate.kind == usual.estimate.kind,
        ),
        estimating(
            t!("compare-estimate-factor", factor = estimate.factor),
            CompareCommand::NextFactor,
            estimate.factor == usual.estimate.factor,
        ),
    ];
    searches.chain(rules).collect()
}
