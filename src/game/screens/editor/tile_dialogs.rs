//! The palette of own tiles, and the sheet on which one is made.

use strum::VariantArray;

use super::controls::Command;
use super::fields::TILE_NAME_FIELD;
use super::own_tiles::{READY_TILES, header_with};
use super::tile_sheet::TraitChange;
use super::{Brush, Editor, EditorDialog, keys};
use crate::game::kit::{prelude::*, ui::TextField};
use crate::maze::{Mover, TileDefinition};
use crate::words::capitalized;

/// The level's tiles, and then the ready ones that it does not have yet.
pub(super) fn tile_palette(editor: &Editor) -> Element {
    let (header, ready) = (&editor.document.level().header, &*READY_TILES);
    let is_new = |&tile: &Tile| {
        header_with(header, ready, tile).is_some_and(|it| header.tiles.definition(it.1).is_none())
    };
    let own = header.tiles.own().map(|(tile, _)| Brush::Tile(tile));
    let brushes: Vec<_> =
        own.chain(ready.own().map(|it| it.0).filter(is_new).map(Brush::Ready)).collect();
    let has_room_for_names = brushes.len() <= 20;
    let swatch = |&brush: &Brush| {
        let (art, name) = brush.look(header);
        let choice = control(art, &name, Command::ChooseOwnTile(brush));
        let label = has_room_for_names.then(|| text(shorten(&name, 15), 10.5).muted().one_line());
        let face = column().centered().gap(2.0).with(picture(art, 42.0)).with_all(label);
        let edge = if editor.brush == brush { UiColour::Accent } else { UiColour::Raised };
        let (width, height) = if has_room_for_names { (90.0, 72.0) } else { (54.0, 54.0) };
        choice
            .blank_button()
            .padding(0.0, 0.0)
            .width(width)
            .height(height)
            .border(edge, 2.5)
            .with(face)
    };
    let change =
        control(Icon::Sliders, t!("editor-change-tile"), Command::OpenTileSheet { is_new: false });
    dialog(keys::TILES.label).with(row().wrap().gap(5.0).with_all(brushes.iter().map(swatch))).with(
        dialog_buttons([
            control(Icon::Plus, t!("editor-make-tile"), Command::OpenTileSheet { is_new: true })
                .key(letter('n')),
            change.key(letter('c')).enabled(editor.brush.is_own()),
            text_control(t!("close"), Command::Close).key(key(KeyCode::Escape)),
        ]),
    )
}

pub(super) fn tile_sheet(header: &LevelHeader, tile: Tile, definition: &TileDefinition) -> Element {
    let (table, traits) = (&header.tiles, definition.traits);
    let switch = |label: String, change, is_on| {
        text_control(label, Command::ChangeTrait(change)).highlighted(is_on)
    };
    let heading = |name: String| {
        row().gap(5.0).with(row().width(74.0).with(text(name, 14.0).muted().one_line()))
    };
    let line = |name: String, controls: Vec<Control>| heading(name).with_all(controls);
    let blocks = |&who: &Mover| {
        switch(capitalized(&who.label()), TraitChange::Blocks(who), traits.blocks.has(who))
    };
    let way = |way: Direction| {
        switch(
            t!("editor-tile-way", way = way.name()),
            TraitChange::OneWay(way),
            traits.is_one_way() && traits.entered_by.has(way),
        )
    };
    let successor = table.successor(tile).map_or_else(
        || t!("editor-tile-nothing"),
        |it| capitalized(&shorten(&table.label(it), 20)),
    );
    let name = TextField {
        id: TILE_NAME_FIELD,
        label: t!("editor-field-name"),
        text: definition.name.clone().unwrap_or_default(),
        is_number: false,
    };
    let about = column()
        .shrink()
        .gap(4.0)
        .with(text(shorten(&table.describe(tile).unwrap_or_default(), 220), 13.0))
        .with(
            text(shorten(&format!("{}: {definition}", definition.key()), 130), 12.0).mono().muted(),
        );
    let art = Brush::Tile(tile).look(header).0;
    dialog(t!("editor-tile-sheet"))
        .gap(9.0)
        .with(row().gap(14.0).min_height(96.0).with(picture(art, 84.0)).with(about))
        .with(heading(t!("editor-field-name")).with(text_field(name).grow()))
        .with(line(t!("editor-tile-blocks"), Mover::VARIANTS.iter().map(blocks).collect()))
        .with(line(t!("editor-tile-one-way"), Direction::ALL.map(way).into()))
        .with(line(
            t!("editor-tile-becomes"),
            vec![switch(successor, TraitChange::NextSuccessor, traits.becomes.is_some())],
        ))
        .with(line(
            t!("editor-tile-portal"),
            vec![switch(t!("editor-tile-pair"), TraitChange::Portal, traits.is_portal)],
        ))
        .with(dialog_buttons([
            control(Icon::TrashBin, t!("editor-delete-tile"), Command::DeleteTile),
            text_control(t!("editor-all-tiles"), Command::Show(EditorDialog::Tiles)),
            text_control(t!("editor-done"), Command::Close)
                .key(key(KeyCode::Escape))
                .key(key(KeyCode::Enter))
                .highlighted(true),
        ]))
}
