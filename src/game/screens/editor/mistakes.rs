//! The bar that points at a wrong header line, such as `mdoe: escort`, and offers to fix it.

use bevy::prelude::KeyCode;

use super::{Editor, controls::Command};
use crate::{
    format::Mistake,
    game::kit::{keys::key, ui::*},
    maze::Header,
};

impl Editor {
    /// The first mistake in the header.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        Mistake::all_in(&self.document.level().header).next()
    }

    pub(super) fn resolve_mistake(&mut self, how: fn(&Mistake, &mut Header)) {
        let Some(mistake) = self.mistake() else { return };
        self.edit_header(|header| how(&mistake, header));
    }
}

pub(super) fn bar(mistake: &Mistake) -> El {
    let line = |name: &str, value: &str| shorten(&format!("{name}: {value}"), 24);
    let words =
        format!("In the line “{}”: {}", line(&mistake.line.0, &mistake.line.1), mistake.message);
    let words = remark(Icon::Warning, shorten(&words, 130), Ink::Danger);
    let mend = mistake.meant.as_ref().map(|(name, value)| {
        let label = format!("Use “{}”", line(name, value));
        choice(label, Command::FixLine).key(key(KeyCode::F2)).lit(true)
    });
    let remove = choice("Remove it", Command::RemoveLine).key(key(KeyCode::F2).shifted());
    let buttons = row().gap(8.0).all(mend).with(remove);
    panel().padding(12.0, 10.0).gap(8.0).with(words).with(buttons)
}
