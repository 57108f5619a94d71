//! The editor's dialogs.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Command, Editor, Field, Sheet, view::button};
use crate::{
    game::{
        action::Action,
        board::BoardId,
        input::{ctrl, key},
        screen::after,
        storage::{Folders, Place},
        ui::*,
    },
    maze::{Direction, generate::Kind},
};

fn answer(label: &str, command: Command) -> Control {
    choice(label, Action::Editor(command))
}

fn close(label: &str) -> Control {
    answer(label, Command::Show(None)).key(key(KeyCode::Escape))
}

fn answers(controls: impl IntoIterator<Item = Control>) -> El {
    row().wrap().gap(8.0).node(|node| node.justify_content = JustifyContent::End).all(controls)
}

pub(super) fn sheet(editor: &Editor, sheet: &Sheet, folders: &Folders, tall: bool) -> El {
    let preview = || row().stretch().height(220.0).with(board(BoardId::Picture(0)));
    let dialog = match sheet {
        Sheet::Details(field) => details(editor, *field, tall),
        Sheet::Resize => {
            let edges = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
            let title = format!("Resize: {}", editor.document.maze().size());
            dialog(&title).with(preview()).all(edges.map(resizer)).with(answers([close("Done")]))
        }
        Sheet::Generate => {
            let kinds = Kind::VARIANTS
                .iter()
                .map(|&kind| El::from(answer(kind.into(), Command::Generate(kind))).width(112.0));
            let [undo, _] = undo_redo(editor.document.can_undo(), false);
            let kinds = row().wrap().gap(6.0).centered().all(kinds);
            dialog("Start from a generator")
                .with(preview())
                .with(kinds)
                .with(answers([undo, close("Done")]))
        }
        Sheet::SaveAs(name) => {
            let folder = editor.folder(folders);
            let place = format!(
                "It is saved as a .maze file in {}",
                shorten(&folder.to_string_lossy(), 150)
            );
            let save = answer("Save", Command::SaveAsTyped).key(key(KeyCode::Enter)).lit(true);
            dialog("Save as")
                .with(input(name, true, tall))
                .with(text(place, 13.0).muted())
                .with(answers([close("Cancel"), save]))
        }
        Sheet::Overwrite(file) => {
            let name = shorten(&Place::Disk(file.clone()).file_name(), 80);
            let words = format!("{name} on disk holds something other than what you are editing.");
            let choices = [
                answer("Use another name", Command::SaveAs).lit(true),
                answer("Replace it", Command::Confirm),
                close("Cancel"),
            ];
            dialog("Replace the file?").with(text(words, 15.0)).with(answers(choices))
        }
        Sheet::Unsaved => {
            let save = answer("Save", Command::Save).key(ctrl('s')).lit(true);
            let choices = [save, answer("Discard", Command::Confirm), close("Keep editing")];
            dialog("Save your changes?")
                .with(text("This level has unsaved changes.", 15.0))
                .with(answers(choices))
        }
    };
    dialog.width(520.0)
}

fn resizer(edge: Direction) -> El {
    let name = ["Right edge", "Bottom edge", "Left edge", "Top edge"][edge as usize];
    let by = |by: i32| {
        El::from(answer(&format!("{by:+}").replace('-', "−"), Command::Resize(edge, by)))
            .width(56.0)
            .height(34.0)
    };
    row().gap(6.0).with(text(name, 15.0).grow()).all([-10, -1, 1, 10].map(by))
}

fn details(editor: &Editor, active: Field, tall: bool) -> El {
    let go_to = |field| Action::Editor(Command::Show(Some(Sheet::Details(field))));
    let field = |field: Field| {
        let input = input(&field.get(&editor.document.level().header), field == active, tall);
        column()
            .gap(3.0)
            .with(text(field.name(), 12.0).muted())
            .with(input.when(field != active, |input| input.role(Role::Button(go_to(field)))))
    };
    let mut backwards = Field::ALL;
    backwards.reverse();
    let mode = editor.document.level().header.mode;
    let mode = button(Icon::Flag, &format!("Mode: {mode}"), Command::NextMode).key(ctrl('m'));
    dialog("Details")
        .gap(9.0)
        .all(Field::ALL.map(field))
        .with(answers([mode, close("Done").key(key(KeyCode::Enter)).lit(true)]))
        .bind([KeyCode::Tab, KeyCode::ArrowDown].map(key), &go_to(after(&Field::ALL, &active)))
        .bind(
            [key(KeyCode::Tab).shifted(), key(KeyCode::ArrowUp)],
            &go_to(after(&backwards, &active)),
        )
}

/// A field shows the end of its text, where typing goes.
fn input(value: &str, active: bool, tall: bool) -> El {
    let hidden = value.chars().count().saturating_sub(if tall { 36 } else { 52 });
    let shown: String =
        (hidden > 0).then_some('…').into_iter().chain(value.chars().skip(hidden)).collect();
    let caret = active.then(|| row().width(2.0).height(20.0).fill(Ink::Accent));
    let field = row().height(36.0).padding(10.0, 0.0).round(8.0).clip().fill(Ink::Background);
    let field = field.edge(if active { Ink::Accent } else { Ink::Raised }, 1.5);
    let field = field.with(text(shown, 14.0).mono().one_line()).all(caret);
    // A canvas cannot bring up a phone's keyboard, so a tap on the field has the page ask.
    #[cfg(target_family = "wasm")]
    let field = field.role(Role::Button(Action::Editor(Command::Ask)));
    field.bind([key(KeyCode::Backspace)], &Action::Editor(Command::Erase))
}
