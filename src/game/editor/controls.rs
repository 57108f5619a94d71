//! What the editor's buttons and keys do.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Brush, Editor, Exit, Sheet, Tool};
use crate::{
    format::share::Shared,
    game::{
        action::{Action, Actions},
        clock::fresh_seed,
        job::Job,
        open::Origin,
        puzzle::Play,
        screen::{Shell, Top, after},
        storage::Live,
    },
    maze::{
        Direction, Level, Mode,
        edit::{Document, Reorient, resized},
        generate::{Kind, generate},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Use(Tool),
    Take(Brush),
    Reorient(Reorient),
    Nudge(Direction),
    Deselect,
    Clear,
    Resize(Direction, i32),
    Generate(Kind),
    NextMode,
    Show(Option<Sheet>),
    Type(String),
    Erase,
    Try,
    Watch,
    Copy,
    Save,
    SaveAs,
    SaveAsTyped,
    /// Goes ahead with what the dialog warns of.
    Confirm,
    TakeFile,
    Leave,
    #[cfg(target_family = "wasm")]
    Download,
    #[cfg(target_family = "wasm")]
    Ask,
}

pub(super) fn apply(
    screen: Top<(Entity, &mut Editor, Option<&mut Live>)>,
    actions: Res<Actions>,
    mut shell: Shell,
) {
    let (screen, mut editor, mut live) = screen.into_inner();
    if let Some(live) = &mut live {
        editor.notice_changes(live, &mut shell);
    }
    for action in actions.iter() {
        match (action, &mut live) {
            (Action::Editor(Command::TakeFile), Some(live)) => editor.take_file(live, &mut shell),
            (Action::Editor(command), _) => editor.obey(command, screen, &mut shell),
            (&Action::Pointer(gesture), _) => editor.point(gesture),
            (Action::Undo, _) => editor.change(Document::undo),
            (Action::Redo, _) => editor.change(Document::redo),
            (Action::Share, _) => shell.share(&Shared::Level(editor.proven_level())),
            _ => {}
        }
    }
    match editor.generating.as_ref().and_then(Job::poll) {
        Some(Ok(maze)) => editor.change(|document| document.set_maze(maze)),
        Some(Err(why)) => shell.notices.warn(why),
        None => {}
    }
}

impl Editor {
    /// The level with the par that is proven for it, or none.
    pub(super) fn proven_level(&self) -> Level {
        let mut level = self.document.level().clone();
        level.header.par = self.proven_par();
        level
    }

    fn obey(&mut self, command: &Command, screen: Entity, shell: &mut Shell) {
        match *command {
            Command::Use(tool) => {
                self.change(|_| ());
                (self.tool, self.selection) = (tool, None);
            }
            Command::Take(brush) => {
                self.brush = brush;
                if matches!(self.tool, Tool::Picker | Tool::Select) {
                    self.obey(&Command::Use(Tool::Brush), screen, shell);
                }
            }
            Command::Reorient(how) => {
                if !self.reorient(how) {
                    shell.notices.say("The selection would not fit once turned.");
                }
            }
            Command::Nudge(way) => self.nudge(way),
            Command::Deselect => self.selection = None,
            Command::Clear => self.clear_selection(),
            Command::Resize(edge, by) => match resized(self.document.maze(), edge, by) {
                Some(maze) => self.change(|document| document.set_maze(maze)),
                None => shell.notices.say("A maze has from 1 to 4,096 cells a side."),
            },
            Command::Generate(kind) => {
                let size = self.document.maze().size();
                self.generating =
                    Some(Job::sized(size.area(), move || generate(kind, size, fresh_seed())));
            }
            Command::NextMode => self.change(|document| {
                let mut header = document.level().header.clone();
                header.mode = after(Mode::VARIANTS, &header.mode);
                document.set_header(header);
            }),
            Command::Show(ref sheet) => {
                self.leaving = self.leaving.filter(|_| sheet.is_some());
                self.show(sheet.clone());
            }
            Command::Type(ref words) => _ = self.type_in(words),
            Command::Erase => _ = self.retype(|value| _ = value.pop()),
            Command::Try | Command::Watch => self.try_out(*command == Command::Watch, shell),
            Command::Copy => {
                shell.exchange.to_copy = Some(self.text());
                shell.notices.say("The maze is copied as text.");
            }
            Command::Save => self.save(screen, shell),
            Command::SaveAs => self.show(Some(Sheet::SaveAs(self.suggested_name()))),
            Command::SaveAsTyped | Command::Confirm => match self.sheet.clone() {
                Some(Sheet::SaveAs(name)) => self.save_as(&name, screen, shell),
                Some(Sheet::Overwrite(file)) => self.write(&file, screen, shell),
                Some(Sheet::Unsaved) => self.leave(self.leaving.unwrap_or(Exit::Back), shell),
                _ => self.show(None),
            },
            Command::Leave => {
                if self.may_leave(Exit::Back, &shell.folders) {
                    self.leave(Exit::Back, shell);
                }
            }
            Command::TakeFile => {}
            #[cfg(target_family = "wasm")]
            Command::Ask => self.ask(),
            #[cfg(target_family = "wasm")]
            Command::Download => {
                crate::game::web::download(&format!("{}.maze", self.suggested_name()), &self.text())
            }
        }
    }

    fn try_out(&mut self, watch: bool, shell: &mut Shell) {
        self.change(|_| ());
        let level = self.proven_level();
        if level.maze.hostages.is_empty() {
            return shell.notices.say("Place a hostage first.");
        }
        if self.is_dirty() {
            _ = self.write_draft(&shell.folders);
        }
        if watch && level.header.mode.has_turns() {
            let play = Play::new(&level).solving(shell);
            shell.push((play, Origin::Trial));
        } else {
            shell.start(level, Origin::Trial);
        }
    }
}
