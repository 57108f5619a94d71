//! Shows text that `deck::prose` has broken into lines, so that the window agrees with the exports.

use bevy::prelude::*;

use super::{El, Ink, row, text};
use crate::deck::{
    Area, TextArea,
    prose::{self, Face, Light, Line, Setting},
};

impl El {
    /// Places it at a fixed area of its parent, outside the normal layout.
    pub(crate) fn at(self, Area { x, y, width, height }: Area) -> Self {
        self.node(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(x), px(y));
            (node.width, node.height) = (px(width), px(height));
        })
    }
}

pub(crate) fn plain_words(area: TextArea, words: &str, face: Face) -> El {
    set_words(area.area, &area.set_plain(words, face))
}

pub(crate) fn set_words(area: Area, setting: &Setting) -> El {
    row().at(area).all(setting.lines.iter().map(|it| line(it, area.width)))
}

fn line(line: &Line, width: f32) -> El {
    let ground = match line.light {
        Some(Light::Lit) => Ink::Raised,
        Some(Light::Even | Light::Dimmed) => Ink::Panel,
        None => Ink::Clear,
    };
    // Bevy gives the spaces at a text's ends no width, so they become margins.
    let mut margin = line.left;
    let spans = line.spans.iter().filter_map(|span| {
        let spaces = |part: &str| prose::width(part, span.face) * line.size;
        let (words, rest) = (span.text.trim_matches(' '), span.text.trim_start_matches(' '));
        margin += spaces(&span.text[..span.text.len() - rest.len()]);
        let left = (!words.is_empty())
            .then(|| std::mem::replace(&mut margin, spaces(&rest[words.len()..])))?;
        let words = text(words, line.size).face(span.face).ink(Ink::Tone(span.tone)).one_line();
        Some(words.node(|node| node.margin.left = px(left)))
    });
    row().at(Area { x: 0.0, y: line.top, width, height: line.height + 1.0 }).fill(ground).all(spans)
}
