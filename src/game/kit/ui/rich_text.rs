//! Shows text that `deck::rich_text` has broken into lines, so that the window agrees with the exports.

use bevy::prelude::*;

use super::{Element, UiColour, row, text};
use crate::deck::{
    PageRect, TextArea,
    rich_text::{self, FittedText, FontFace, LineHighlight, TextLine},
};

impl Element {
    /// Places it at a fixed area of its parent, outside the normal layout.
    pub(crate) fn at(self, PageRect { x, y, width, height }: PageRect) -> Self {
        self.node(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(x), px(y));
            (node.width, node.height) = (px(width), px(height));
        })
    }
}

pub(crate) fn plain_text_block(area: TextArea, words: &str, face: FontFace) -> Element {
    laid_out_text(area.area, &area.lay_out_plain(words, face))
}

pub(crate) fn laid_out_text(area: PageRect, setting: &FittedText) -> Element {
    row().at(area).with_all(setting.lines.iter().map(|it| line(it, area.width)))
}

fn line(line: &TextLine, width: f32) -> Element {
    let ground = match line.highlight {
        Some(LineHighlight::Highlighted) => UiColour::Raised,
        Some(LineHighlight::Normal | LineHighlight::Dimmed) => UiColour::Panel,
        None => UiColour::Clear,
    };
    // Bevy gives the spaces at a text's ends no width, so they become margins.
    let mut margin = line.left;
    let spans = line.spans.iter().filter_map(|span| {
        let spaces = |part: &str| rich_text::text_width(part, span.face) * line.size;
        let (words, rest) = (span.text.trim_matches(' '), span.text.trim_start_matches(' '));
        margin += spaces(&span.text[..span.text.len() - rest.len()]);
        let left = (!words.is_empty())
            .then(|| std::mem::replace(&mut margin, spaces(&rest[words.len()..])))?;
        let words =
            text(words, line.size).face(span.face).colour(UiColour::Tone(span.tone)).one_line();
        Some(words.node(|node| node.margin.left = px(left)))
    });
    row()
        .at(PageRect { x: 0.0, y: line.top, width, height: line.height + 1.0 })
        .fill(ground)
        .with_all(spans)
}
