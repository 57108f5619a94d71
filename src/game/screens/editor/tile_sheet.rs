//! What the sheet for a tile does to the level.

use super::own_tiles::{READY_TILES, header_with};
use super::{Brush, Editor, EditorDialog};
use crate::game::kit::prelude::*;
use crate::maze::{DirectionSet, Mover, TileDefinition, TileTable};

/// A change that the sheet makes to a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TraitChange {
    Blocks(Mover),
    OneWay(Direction),
    NextSuccessor,
    Portal,
}

impl Editor {
    /// The tile that the sheet is open on.
    pub(super) fn sheet_tile(&self) -> Option<(Tile, &TileDefinition)> {
        let Some(EditorDialog::TileSheet(tile)) = self.dialog else { return None };
        Some((tile, self.document.level().header.tiles.definition(tile)?))
    }

    /// Opens the sheet on a new tile, or on the one in hand.
    pub(super) fn open_tile_sheet(&mut self, is_new: bool, notices: &mut Notices) {
        let header = &self.document.level().header;
        let mut source = header.tiles.clone();
        let chosen = match self.brush {
            Brush::Ready(tile) if !is_new => source.adopt(&READY_TILES, tile).ok(),
            Brush::Tile(tile @ Tile::Own(_)) if !is_new => Some(tile),
            _ => source.define(TileDefinition::plain(source.free_symbol('*'))).ok(),
        };
        let Some((header, tile)) = chosen.and_then(|tile| header_with(header, &source, tile))
        else {
            return notices.say(t!("editor-too-many-tiles", most = TileTable::MAX_OWN));
        };
        self.edit(|document| document.set_header(header));
        self.brush = Brush::Tile(tile);
        self.set_dialog(Some(EditorDialog::TileSheet(tile)));
    }

    pub(super) fn change_trait(&mut self, change: TraitChange) {
        let Some((tile, definition)) = self.sheet_tile() else { return };
        let (mut definition, table) = (definition.clone(), &self.document.level().header.tiles);
        let traits = &mut definition.traits;
        match change {
            TraitChange::Blocks(who) => traits.blocks = traits.blocks.toggled(who),
            TraitChange::OneWay(way) => {
                let ways = if traits.is_one_way() { traits.entered_by } else { DirectionSet::NONE }
                    .toggled(way);
                traits.entered_by =
                    if ways == DirectionSet::NONE { DirectionSet::ALL } else { ways };
            }
            TraitChange::NextSuccessor => {
                let own = table.own().filter(|&(other, it)| other != tile && !it.traits.is_portal);
                let symbols = ['^', '#', '.'].into_iter().chain(own.map(|(_, it)| it.symbol));
                let choices: Vec<_> = std::iter::once(None).chain(symbols.map(Some)).collect();
                (traits.becomes, traits.is_portal) =
                    (next_in_cycle(&choices, &traits.becomes), false);
            }
            TraitChange::Portal => (traits.is_portal, traits.becomes) = (!traits.is_portal, None),
        }
        self.edit_header(|header| _ = header.tiles.define(definition));
    }

    /// All that is typed is one edit, which ends with the next change or when the sheet closes.
    pub(super) fn rename_tile(&mut self, name: &str) {
        let Some((_, definition)) = self.sheet_tile() else { return };
        let (mut definition, mut header) =
            (definition.clone(), self.document.level().header.clone());
        definition.set_name(name);
        _ = header.tiles.define(definition);
        self.document.set_header(header);
        self.note_edits();
    }

    /// Its cells become floor, and so does whatever was to become it.
    pub(super) fn delete_tile(&mut self) {
        let Some((tile, definition)) = self.sheet_tile() else { return };
        let (deleted, mut level) = (definition.clone(), self.document.level().clone());
        let table = &mut level.header.tiles;
        table.change_each(|it| {
            it.traits.becomes =
                it.traits.becomes.map(|next| if deleted.has_symbol(next) { '.' } else { next });
        });
        let kept: Vec<_> =
            table.own().map(|(other, _)| other).filter(|&other| other != tile).collect();
        table.keep_only(&kept, &mut level.maze.tiles);
        self.edit(|document| document.replace(level));
        self.brush = Brush::Tile(Tile::Wall);
        self.set_dialog(Some(EditorDialog::Tiles));
    }
}
