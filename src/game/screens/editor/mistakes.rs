//! The bar that points at a wrong header line, such as `mdoe: escort`, and offers to fix it.

use bevy::prelude::KeyCode;

use super::{Editor, controls::Command};
use crate::{format::HeaderMistake, game::kit::prelude::*};

impl Editor {
    /// The first mistake in the header.
    pub(super) fn mistake(&self) -> Option<HeaderMistake> {
        HeaderMistake::all_in(&self.document.level().header).next()
    }

    pub(super) fn resolve_mistake(&mut self, how: fn(&HeaderMistake, &mut LevelHeader)) {
        let Some(mistake) = self.mistake() else { return };
        self.edit_header(|header| how(&mistake, header));
    }
}

pub(super) fn bar(mistake: &HeaderMistake) -> Element {
    let line = |name: &str, value: &str| shorten(&format!("{name}: {value}"), 24);
    let words = t!(
        "editor-header-mistake",
        line = line(&mistake.line.0, &mistake.line.1),
        mistake = mistake.message
    );
    let words = icon_message(Icon::Warning, shorten(&words, 130), UiColour::Danger);
    let mend = mistake.correction.as_ref().map(|(name, value)| {
        let label = t!("editor-use-line", line = line(name, value));
        text_control(label, Command::FixLine).key(key(KeyCode::F2)).highlighted(true)
    });
    let remove = text_control(t!("editor-remove-line"), Command::RemoveLine)
        .key(key(KeyCode::F2).with_shift());
    let buttons = row().gap(8.0).with_all(mend).with(remove);
    panel().padding(12.0, 10.0).gap(8.0).with(words).with(buttons)
}
