//! Paints text that `deck::rich_text` has laid out, so that the window agrees with the exports.

use bevy::prelude::*;

use super::{Element, UiColour, row, text};
use crate::deck::{
    PageRect, TextArea,
    rich_text::{self, FittedText, FontFace, TextRun},
};

use crate::game::kit::action::Action;
use crate::theme::text::as_placed_run;

impl Element {
    /// Places it at a fixed area of its parent, outside the normal layout.
    pub(crate) fn at(self, PageRect { x, y, width, height }: PageRect) -> Self {
        Self { has_fixed_text: true, ..self }.node(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(x), px(y));
            (node.width, node.height) = (px(width), px(height));
        })
    }
}

pub(crate) fn plain_text_block(area: TextArea, words: &str, face: FontFace) -> Element {
    laid_out_text(area.area, &area.lay_out_plain(words, face))
}

pub(crate) fn laid_out_text(area: PageRect, setting: &FittedText) -> Element {
    let fills = setting.shapes.fills.iter().map(|fill| {
        // A thinner rule could be rounded to nothing.
        let area = PageRect { height: fill.area.height.max(1.0), ..PageRect::from(fill.area) };
        row().at(area).fill(UiColour::Tone(fill.tone))
    });
    let links = setting.shapes.links.iter().map(|link| {
        row()
            .at(link.area.into())
            .button(t!("ui-open-link", address = link.url), Action::OpenLink(link.url.clone()))
    });
    row()
        .at(area)
        .with_all(fills)
        .with_all(setting.shapes.runs.iter().map(text_run))
        .with_all(links)
}

fn text_run(run: &TextRun) -> Element {
    // Kerning may make a run a little wider than its letters.
    let width = (rich_text::text_width(&run.text, run.face) + 0.5) * run.size;
    let height = 1.25 * run.size;
    let mut words =
        text(as_placed_run(&run.text), run.size).face(run.face).colour(UiColour::Tone(run.tone));
    // Bold text on one line has wide digits, which would reach into the next run. So such a run may
    // wrap, and has the room not to.
    if run.face == FontFace::Bold && run.text.contains(|letter: char| letter.is_ascii_digit()) {
        words = words.width(width);
    } else {
        words = words.one_line();
    }
    row().at(PageRect { x: run.x, y: run.middle() - height / 2.0, width, height }).with(words)
}
