//! Panels, counters and the other pieces that pages share.

use bevy::prelude::*;

use super::{
    Content, Control, El, Field, Icon, Ink, Role, column, control, count, keycap, keycap_of, more,
    picture, row, spacer, text,
};
use crate::{
    format::Diagnostic,
    game::kit::{
        action::Action,
        board::BoardId,
        keys::{
            Chord, key,
            shortcuts::{MOVES, steering},
        },
    },
    maze::Header,
    theme::{Art, Sprite},
};

/// A hint on how to do something that has no button.
pub(crate) fn tip(keys: &str, meaning: &str) -> El {
    explained(keycap(keys, Ink::Muted), text(meaning, 13.0))
}

/// A [`tip`] for a key that the user may have rebound.
pub(crate) fn tip_of(chord: impl Into<Chord>, meaning: &str) -> El {
    explained(keycap_of(chord, Ink::Muted), text(meaning, 13.0))
}

fn explained(cap: El, meaning: El) -> El {
    row().gap(8.0).with(cap).with(meaning.muted()).wide_only()
}

/// A [`tip`] for the arrows and the four shortcuts that also move.
pub(crate) fn steering_tip(verb: &str) -> El {
    let meaning = text(format!("or {{}} to {verb}"), 13.0).naming(MOVES);
    explained(keycap("← ↑ ↓ →", Ink::Muted), meaning)
}

pub(crate) fn page() -> El {
    column().grow().padding(16.0, 12.0).gap(10.0)
}

pub(crate) fn panel() -> El {
    column().padding(16.0, 12.0).gap(6.0).round(14.0).fill(Ink::Panel)
}

pub(crate) fn caption(words: &str) -> El {
    text(words.to_uppercase(), 11.0).bold().muted()
}

/// A number under its name.
pub(crate) fn stat(name: &str, value: impl Into<String>, ink: Ink) -> El {
    let value = text(value, 21.0).bold().ink(ink).one_line();
    column().node(|node| node.flex_grow = 1.0).with(caption(name).one_line()).with(value)
}

/// A sentence beside an icon.
pub(crate) fn remark(art: impl Into<Art>, words: impl Into<String>, ink: Ink) -> El {
    let art = art.into();
    let sign = match art {
        Art::Sprite(_) => picture(art, 24.0),
        _ => picture(art, 20.0).ink(ink),
    };
    row().gap(9.0).with(sign).with(text(words, 14.0).ink(ink))
}

pub(crate) fn stars(won: u8, side: f32) -> El {
    let ink = |star| if star < won { Ink::Route } else { Ink::Faint };
    row().gap(side / 8.0).all((0..3).map(|star| picture(Sprite::Star, side).ink(ink(star))))
}

pub(crate) fn board(id: BoardId) -> El {
    let board = El::from(Content::Board(id)).grow().clip();
    board.when(id.is_interactive(), |board| board.role(Role::Board))
}

/// A cell in a queue, a stack or a heap.
pub(crate) fn chip(name: String, size: f32, fill: Ink, ink: Ink) -> El {
    let chip =
        row().centered().height(size * 1.7).padding(size * 0.15, 0.0).round(size * 0.35).fill(fill);
    chip.node(|node| node.min_width = px(size * 1.7))
        .with(text(name, size * 0.9).bold().ink(ink).one_line())
}

/// The Back button, the page's title and a line about the page.
pub(crate) fn header(leave: impl Into<Action>, title: &str, line: &str) -> El {
    let back = control(Icon::Left, "Back", leave).key(key(KeyCode::Escape));
    let title = row().clip().with(text(shorten(title, 60), 22.0).bold().one_line());
    let line = (!line.is_empty()).then(|| text(shorten(line, 160), 15.0).muted());
    let words = column().grow().with(title).all(line);
    row().gap(14.0).least_height(46.0).with(back.brief()).with(words)
}

/// The controls along the bottom of a page, and "More".
pub(crate) fn toolbar(tall: bool, controls: impl IntoIterator<Item = Control>) -> El {
    let buttons = controls.into_iter().chain([more()]);
    let snug = |control| El::from(control).padding(8.0, 0.0);
    row().centered().gap(6.0).all(buttons.map(if tall { Control::tile } else { snug }))
}

/// A board with a side panel, which goes above it on a tall screen.
pub(crate) fn board_with_side(tall: bool, side: El) -> El {
    let board = board(BoardId::Pane(0));
    let both = if tall {
        column().with(side).with(board)
    } else {
        row().with(board).with(side.width(250.0))
    };
    steered(both.grow().stretch().gap(12.0))
}

/// Binds the arrows and the four direction shortcuts to moves.
pub(crate) fn steered(element: El) -> El {
    steering().fold(element, |element, (way, chords)| element.bind(chords, Action::Move(way)))
}

pub(crate) fn text_field(field: Field) -> El {
    let role = Role::Field(field.id);
    let field = El::from(Content::Field(field)).role(role).ink(Ink::Text).fill(Ink::Background);
    field.height(36.0).padding(10.0, 8.0).round(8.0).edge(Ink::Raised, 1.5)
}

pub(crate) fn dialog(title: &str) -> El {
    panel().padding(22.0, 20.0).gap(12.0).edge(Ink::Raised, 1.5).with(text(title, 22.0).bold())
}

/// The buttons along the bottom of a dialog.
pub(crate) fn answers(controls: impl IntoIterator<Item = Control>) -> El {
    row().wrap().gap(8.0).node(|node| node.justify_content = JustifyContent::End).all(controls)
}

/// A file's error, with the line that it is about.
pub(crate) fn problem(error: &Diagnostic, advice: &str) -> El {
    let excerpt = error.excerpt().map(|line| row().clip().with(text(line, 13.0).mono().one_line()));
    let headline = remark(Icon::Warning, shorten(&error.headline(), 400), Ink::Danger);
    let keys = error.deck_advice().into_iter().map(|line| text(shorten(&line, 200), 13.0));
    panel()
        .edge(Ink::Danger, 1.5)
        .with(headline)
        .all(excerpt)
        .all(keys)
        .with(text(advice, 13.0).muted())
}

pub(crate) fn shorten(words: &str, most: usize) -> String {
    match words.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.into(),
    }
}

/// How a window's title ends. Scripts read it, so its digits are not grouped.
pub(crate) fn route_status(steps: Option<usize>) -> String {
    steps.map_or_else(|| "no route".into(), |steps| count(steps, "step").replace(',', ""))
}

/// A large number of steps, and what they are.
pub(crate) fn step_count(steps: usize, what: &str, size: f32) -> El {
    let number = text(steps.to_string(), if steps > 999 { size * 0.6 } else { size });
    let unit = format!("{} {what}", if steps == 1 { "step" } else { "steps" });
    let unit = unit.trim_end();
    let both = row().gap(8.0).height(size * 1.2).status(format!("{steps} {unit}"));
    both.with(number.bold().one_line()).with(text(unit, 15.0).muted())
}

/// Words in the place of a [`step_count`].
pub(crate) fn no_count(words: &str, ink: Ink, size: f32) -> El {
    row().height(size * 1.2).status(words).with(text(words, size * 0.7).bold().ink(ink).one_line())
}

/// The heading of a character's panel: its picture and its name.
pub(crate) fn nameplate(sprite: Sprite, name: &str) -> El {
    row()
        .gap(8.0)
        .height(26.0)
        .with(picture(sprite, 26.0))
        .with(caption(name).one_line())
        .with(spacer())
}

/// A step count with its last change: `14 → 22`.
pub(crate) fn step_change(before: Option<usize>, after: Option<usize>) -> El {
    let word = |steps: Option<usize>| steps.map_or_else(|| "no route".into(), |n| n.to_string());
    let words = text(format!("{} → {}", word(before), word(after)), 15.0).bold().one_line();
    row().padding(9.0, 3.0).round(8.0).fill(Ink::Accent).with(words.ink(Ink::OnAccent))
}

/// A range of at most `most` of a list's `total` indices, with `current` near its middle.
pub(crate) fn around(current: usize, total: usize, most: usize) -> std::ops::Range<usize> {
    let first = current.saturating_sub(most / 2).min(total.saturating_sub(most));
    first..total.min(first + most)
}

/// Cards in rows, which keep their size however few there are.
pub(crate) fn card_grid(columns: usize, rows: usize, mut cards: impl Iterator<Item = El>) -> El {
    let line = |_| {
        let places = (0..columns).map(|_| row().grow().stretch().all(cards.next()));
        row().grow().stretch().gap(10.0).all(places)
    };
    column().grow().gap(10.0).all((0..rows).map(line))
}

/// A level's name, and who made it if it says.
pub(crate) fn credited(name: &str, header: &Header) -> String {
    header.author.as_ref().map_or_else(|| name.into(), |author| format!("{name}, by {author}"))
}
