//! Copying and pasting the whole level, or a piece of it.

use bevy::prelude::default;

use super::{Editor, Tool};
use crate::{
    format::{self, Target},
    game::kit::Kit,
    maze::{
        Level,
        edit::{Patch, Region},
    },
};

impl Editor {
    pub(super) fn copy(&mut self, kit: &mut Kit) {
        let Some(region) = self.selection else {
            return kit.to_copy.put(self.text(), "The maze is copied as text.");
        };
        let whole = format::grid_text(&self.document.maze().clone().into());
        let rows = whole.lines().skip(region.corner.row.into()).take(region.size.rows.into());
        let piece = rows
            .flat_map(|row| [&row[region.corner.col.into()..][..region.size.cols.into()], "\n"]);
        let text: String = piece.collect();
        self.copied = Some((text.clone(), Patch::copy(self.document.maze(), region)));
        kit.to_copy.put(text, "The selection is copied as text.");
    }

    /// With a selection, or with a piece that was copied here, the text is laid into the maze.
    /// Otherwise it replaces the level.
    pub(super) fn take_pasted(&mut self, kit: &mut Kit) {
        let is_copied = |(text, _): &&(String, Patch)| {
            kit.inbox.text.as_ref().is_some_and(|pasted| pasted.lines().eq(text.lines()))
        };
        let patch = if let Some((_, patch)) = self.copied.as_ref().filter(is_copied) {
            kit.inbox.text = None;
            patch.clone()
        } else {
            let Some(level) = kit.inbox.take_level(Target::Editor, &mut kit.notices) else {
                return;
            };
            if self.selection.is_none() {
                return self.replace(level);
            }
            Patch::copy(&level.maze, Region::whole(level.maze.size()))
        };
        let corner = self.selection.map(|region| region.corner).or(self.hover).unwrap_or_default();
        match Region::fitted(corner.into(), patch.size(), self.document.maze().size()) {
            Some(to) => {
                self.change(|document| patch.without_starts().carry(document, to, to));
                (self.tool, self.selection) = (Tool::Select, Some(to));
            }
            None => kit.notices.say("That is too large to go into this maze."),
        }
    }

    /// Pasted text with no header of its own leaves the level's in place.
    fn replace(&mut self, mut level: Level) {
        if level.header == default() {
            level.header = self.document.level().header.clone();
        }
        self.change(|document| document.replace(level));
    }
}
