//! The page of a level: a board that fills the window, with counters above and controls below.

use bevy::prelude::*;

use super::{
    Control, Element, Icon, UiColour, board, caption, column, control, more_control, row, shorten,
    spacer, stars, text, with_move_keys,
};
use crate::game::kit::{action::Action, board::BoardId, keys::key};

const EDGE: f32 = 10.0;
const PILL: f32 = 38.0;

/// The parts of a level's page. `page` lays them out for a wide or a tall window.
pub(crate) struct BoardPage {
    pub leave: Action,
    pub title: String,
    /// The counters, each in a [`pill`].
    pub counts: Vec<Element>,
    /// The one thing that is worth saying now.
    pub message: Option<Element>,
    pub controls: Vec<Control>,
    /// The control that the user most likely wants, which shows its name.
    pub main: Option<Control>,
}

impl BoardPage {
    pub(crate) fn page(self, tall: bool) -> Element {
        let Self { leave, title, counts, message, controls, main } = self;
        let top = board_page_header(leave, shorten(&title, if tall { 34 } else { 40 }));
        let message =
            message.map(|it| pill().padding(12.0, 6.0).shrink().min_height(PILL).with(it.shrink()));
        let controls = controls.into_iter().chain([more_control()]);
        let (chrome, margins) = if tall {
            let counts = row().centered().gap(6.0).with_all(counts);
            // The main control comes and goes, and must not move the others under a thumb.
            let message = row()
                .centered()
                .gap(6.0)
                .with_all(message)
                .with_all(main.map(|it| Element::from(it).height(48.0)));
            let controls = row().gap(5.0).with_all(controls.map(Control::touch_button));
            (
                column().with(top).with(counts).with(spacer()).with(message).with(controls),
                (98.0, 128.0),
            )
        } else {
            let foot = row().gap(5.0).node(|node| node.align_items = AlignItems::End);
            let foot = foot
                .with_all(message)
                .with(spacer())
                .with_all(main)
                .with_all(controls.map(Control::compact_button));
            let margin = PILL + EDGE + 4.0;
            (column().with(top.with_all(counts)).with(spacer()).with(foot), (margin, margin))
        };
        overlay_on_board(chrome, margins)
    }
}

/// Lays controls over a board that fills the page. The maze keeps these margins above and below.
pub(crate) fn overlay_on_board(chrome: Element, (above, below): (f32, f32)) -> Element {
    let board = board(BoardId::Interactive(0)).fill_parent().node(|node| {
        node.padding = UiRect::new(px(4), px(4), px(above), px(below));
    });
    column()
        .grow()
        .with(with_move_keys(board))
        .with(chrome.fill_parent().padding(EDGE, EDGE).gap(6.0))
}

/// The Back button and the page's title, with room for more on the right.
pub(crate) fn board_page_header(leave: Action, title: String) -> Element {
    let back = control(Icon::Left, "Back", leave).key(key(KeyCode::Escape));
    let title = pill().shrink().min_height(PILL).clip().with(text(title, 17.0).bold().one_line());
    row().gap(6.0).with(back.compact_button()).with(title).with(spacer())
}

/// A small rounded panel that floats over a board.
pub(crate) fn pill() -> Element {
    row().gap(7.0).padding(12.0, 0.0).min_height(PILL).round(12.0).fill(UiColour::Panel)
}

/// A number after its name, for a pill.
pub(crate) fn labelled_count(name: &str, value: impl Into<String>, ink: UiColour) -> Element {
    row()
        .gap(5.0)
        .with(caption(name).one_line())
        .with(text(value, 17.0).bold().colour(ink).one_line())
}

/// The stars that a result has earned, and a sentence about it.
pub(crate) fn stars_message(won: u8, words: String) -> Element {
    row().gap(10.0).announce(&words).with(stars(won, 24.0)).with(text(words, 14.0))
}
