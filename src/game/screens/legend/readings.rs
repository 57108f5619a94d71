//! A file's readings side by side, each a card to pick.

use super::{Command, LegendScreen, preview::drawing};
use crate::{format::AlternativeReading, game::kit::prelude::*, words::capitalized};

pub(super) fn show(screen: &LegendScreen, view: &mut ScreenView) {
    let rivals = &screen.preview.rivals;
    let question = if rivals.len() == 1 { t!("legend-is-this-it") } else { t!("legend-which-one") };
    let top = header(Action::Back, screen.file.location.file_name(), question);
    let cause = screen
        .preview
        .error
        .as_ref()
        .map(|it| t!("legend-cause", cause = capitalized(&it.message)));
    let cause =
        cause.map(|it| icon_message(Icon::Hint, shorten(&with_quotes(&it), 240), UiColour::Muted));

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
    let cards = cards
        .map(|(index, rival)| card(index, rival).when(index == likeliest, Element::focus_first));
    let cards = card_grid(columns, rivals.len().div_ceil(columns).max(1), cards);

    let explain = (!screen.preview.symbols.is_empty()).then(|| {
        control(Icon::Tag, t!("legend-choose-roles"), Command::ShowSymbols).key(letter('r'))
    });
    let tips = [tip("← →", t!("legend-tip-choose")), tip("Enter", t!("legend-tip-open"))];
    let foot = row().gap(12.0).min_height(38.0).with_all(tips).with(spacer()).with_all(explain);
    view.page = page().with(top).with_all(cause).with(cards).with(foot);
}

/// Turns the backticks of a message for the terminal into quotation marks.
fn with_quotes(words: &str) -> String {
    let parts = words.split('`').enumerate();
    parts
        .map(|(at, part)| if at % 2 == 1 { t!("legend-quoted", words = part) } else { part.into() })
        .collect()
}

fn card(index: usize, rival: &AlternativeReading) -> Element {
    let (label, answer) = (with_quotes(&rival.label), capitalized(&rival.answer()));
    let shown = match rival.loaded {
        Some(_) => board(BoardId::Thumbnail(index)),
        None => column().grow().centered().with(picture(Icon::Tag, 48.0).colour(UiColour::Muted)),
    };
    let ink = if rival.route.is_some() { UiColour::Good } else { UiColour::Muted };
    let answer_line = row()
        .with(text(&answer, 20.0).bold().colour(ink).one_line().grow())
        .with(tip((index + 1).to_string(), ""));
    let about = text(shorten(&label, 120), 14.0).min_height(36.0);
    let card =
        panel().grow().clip().button(format!("{label}: {answer}"), Command::PickReading(index));
    card.with(shown).with(column().gap(2.0).with(answer_line).with(about))
}

pub(super) fn paint(screen: &LegendScreen, canvas: &mut BoardPainter) {
    for (index, rival) in screen.preview.rivals.iter().enumerate() {
        if let Some(loaded) = &rival.loaded {
            let drawing = drawing(loaded, rival.route.as_ref());
            canvas.draw(BoardId::Thumbnail(index), &drawing, &screen.dirty);
        }
    }
}
