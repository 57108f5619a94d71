//! The editor's dialogs, and its questions about saving.

use strum::VariantArray;

use super::controls::Command;
use super::fields::{HeaderField, name_field};
use super::tile_dialogs::{tile_palette, tile_sheet};
use super::tools::Brush;
use super::{Editor, EditorDialog};
use crate::{game::kit::prelude::*, library::saving::SaveQuestion};

pub(super) fn open_dialog(editor: &Editor, folders: &GameFolders) -> Option<Element> {
    let question = editor.saving.question().map(|it| saving_dialog(editor, it, folders));
    Some(question.or_else(|| Some(level_dialog(editor, editor.dialog?)))?.width(520.0))
}

fn close(label: String) -> Control {
    text_control(label, Command::Close).key(key(KeyCode::Escape))
}

fn level_dialog(editor: &Editor, which: EditorDialog) -> Element {
    let preview = || row().stretch().height(220.0).with(board(BoardId::Thumbnail(0)));
    match which {
        EditorDialog::Details(_) => details(&editor.document.level().header),
        EditorDialog::TileSheet(_) if let Some((tile, definition)) = editor.sheet_tile() => {
            tile_sheet(&editor.document.level().header, tile, definition)
        }
        EditorDialog::Tiles | EditorDialog::TileSheet(_) => tile_palette(editor),
        EditorDialog::Resize => {
            let edges = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
            let title = t!("editor-resize", size = editor.document.maze().size());
            dialog(title)
                .with(preview())
                .with_all(edges.map(resize_row))
                .with(dialog_buttons([close(t!("editor-done"))]))
        }
        EditorDialog::Generate => {
            let kind = |&kind: &MazeKind| {
                Element::from(text_control(kind.label(), Command::Generate(kind)))
            };
            let kinds = MazeKind::VARIANTS.iter().map(kind).map(|button| button.width(112.0));
            let [undo, _] = undo_redo(editor.document.can_undo(), false);
            let is_muddy = editor.brush.generator_paint() == PaintKind::Mud;
            let other = Brush::Tile(if is_muddy { Tile::Wall } else { Tile::Mud });
            let mud = control(Sprite::Mud, t!("editor-with-mud"), Command::ChooseBrush(other))
                .highlighted(is_muddy);
            dialog(t!("editor-generate"))
                .with(preview())
                .with(row().wrap().gap(6.0).centered().with_all(kinds))
                .with(dialog_buttons([mud, undo, close(t!("editor-done"))]))
        }
    }
}

fn resize_row(edge: Direction) -> Element {
    let name = t!("editor-edge", edge = edge.name());
    let by = |by: i32| {
        let (label, command) = (format!("{by:+}").replace('-', "−"), Command::Resize(edge, by));
        let button =
            Element::from(text_control(&label, command)).button(format!("{name} {label}"), command);
        // The first button would cut ten rows off, or do nothing on a small maze.
        button.width(56.0).height(34.0).when(by == 1, Element::focus_first)
    };
    row().gap(6.0).with(text(&name, 15.0).grow()).with_all([-10, -1, 1, 10].map(by))
}

fn details(header: &LevelHeader) -> Element {
    let field = |field: &HeaderField| {
        let field = field.to_field(header);
        column().gap(3.0).with(text(&field.label, 12.0).muted()).with(text_field(field))
    };
    let mode =
        control(Icon::Flag, t!("editor-mode", mode = header.mode.label()), Command::NextMode);
    dialog(t!("editor-details")).gap(7.0).with_all(HeaderField::VARIANTS.iter().map(field)).with(
        dialog_buttons([
            mode.key(ctrl('m')),
            close(t!("editor-done")).key(key(KeyCode::Enter)).highlighted(true),
        ]),
    )
}

fn saving_dialog(editor: &Editor, question: &SaveQuestion, folders: &GameFolders) -> Element {
    match question {
        SaveQuestion::Name(name) => {
            let folder = shorten(&editor.file.folder(folders).to_string_lossy(), 150);
            let save = text_control(t!("editor-save"), Command::SaveAsTyped)
                .key(key(KeyCode::Enter))
                .highlighted(true);
            dialog(t!("editor-save-as"))
                .with(text_field(name_field(name)))
                .with(text(t!("editor-saved-in", folder = folder), 13.0).muted())
                .with(dialog_buttons([close(t!("cancel")), save]))
        }
        SaveQuestion::Overwrite(path) => {
            let name = shorten(&Location::Disk(path.clone()).file_name(), 80);
            let words = t!("editor-file-differs", name = name);
            let choices = [
                text_control(t!("editor-another-name"), Command::SaveAs).highlighted(true),
                text_control(t!("editor-replace"), Command::Replace),
                close(t!("cancel")),
            ];
            dialog(t!("editor-ask-replace")).with(text(words, 15.0)).with(dialog_buttons(choices))
        }
        SaveQuestion::SaveOrDiscard => {
            let save =
                text_control(t!("editor-save"), Command::Save).key(ctrl('s')).highlighted(true);
            let choices = [
                save,
                text_control(t!("editor-discard"), Command::Discard),
                close(t!("editor-keep-editing")),
            ];
            dialog(t!("editor-ask-save"))
                .with(text(t!("editor-has-changes"), 15.0))
                .with(dialog_buttons(choices))
        }
    }
}
