//! The editor's dialogs, and its questions about saving.

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    Editor, EditorDialog,
    controls::Command,
    fields::{HeaderField, name_field},
    tools::Brush,
};
use crate::{
    game::kit::{
        board::BoardId,
        keys::{ctrl, key},
        ui::*,
    },
    library::{GameFolders, Location, saving::Question},
    maze::{Direction, Header, Tile, edit::Paint, generate::Kind},
    theme::Sprite,
};

pub(super) fn open_dialog(editor: &Editor, folders: &GameFolders) -> Option<El> {
    let question = editor.saving.question().map(|it| saving_dialog(editor, it, folders));
    Some(question.or_else(|| Some(level_dialog(editor, editor.dialog?)))?.width(520.0))
}

fn close(label: &str) -> Control {
    choice(label, Command::Close).key(key(KeyCode::Escape))
}

fn level_dialog(editor: &Editor, which: EditorDialog) -> El {
    let preview = || row().stretch().height(220.0).with(board(BoardId::Picture(0)));
    match which {
        EditorDialog::Details(_) => details(&editor.document.level().header),
        EditorDialog::Resize => {
            let edges = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
            let title = format!("Resize: {}", editor.document.maze().size());
            dialog(&title).with(preview()).all(edges.map(resize_row)).with(answers([close("Done")]))
        }
        EditorDialog::Generate => {
            let kind = |&kind: &Kind| El::from(choice(kind.to_string(), Command::Generate(kind)));
            let kinds = Kind::VARIANTS.iter().map(kind).map(|button| button.width(112.0));
            let [undo, _] = undo_redo(editor.document.can_undo(), false);
            let is_muddy = editor.brush.generator_paint() == Paint::Mud;
            let other = Brush::Tile(if is_muddy { Tile::Wall } else { Tile::Mud });
            let mud = control(Sprite::Mud, "With mud", Command::ChooseBrush(other)).lit(is_muddy);
            dialog("Start from a generator")
                .with(preview())
                .with(row().wrap().gap(6.0).centered().all(kinds))
                .with(answers([mud, undo, close("Done")]))
        }
    }
}

fn resize_row(edge: Direction) -> El {
    let name = ["Right edge", "Bottom edge", "Left edge", "Top edge"][edge as usize];
    let by = |by: i32| {
        let (label, command) = (format!("{by:+}").replace('-', "−"), Command::Resize(edge, by));
        let button = El::from(choice(&label, command)).button(format!("{name} {label}"), command);
        // The first button would cut ten rows off, or do nothing on a small maze.
        button.width(56.0).height(34.0).when(by == 1, El::first)
    };
    row().gap(6.0).with(text(name, 15.0).grow()).all([-10, -1, 1, 10].map(by))
}

fn details(header: &Header) -> El {
    let field = |field: &HeaderField| {
        let field = field.to_field(header);
        column().gap(3.0).with(text(field.label, 12.0).muted()).with(text_field(field))
    };
    let mode = control(Icon::Flag, format!("Mode: {}", header.mode), Command::NextMode);
    dialog("Details")
        .gap(7.0)
        .all(HeaderField::VARIANTS.iter().map(field))
        .with(answers([mode.key(ctrl('m')), close("Done").key(key(KeyCode::Enter)).lit(true)]))
}

fn saving_dialog(editor: &Editor, question: &Question, folders: &GameFolders) -> El {
    match question {
        Question::Name(name) => {
            let folder = shorten(&editor.file.folder(folders).to_string_lossy(), 150);
            let save = choice("Save", Command::SaveAsTyped).key(key(KeyCode::Enter)).lit(true);
            dialog("Save as")
                .with(text_field(name_field(name)))
                .with(text(format!("It is saved as a .maze file in {folder}"), 13.0).muted())
                .with(answers([close("Cancel"), save]))
        }
        Question::Overwrite(path) => {
            let name = shorten(&Location::Disk(path.clone()).file_name(), 80);
            let words = format!("{name} on disk holds something other than what you are editing.");
            let choices = [
                choice("Use another name", Command::SaveAs).lit(true),
                choice("Replace it", Command::Replace),
                close("Cancel"),
            ];
            dialog("Replace the file?").with(text(words, 15.0)).with(answers(choices))
        }
        Question::SaveOrDiscard => {
            let save = choice("Save", Command::Save).key(ctrl('s')).lit(true);
            let choices = [save, choice("Discard", Command::Discard), close("Keep editing")];
            dialog("Save your changes?")
                .with(text("This level has unsaved changes.", 15.0))
                .with(answers(choices))
        }
    }
}
