//! The page of a level: a board that fills the window, with counters above and controls below.

use bevy::prelude::*;

use super::{
    Control, Element, ScreenView, UiColour, back_control, board, caption, column, more_control,
    row, shorten, spacer, stars, text, with_move_keys,
};
use crate::game::kit::{action::Action, board::BoardId};

const EDGE: f32 = 10.0;
const PILL: f32 = 38.0;

/// The parts of a level's page. `page` lays them out for a wide, a tall or a low window.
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
    pub(crate) fn page(self, view: &mut ScreenView) -> Element {
        let (Self { leave, title, counts, message, controls, main }, tall) = (self, view.tall);
        view.fits_low = true;
        let top = board_page_header(leave, shorten(&title, if view.is_phone() { 34 } else { 40 }));
        let message =
            message.map(|it| pill().padding(12.0, 6.0).shrink().min_height(PILL).with(it.shrink()));
        let controls = controls.into_iter().chain([more_control()]);
        if view.low {
            return low_page(top.with_all(counts), message, main, controls.collect());
        }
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

/// The controls stand in two columns under the right thumb, and the message to the left of the board.
fn low_page(
    top: Element,
    message: Option<Element>,
    main: Option<Control>,
    controls: Vec<Control>,
) -> Element {
    const BUTTON: f32 = 66.0;
    const SIDE: f32 = 2.0 * BUTTON + 5.0;
    let buttons = controls.into_iter().map(|it| {
        it.touch_button()
            .width(BUTTON)
            .node(|node| (node.flex_grow, node.flex_basis) = (0.0, Val::Auto))
    });
    let main = main.map(|it| Element::from(it).height(48.0));
    let right = column()
        .width(SIDE)
        .gap(5.0)
        .with(spacer())
        .with_all(main)
        .with(row().wrap().gap(5.0).with_all(buttons));
    let left = column().width(190.0).with(spacer()).with_all(message);
    let chrome =
        column().with(top).with(row().grow().stretch().with(left).with(spacer()).with(right));
    with_board_behind(
        chrome,
        UiRect::new(px(190.0 + 2.0 * EDGE), px(SIDE + 2.0 * EDGE), px(PILL + 2.0 * EDGE), px(4)),
    )
}

/// Lays controls over a board that fills the page. The maze keeps these margins above and below.
pub(crate) fn overlay_on_board(chrome: Element, (above, below): (f32, f32)) -> Element {
    with_board_behind(chrome, UiRect::new(px(4), px(4), px(above), px(below)))
}

fn with_board_behind(chrome: Element, margins: UiRect) -> Element {
    let board = board(BoardId::Interactive(0)).fill_parent().node(|node| node.padding = margins);
    column()
        .grow()
        .with(with_move_keys(board))
        .with(chrome.fill_parent().padding(EDGE, EDGE).gap(6.0))
}

/// The Back button and the page's title, with room for more on the right.
pub(crate) fn board_page_header(leave: Action, title: String) -> Element {
    let back = back_control(leave);
    let title = pill().shrink().min_height(PILL).clip().with(text(title, 17.0).bold().one_line());
    row().gap(6.0).with(back.compact_button()).with(title).with(spacer())
}

/// A small rounded panel that floats over a board.
pub(crate) fn pill() -> Element {
    row().gap(7.0).padding(12.0, 0.0).min_height(PILL).round(12.0).fill(UiColour::Panel)
}

/// A number after its name, for a pill.
pub(crate) fn labelled_count(
    name: impl Into<String>,
    value: impl Into<String>,
    ink: UiColour,
) -> Element {
    row()
        .gap(5.0)
        .with(caption(name).one_line())
        .with(text(value, 17.0).bold().colour(ink).one_line())
}

/// The stars that a result has earned, and a sentence about it.
pub(crate) fn stars_message(won: u8, words: String) -> Element {
    row().gap(10.0).announce(&words).with(stars(won, 24.0)).with(text(words, 14.0))
}
