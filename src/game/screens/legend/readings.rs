//! A file's readings side by side, each a card to pick.

use bevy::prelude::*;

use super::{Command, LegendScreen, preview::drawing};
use crate::{
    format::Rival,
    game::kit::{
        action::Action,
        board::{BoardId, Canvas},
        keys::{digit, letter},
        ui::*,
    },
    words::capitalized,
};

pub(super) fn show(screen: &LegendScreen, view: &mut View) {
    let rivals = &screen.preview.rivals;
    let question = if rivals.len() == 1 { "Is this your maze?" } else { "Which one is your maze?" };
    let top = header(Action::Back, &screen.file.location.file_name(), question);
    let cause = screen.preview.error.as_ref().map(|it| format!("{}.", capitalized(&it.message)));
    let cause = cause.map(|it| remark(Icon::Hint, shorten(&with_quotes(&it), 240), Ink::Muted));

    let picks: Vec<_> = (rivals.iter().zip(1..))
        .map(|(rival, number)| {
            control(Icon::Check, with_quotes(&rival.label), Command::PickReading(number - 1))
                .key(digit(number))
        })
        .collect();
    view.bind(&picks);
    let columns = match rivals.len() {
        _ if view.tall => 1 + usize::from(rivals.len() > 2),
        4 => 2,
        count => count.max(1),
    };
    let likeliest = rivals.iter().position(|rival| rival.route.is_some()).unwrap_or(0);
    let cards = rivals.iter().enumerate();
    let cards = cards.map(|(index, rival)| card(index, rival).when(index == likeliest, El::first));
    let cards = card_grid(columns, rivals.len().div_ceil(columns).max(1), cards);

    let explain = (!screen.preview.symbols.is_empty())
        .then(|| control(Icon::Tag, "Choose each role", Command::ShowSymbols).key(letter('r')));
    let tips = [tip("← →", "choose"), tip("Enter", "open")];
    let foot = row().gap(12.0).least_height(38.0).all(tips).with(spacer()).all(explain);
    view.page = page().with(top).all(cause).with(cards).with(foot);
}

/// Turns the backticks of a message for the terminal into quotation marks.
fn with_quotes(words: &str) -> String {
    let parts = words.split('`').enumerate();
    parts.map(|(at, part)| if at % 2 == 1 { format!("“{part}”") } else { part.into() }).collect()
}

fn card(index: usize, rival: &Rival) -> El {
    let (label, answer) = (with_quotes(&rival.label), capitalized(&rival.answer()));
    let shown = match rival.loaded {
        Some(_) => board(BoardId::Picture(index)),
        None => column().grow().centered().with(picture(Icon::Tag, 48.0).ink(Ink::Muted)),
    };
    let ink = if rival.route.is_some() { Ink::Good } else { Ink::Muted };
    let answer_line = row()
        .with(text(&answer, 20.0).bold().ink(ink).one_line().grow())
        .with(tip(&(index + 1).to_string(), ""));
    let about = text(shorten(&label, 120), 14.0).least_height(36.0);
    let card =
        panel().grow().clip().button(format!("{label}: {answer}"), Command::PickReading(index));
    card.with(shown).with(column().gap(2.0).with(answer_line).with(about))
}

pub(super) fn paint(screen: &LegendScreen, canvas: &mut Canvas) {
    for (index, rival) in screen.preview.rivals.iter().enumerate() {
        if let Some(loaded) = &rival.loaded {
            let drawing = drawing(loaded, rival.route.as_ref());
            canvas.draw(BoardId::Picture(index), &drawing, &screen.dirty);
        }
    }
}
