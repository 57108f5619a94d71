//! Panels, counters and the other pieces that pages share.

use super::{
    Control, Element, ElementContent, Icon, PointerRole, TextField, UiColour, back_control,
    chord_keycap, column, keycap, picture, row, spacer, text,
};
use crate::game::kit::{
    action::Action,
    board::BoardId,
    keys::{
        KeyChord,
        shortcuts::{MOVE_KEYS, direction_keys},
    },
};
use crate::game::prelude::*;

/// A hint on how to do something that has no button.
pub(crate) fn tip(keys: impl Into<String>, meaning: impl Into<String>) -> Element {
    explained(keycap(keys, UiColour::Muted), text(meaning, 13.0))
}

/// A [`tip`] for a key that the user may have rebound.
pub(crate) fn chord_tip(chord: impl Into<KeyChord>, meaning: impl Into<String>) -> Element {
    explained(chord_keycap(chord, UiColour::Muted), text(meaning, 13.0))
}

fn explained(cap: Element, meaning: Element) -> Element {
    row().gap(8.0).with(cap).with(meaning.muted()).wide_only()
}

/// A [`tip`] for the arrows and the four shortcuts that also move. `meaning` has [`KEY_NAMES`].
pub(crate) fn move_keys_tip(meaning: impl Into<String>) -> Element {
    let meaning = text(meaning, 13.0).with_key_names(MOVE_KEYS);
    explained(keycap("← ↑ ↓ →", UiColour::Muted), meaning)
}

pub(crate) fn page() -> Element {
    column().grow().padding(16.0, 12.0).gap(10.0)
}

pub(crate) fn panel() -> Element {
    column().padding(16.0, 12.0).gap(6.0).round(14.0).fill(UiColour::Panel)
}

pub(crate) fn caption(words: impl Into<String>) -> Element {
    text(words.into().to_uppercase(), 11.0).bold().muted()
}

/// A number under its name.
pub(crate) fn stat(name: impl Into<String>, value: impl Into<String>, ink: UiColour) -> Element {
    let value = text(value, 21.0).bold().colour(ink).one_line();
    column().node(|node| node.flex_grow = 1.0).with(caption(name).one_line()).with(value)
}

/// A sentence beside an icon.
pub(crate) fn icon_message(
    art: impl Into<Art>,
    words: impl Into<String>,
    ink: UiColour,
) -> Element {
    let art = art.into();
    let sign = match art {
        Art::Sprite(_) | Art::Tile(_) => picture(art, 24.0),
        _ => picture(art, 20.0).colour(ink),
    };
    row().gap(9.0).with(sign).with(text(words, 14.0).colour(ink))
}

pub(crate) fn stars(won: u8, side: f32) -> Element {
    let ink = |star| if star < won { UiColour::Route } else { UiColour::Faint };
    row().gap(side / 8.0).with_all((0..3).map(|star| picture(Sprite::Star, side).colour(ink(star))))
}

pub(crate) fn board(id: BoardId) -> Element {
    let board = Element::from(ElementContent::Board(id)).grow().clip();
    board.when(id.is_interactive(), |board| board.role(PointerRole::Board))
}

/// A [`board`] for a graph.
pub(crate) fn graph_board(id: BoardId, is_on_panel: bool) -> Element {
    // The picture lies over its place, or its own size would push the layout about.
    let picture = Element::from(ElementContent::Graph { id, is_on_panel }).fill_parent();
    row().grow().with(picture.when(id.is_interactive(), |it| it.role(PointerRole::Board)))
}

/// A cell in a queue, a stack or a heap.
pub(crate) fn chip(name: String, size: f32, fill: UiColour, ink: UiColour) -> Element {
    let chip =
        row().centered().height(size * 1.7).padding(size * 0.15, 0.0).round(size * 0.35).fill(fill);
    chip.node(|node| node.min_width = px(size * 1.7))
        .with(text(name, size * 0.9).bold().colour(ink).one_line())
}

/// The Back button, the page's title and a line about the page.
pub(crate) fn header(
    leave: impl Into<Action>,
    title: impl Into<String>,
    line: impl Into<String>,
) -> Element {
    let (back, title, line) = (back_control(leave), title.into(), line.into());
    let title = row().clip().with(text(shorten(&title, 60), 22.0).bold().one_line());
    let line = (!line.is_empty()).then(|| text(shorten(&line, 160), 15.0).muted());
    let words = column().grow().with(title).with_all(line);
    row().gap(14.0).min_height(46.0).with(back.compact_button()).with(words)
}

/// A large button with a line about where it leads.
pub(crate) fn menu_button(control: Control, about: impl Into<String>) -> Element {
    let words =
        column().grow().with(control.label(18.0).bold()).with(control.subtitle(about, 13.0));
    let sign = row().centered().width(42.0).with_all(control.picture(28.0));
    let plate = control.blank_button().height(54.0).gap(12.0).padding(12.0, 0.0);
    plate.with(sign).with(words).with_all(control.keycap())
}

/// What the tile on a cell is and does, if that needs saying.
pub(crate) fn tile_message(header: &LevelHeader, tile: Tile, texts: &PackTexts) -> Option<Element> {
    let (art, words) = CellAppearance::art_for_tile(header, tile)
        .zip(texts.tiles(&header.tiles).describe(tile))?;
    Some(icon_message(art, &words, UiColour::Text).announce(words))
}

/// A board with a side panel, which goes above it on a tall screen.
pub(crate) fn board_with_side(tall: bool, side: Element) -> Element {
    let board = board(BoardId::Interactive(0));
    let both = if tall {
        column().with(side).with(board)
    } else {
        row().with(board).with(side.width(250.0))
    };
    with_move_keys(both.grow().stretch().gap(12.0))
}

/// Binds the arrows and the four direction shortcuts to moves.
pub(crate) fn with_move_keys(element: Element) -> Element {
    direction_keys().fold(element, |element, (way, chords)| element.bind(chords, Action::Move(way)))
}

pub(crate) fn text_field(field: TextField) -> Element {
    let role = PointerRole::Field(field.id);
    let field = Element::from(ElementContent::Field(field))
        .role(role)
        .colour(UiColour::Text)
        .fill(UiColour::Background);
    field.height(36.0).padding(10.0, 8.0).round(8.0).border(UiColour::Raised, 1.5)
}

pub(crate) fn dialog(title: impl Into<String>) -> Element {
    panel()
        .padding(22.0, 20.0)
        .gap(12.0)
        .border(UiColour::Raised, 1.5)
        .with(text(title, 22.0).bold())
}

/// The buttons along the bottom of a dialog.
pub(crate) fn dialog_buttons(controls: impl IntoIterator<Item = Control>) -> Element {
    row().wrap().gap(8.0).node(|node| node.justify_content = JustifyContent::End).with_all(controls)
}

/// A file's error, with the line that it is about.
pub(crate) fn file_error_panel(error: &Diagnostic, advice: impl Into<String>) -> Element {
    let excerpt = error.excerpt().map(|line| row().clip().with(text(line, 13.0).mono().one_line()));
    let headline = icon_message(Icon::Warning, shorten(&error.headline(), 400), UiColour::Danger);
    let keys = error.deck_advice().into_iter().map(|line| text(shorten(&line, 200), 13.0));
    panel()
        .border(UiColour::Danger, 1.5)
        .with(headline)
        .with_all(excerpt)
        .with_all(keys)
        .with(text(advice, 13.0).muted())
}

pub(crate) fn shorten(words: &str, most: usize) -> String {
    match words.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.into(),
    }
}

/// How a window's title ends. Scripts read it, so it is in English, and its digits are not grouped.
pub(crate) fn route_status(steps: Option<usize>) -> String {
    steps.map_or_else(|| "no route".into(), |steps| status_count(steps, "step"))
}

/// A count for the ending of a window's title, in the same form.
pub(crate) fn status_count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A large number of steps, and their unit in the form that goes with that number.
pub(crate) fn step_count(steps: usize, unit: &str, size: f32) -> Element {
    let number = text(steps.to_string(), if steps > 999 { size * 0.6 } else { size });
    let both = row().gap(8.0).height(size * 1.2).announce(format!("{steps} {unit}"));
    both.with(number.bold().one_line()).with(text(unit, 15.0).muted())
}

/// Words in the place of a [`step_count`].
pub(crate) fn step_count_words(words: &str, ink: UiColour, size: f32) -> Element {
    row()
        .height(size * 1.2)
        .announce(words)
        .with(text(words, size * 0.7).bold().colour(ink).one_line())
}

/// The heading of a character's panel: its picture and its name.
pub(crate) fn character_heading(sprite: Sprite, name: impl Into<String>) -> Element {
    row()
        .gap(8.0)
        .height(26.0)
        .with(picture(sprite, 26.0))
        .with(caption(name).one_line())
        .with(spacer())
}

/// A step count with its last change: `14 → 22`.
pub(crate) fn step_change(before: Option<usize>, after: Option<usize>) -> Element {
    let word = |steps: Option<usize>| steps.map_or_else(|| t!("no-route"), |n| n.to_string());
    let words = text(format!("{} → {}", word(before), word(after)), 15.0).bold().one_line();
    row().padding(9.0, 3.0).round(8.0).fill(UiColour::Accent).with(words.colour(UiColour::OnAccent))
}

/// A range of at most `most` of a list's `total` indices, with `current` near its middle.
pub(crate) fn range_around(current: usize, total: usize, most: usize) -> std::ops::Range<usize> {
    let first = current.saturating_sub(most / 2).min(total.saturating_sub(most));
    first..total.min(first + most)
}

/// Cards in rows, which keep their size however few there are.
pub(crate) fn card_grid(
    columns: usize,
    rows: usize,
    mut cards: impl Iterator<Item = Element>,
) -> Element {
    let line = |_| {
        let places = (0..columns).map(|_| row().grow().stretch().with_all(cards.next()));
        row().grow().stretch().gap(10.0).with_all(places)
    };
    column().grow().gap(10.0).with_all((0..rows).map(line))
}

/// A level's name, and who made it if it says.
pub(crate) fn title_with_author(name: &str, header: &LevelHeader) -> String {
    header.author.as_ref().map_or_else(
        || name.into(),
        |author| t!("ui-title-by-author", title = name, author = author),
    )
}
