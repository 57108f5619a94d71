//! What the editor's buttons and keys do.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Brush, Dialog, Editor, Tool};
use crate::{
    format::{Mistake, share::Shared},
    game::{
        kit::{
            Kit,
            action::{Action, Actions, ScreenCommand, after},
            stack::Top,
            storage::LiveFile,
        },
        screens::open::{Open, Origin, Purpose, Request, Start, Work},
    },
    maze::{
        Direction, Level, Mode,
        edit::{Document, Reorient, resized},
        generate::Kind,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Use(Tool),
    Take(Brush),
    Reorient(Reorient),
    Nudge(Direction),
    Deselect,
    Clear,
    Resize(Direction, i32),
    Generate(Kind),
    NextMode,
    Show(Dialog),
    /// Closes a dialog or a question.
    Close,
    Try(Start),
    New,
    /// Each of these two stops its own work, if that is under way.
    Harder,
    Spare,
    Copy,
    Save,
    SaveAs,
    /// These three go ahead with the open question. The focus stays with a command from one page to
    /// the next, so as one they would let a second Enter replace a file.
    SaveAsTyped,
    Replace,
    Discard,
    LoadFile,
    /// These two are for a mistake in the header.
    MendLine,
    RemoveLine,
    #[cfg(target_family = "wasm")]
    Download,
}

impl ScreenCommand for Command {
    fn deletes(&self) -> bool {
        matches!(self, Self::Replace | Self::Discard | Self::RemoveLine)
    }
}

pub(super) fn apply(
    screen: Top<(Entity, &mut Editor, Option<&mut LiveFile>)>,
    actions: Res<Actions>,
    mut kit: Kit,
) {
    let (screen, mut editor, mut file) = screen.into_inner();
    if let Some(file) = &mut file {
        editor.notice_changes(file, &mut kit);
    }
    for action in actions.iter() {
        match action {
            &Action::Pointer(gesture) => editor.point(gesture),
            Action::Type(id, text) => editor.type_in(*id, text),
            Action::Undo => editor.change(Document::undo),
            Action::Redo => editor.change(Document::redo),
            Action::Share => kit.share(&Shared::Level(editor.proven_level())),
            _ => {}
        }
        if let Some(&command) = action.command() {
            editor.obey(command, screen, file.as_deref_mut(), &mut kit);
        }
    }
    if let Some(level) = editor.generator.poll(&mut kit.notices) {
        editor.change(|document| document.set_maze(level.maze));
    }
    editor.take_pasted(&mut kit);
    if let Some(dropped) = kit.inbox.file.take() {
        kit.commands.trigger(Open::File(Request::new(Some(dropped), Purpose::Edit)));
    }
}

impl Editor {
    /// The level with its proven par, or with the one that it states where the solver cannot say.
    pub(super) fn proven_level(&self) -> Level {
        let mut level = self.document.level().clone();
        level.header.par = self.par().turns();
        level
    }

    fn obey(
        &mut self,
        command: Command,
        screen: Entity,
        file: Option<&mut LiveFile>,
        kit: &mut Kit,
    ) {
        match command {
            Command::Use(tool) => {
                self.change(|_| ());
                (self.tool, self.selection) = (tool, None);
            }
            Command::Take(brush) => {
                self.brush = brush;
                if matches!(self.tool, Tool::Picker | Tool::Select) {
                    self.obey(Command::Use(Tool::Brush), screen, file, kit);
                }
            }
            Command::Reorient(how) => self.reorient(how, &mut kit.notices),
            Command::Nudge(way) => self.nudge(way),
            Command::Deselect => self.selection = None,
            Command::Clear => self.clear_selection(),
            Command::Resize(edge, by) => match resized(self.document.maze(), edge, by) {
                Some(maze) => self.change(|document| document.set_maze(maze)),
                None => kit.notices.say("A maze has from 1 to 4,096 cells a side."),
            },
            Command::Generate(kind) => {
                self.generator.start(kind, self.document.maze().size(), self.brush.paint());
            }
            Command::NextMode => self.edit_header(|it| it.mode = after(Mode::VARIANTS, &it.mode)),
            Command::Show(dialog) => self.show(Some(dialog)),
            Command::Close => {
                self.show(None);
                self.saving.cancel();
            }
            Command::MendLine => self.settle_mistake(Mistake::mend_in),
            Command::RemoveLine => self.settle_mistake(Mistake::remove_from),
            Command::Try(_) | Command::Harder | Command::Spare if self.mistake().is_some() => {
                kit.notices.say("Mend the line in the header first.");
            }
            Command::Try(start) => self.try_out(start, kit),
            Command::New => kit.commands.trigger(Open::Editor(Work::New(self.file.pack()))),
            Command::Harder => self.make_harder(kit),
            Command::Spare => self.find_spares(kit),
            Command::Copy => self.copy(kit),
            Command::Save => self.save(screen, kit),
            Command::SaveAs => self.ask_for_a_name(),
            Command::SaveAsTyped | Command::Replace | Command::Discard => self.confirm(screen, kit),
            Command::LoadFile if let Some(file) = file => self.load(file, kit),
            Command::LoadFile => {}
            #[cfg(target_family = "wasm")]
            Command::Download => {
                let name = format!("{}.maze", self.suggested_name());
                crate::game::kit::web::download(&name, self.text().as_bytes());
            }
        }
    }

    fn try_out(&mut self, start: Start, kit: &mut Kit) {
        self.change(|_| ());
        let level = self.proven_level();
        if level.maze.hostages.is_empty() {
            return kit.notices.say("Place a hostage first.");
        }
        kit.commands.trigger(Open::Level { level, file: None, origin: Origin::Trial, start });
    }
}
