//! A level's own tiles in the editor: taking a ready one, changing one, and moving them about.

use super::{Brush, Editor, EditorDialog};
use crate::game::kit::prelude::*;
use crate::maze::edit::{CopiedRegion, MirrorOrRotate};
use crate::maze::{DirectionSet, Mover, TileDefinition, TileTable, ready_tiles};

/// A change that the sheet makes to a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TraitChange {
    Blocks(Mover),
    OneWay(Direction),
    NextSuccessor,
    Portal,
}

/// A header that has a tile of `source`, in a mode where it works, and which tile that is there.
pub(super) fn header_with(
    header: &LevelHeader,
    source: &TileTable,
    tile: Tile,
) -> Option<(LevelHeader, Tile)> {
    let mut header = header.clone();
    let adopted = header.tiles.adopt(source, tile).ok()?;
    if matches!(adopted, Tile::Own(_)) && !header.mode.has_own_tiles() {
        header.mode = GameMode::Escort;
    }
    Some((header, adopted))
}

/// As [`header_with`], on a document. A tile that the level has no room for becomes floor.
pub(super) fn adopt(document: &mut LevelDocument, source: &TileTable, tile: Tile) -> Tile {
    let Some((header, adopted)) = header_with(&document.level().header, source, tile) else {
        return Tile::Floor;
    };
    document.set_header(header);
    adopted
}

/// Makes a copy's own tiles, which are those of `source`, the document's.
pub(super) fn adopt_all(
    document: &mut LevelDocument,
    source: &TileTable,
    patch: &mut CopiedRegion,
) {
    patch.replace_own_tiles(|tile| adopt(document, source, tile));
}

/// Turns a copy's one-way tiles as the copy itself was turned.
pub(super) fn turn_arrows(
    document: &mut LevelDocument,
    how: MirrorOrRotate,
    patch: &mut CopiedRegion,
) {
    let mut turned = document.level().header.tiles.clone();
    turned.change_each(|tile| {
        tile.traits.entered_by =
            tile.traits.entered_by.iter().map(|way| how.direction(way)).collect()
    });
    patch.replace_own_tiles(|tile| {
        // By way of the ready tiles, so that an arrow that now points down gets its usual letter.
        let mut ready = ready_tiles();
        match ready.adopt(&turned, tile).ok().filter(|_| turned.traits(tile).becomes.is_none()) {
            Some(tile) => adopt(document, &ready, tile),
            None => adopt(document, &turned, tile),
        }
    });
}

/// The level without the tiles that were only tried: a ready one, or a portal, that no cell has.
pub(super) fn without_leftovers(level: &Level) -> Level {
    let (mut level, ready) = (level.clone(), ready_tiles());
    let table = &mut level.header.tiles;
    let used = table.used_in(&level.maze.tiles);
    let is_ready = |own: &TileDefinition| {
        ready.own().any(|(_, it)| (it.traits, &it.name) == (own.traits, &own.name))
    };
    let is_successor = |tile| table.own().any(|(other, _)| table.successor(other) == Some(tile));
    let kept = table.own().filter(|&(tile, own)| {
        used.contains(&tile) || is_successor(tile) || !own.traits.is_portal && !is_ready(own)
    });
    let kept: Vec<_> = kept.map(|(tile, _)| tile).collect();
    table.keep_only(&kept, &mut level.maze.tiles);
    level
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
            Brush::Ready(tile) if !is_new => source.adopt(&ready_tiles(), tile).ok(),
            Brush::Tile(tile @ Tile::Own(_)) if !is_new => Some(tile),
            _ => source.define(TileDefinition::plain(source.free_symbol('*'))).ok(),
        };
        let Some((header, tile)) = chosen.and_then(|tile| header_with(header, &source, tile))
        else {
            return notices
                .say(format!("A level has at most {} tiles of its own.", TileTable::MAX_OWN));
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
                it.traits.becomes.map(|next| if deleted.has_symbol(next) { '.' } else { next })
        });
        let kept: Vec<_> =
            table.own().map(|(other, _)| other).filter(|&other| other != tile).collect();
        table.keep_only(&kept, &mut level.maze.tiles);
        self.edit(|document| document.replace(level));
        self.brush = Brush::Tile(Tile::Wall);
        self.set_dialog(Some(EditorDialog::Tiles));
    }
}
