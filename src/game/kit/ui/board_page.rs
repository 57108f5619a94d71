//! The page of a level: a board that fills the window, with counters above and controls below.

use bevy::prelude::*;

use super::{
    Control, El, Icon, Ink, board, caption, column, control, more, row, shorten, spacer, stars,
    steered, text,
};
use crate::game::kit::{action::Action, board::BoardId, keys::key};

const EDGE: f32 = 10.0;
const PILL: f32 = 38.0;

/// The parts of a level's page. `page` lays them out for a wide or a tall window.
pub(crate) struct Stage {
    pub leave: Action,
    pub title: String,
    /// The counters, each in a [`pill`].
    pub counts: Vec<El>,
    /// The one thing that is worth saying now.
    pub message: Option<El>,
    pub controls: Vec<Control>,
    /// The control that the user most likely wants, which shows its name.
    pub main: Option<Control>,
}

impl Stage {
    pub(crate) fn page(self, tall: bool) -> El {
        let Self { leave, title, counts, message, controls, main } = self;
        let top = stage_header(leave, shorten(&title, if tall { 34 } else { 40 }));
        let message = message
            .map(|it| pill().padding(12.0, 6.0).shrink().least_height(PILL).with(it.shrink()));
        let controls = controls.into_iter().chain([more()]);
        let (chrome, margins) = if tall {
            let counts = row().centered().gap(6.0).all(counts);
            // The main control comes and goes, and must not move the others under a thumb.
            let message = row()
                .centered()
                .gap(6.0)
                .all(message)
                .all(main.map(|it| El::from(it).height(48.0)));
            let controls = row().gap(5.0).all(controls.map(Control::tile));
            (
                column().with(top).with(counts).with(spacer()).with(message).with(controls),
                (98.0, 128.0),
            )
        } else {
            let foot = row().gap(5.0).node(|node| node.align_items = AlignItems::End);
            let foot = foot.all(message).with(spacer()).all(main).all(controls.map(Control::brief));
            let margin = PILL + EDGE + 4.0;
            (column().with(top.all(counts)).with(spacer()).with(foot), (margin, margin))
        };
        over_the_board(chrome, margins)
    }
}

/// Lays controls over a board that fills the page. The maze keeps these margins above and below.
pub(crate) fn over_the_board(chrome: El, (above, below): (f32, f32)) -> El {
    let board = board(BoardId::Pane(0)).cover().node(|node| {
        node.padding = UiRect::new(px(4), px(4), px(above), px(below));
    });
    column().grow().with(steered(board)).with(chrome.cover().padding(EDGE, EDGE).gap(6.0))
}

/// The Back button and the page's title, with room for more on the right.
pub(crate) fn stage_header(leave: Action, title: String) -> El {
    let back = control(Icon::Left, "Back", leave).key(key(KeyCode::Escape));
    let title = pill().shrink().least_height(PILL).clip().with(text(title, 17.0).bold().one_line());
    row().gap(6.0).with(back.brief()).with(title).with(spacer())
}

/// A small rounded panel that floats over a board.
pub(crate) fn pill() -> El {
    row().gap(7.0).padding(12.0, 0.0).least_height(PILL).round(12.0).fill(Ink::Panel)
}

/// A number after its name, for a pill.
pub(crate) fn tally(name: &str, value: impl Into<String>, ink: Ink) -> El {
    row().gap(5.0).with(caption(name).one_line()).with(text(value, 17.0).bold().ink(ink).one_line())
}

/// The stars that a result has earned, and a sentence about it.
pub(crate) fn award(won: u8, words: String) -> El {
    row().gap(10.0).status(&words).with(stars(won, 24.0)).with(text(words, 14.0))
}
