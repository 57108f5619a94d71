//! The page of `compare`.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Command, Free, Stage, panes, timeline, verdict};
use crate::{
    deck::Panel,
    game::{
        action::Action,
        input::{key, letter},
        open::name_of,
        screen::Top,
        storage::Live,
        ui::*,
    },
    maze::Direction,
    search::ALGORITHMS,
};

pub(super) fn show(screen: Top<(&Stage, Option<&Live>, &Free)>, mut view: ResMut<View>) {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, PageDown, PageUp};
    let ((stage, live, _), tall) = (*screen, view.tall);
    let name = name_of(stage.document.level(), live.map(|live| &live.place));
    view.name_window(&name, &format!("step {} · {}", stage.step(), stage.status()));

    let command = |icon, label, command| control(icon, label, Action::Stage(command));
    let bar = [
        command(Icon::Rewind, "Ring", Command::Ring(false)).key(key(ArrowUp)).key(key(PageUp)),
        command(Icon::Backward, "Back", Command::Step(false)).key(key(ArrowLeft)),
        pause_control(stage.is_playing()).lit(true),
        command(Icon::Forward, "Step", Command::Step(true)).key(key(ArrowRight)),
        command(Icon::Skip, "Ring", Command::Ring(true)).key(key(ArrowDown)).key(key(PageDown)),
    ];
    view.more = options(stage);
    view.more.extend([
        command(Icon::Restart, "To the start", Command::Scrub(0.0)).key(letter('r')).key(key(Home)),
        command(Icon::Flag, "To the end", Command::Scrub(1.0)).key(key(End)),
    ]);
    let speed = if tall { Vec::new() } else { speed_controls().to_vec() };
    view.more.extend(speed_controls().into_iter().filter(|_| tall));

    let progress = format!(
        "Step {} of {}, at {} a second",
        grouped(stage.step()),
        grouped(stage.last_step()),
        stage.speed
    );
    let line = if tall {
        progress
    } else {
        format!("{progress}. Paint walls, or drag the rescuer or the hostage.")
    };
    view.page = page()
        .gap(7.0)
        .with(header(Action::Back, &name, &line).with(order(stage).wide_only()))
        .with(panes(stage, tall, 14.0))
        .all(verdict(stage, if tall { 13.0 } else { 16.0 }))
        .with(timeline(stage))
        .with(toolbar(tall, bar.into_iter().chain(speed)));
}

/// A click on a direction moves it to the front.
fn order(stage: &Stage) -> El {
    let button = |way: Direction| {
        let control = choice(way.arrow(), Action::Stage(Command::TryFirst(way)));
        control.plate().height(32.0).with(control.label(17.0))
    };
    row()
        .gap(4.0)
        .with(text("Order ", 13.0).muted().one_line())
        .all(stage.order.directions().map(button))
        .with(keycap("O", Ink::Muted))
}

/// What a stage shows, for the "More" list.
pub fn options(stage: &Stage) -> Vec<Control> {
    use KeyCode::{Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9};
    let switch = |icon, label: &str, command, on| {
        control(icon, label, Action::Stage(command)).lit(on).stays()
    };
    let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let searches = ALGORITHMS.iter().zip(digits).map(|(&algorithm, digit)| {
        let on = stage.algorithms.contains(&algorithm);
        let control = switch(Icon::Panes, algorithm.title, Command::ToggleSearch(algorithm), on);
        control.key(key(digit)).enabled(on || stage.can_toggle(algorithm))
    });
    let names = ["Queue or stack", "Pseudocode", "Sentence", "Counters", "Plot", "Verdict"];
    let panels = Panel::VARIANTS.iter().copied().zip(names).zip("qcskgv".chars()).map(
        |((panel, name), shortcut)| {
            switch(Icon::Box, name, Command::TogglePanel(panel), stage.panels.contains(&panel))
                .key(letter(shortcut))
        },
    );
    let order: String = stage.order.directions().map(Direction::arrow).iter().collect();
    let marks = [
        switch(Icon::Dice, &format!("Numbers: {}", stage.numbers), Command::NextNumbers, false)
            .key(letter('n')),
        switch(Icon::Arrow, "Parent arrows", Command::ToggleArrows, stage.arrows).key(letter('a')),
        control(Icon::Rings, "Tint by distance", Action::ToggleHeat)
            .key(letter('h'))
            .lit(stage.heat)
            .stays(),
        switch(Icon::Restart, &format!("Order: {order}"), Command::NextOrder, false)
            .key(letter('o')),
    ];
    let history = undo_redo(stage.document.can_undo(), stage.document.can_redo());
    searches.chain(panels).chain(marks).chain(history).chain(viewing()).collect()
}
