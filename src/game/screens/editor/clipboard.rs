//! Copying and pasting the whole level, or a piece of it.

use bevy::prelude::default;

use super::{Editor, EditorTool, own_tiles};
use crate::{
    format,
    game::kit::prelude::*,
    maze::{TileTable, edit::CopiedRegion},
};

impl Editor {
    pub(super) fn copy(&mut self, kit: &mut KitServices) {
        let Some(region) = self.selection else {
            return kit.clipboard.put(self.text(), t!("editor-maze-copied"));
        };
        let Level { header, maze } = self.document.level();
        let header = LevelHeader { tiles: header.tiles.clone(), ..default() };
        let whole = format::grid_text(&Level { header: header.clone(), maze: maze.clone() });
        let rows = whole.lines().skip(region.corner.row.into()).take(region.size.rows.into());
        let piece = rows.flat_map(|row| {
            row.chars().skip(region.corner.col.into()).take(region.size.cols.into()).chain(['\n'])
        });
        let text: String = piece.collect();
        self.copied = Some((text.clone(), CopiedRegion::from_region(maze, region), header.tiles));
        kit.clipboard.put(text, t!("editor-selection-copied"));
    }

    /// Pastes text into the maze if there is a selection, or if the text was copied in this editor.
    /// Any other text replaces the whole level.
    pub(super) fn paste_cells_or_level(&mut self, kit: &mut KitServices) {
        let is_copied = |(text, ..): &&(String, CopiedRegion, TileTable)| {
            kit.inbox.text.as_ref().is_some_and(|pasted| pasted.lines().eq(text.lines()))
        };
        let (mut patch, table) = if let Some((_, patch, table)) =
            self.copied.as_ref().filter(is_copied)
        {
            kit.inbox.text = None;
            (patch.clone(), table.clone())
        } else {
            let Some(level) = kit.inbox.take_level(ReadPurpose::Editor, &mut kit.notices) else {
                return;
            };
            if self.selection.is_none() {
                return self.replace(level);
            }
            (
                CopiedRegion::from_region(&level.maze, CellRect::whole(level.maze.size())),
                level.header.tiles,
            )
        };
        let corner = self.selection.map(|region| region.corner).or(self.hover).unwrap_or_default();
        match CellRect::fitted_inside(corner.into(), patch.size(), self.document.maze().size()) {
            Some(to) => {
                self.edit(|document| {
                    own_tiles::adopt_all(document, &table, &mut patch);
                    patch.without_starts().move_to(document, to, to);
                });
                (self.tool, self.selection) = (EditorTool::Select, Some(to));
            }
            None => kit.notices.say(t!("editor-too-large")),
        }
    }

    /// Pasted text with no header of its own leaves the level's in place.
    fn replace(&mut self, mut level: Level) {
        if level.header == default() {
            level.header = self.document.level().header.clone();
        }
        self.edit(|document| document.replace(level));
    }
}
