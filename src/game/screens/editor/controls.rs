//! What the editor's buttons and keys do.

use strum::VariantArray;

use super::fields::TILE_NAME_FIELD;
use super::own_tiles::{as_sentence, without_leftovers};
use super::tile_sheet::TraitChange;
use super::{Brush, Editor, EditorDialog, EditorTool};
use crate::format::HeaderMistake;
use crate::game::kit::prelude::*;
use crate::game::screens::open::{
    EditorSource, LevelSource, LevelStart, OpenFileRequest, OpenIntent, OpenScreen,
};
use crate::maze::edit::{MirrorOrRotate, resized};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    ChooseTool(EditorTool),
    ChooseBrush(Brush),
    /// Takes a brush from the palette of own tiles, which then closes.
    ChooseOwnTile(Brush),
    OpenTileSheet {
        is_new: bool,
    },
    ChangeTrait(TraitChange),
    DeleteTile,
    WatchNearestMiss,
    Reorient(MirrorOrRotate),
    Nudge(Direction),
    Deselect,
    Clear,
    Resize(Direction, i32),
    Generate(MazeKind),
    NextMode,
    Show(EditorDialog),
    /// Closes a dialog or a question.
    Close,
    TestPlay(LevelStart),
    New,
    /// Each of these two starts its search, or stops it if it is running.
    Harder,
    Spare,
    Copy,
    Save,
    SaveAs,
    /// These three confirm the open question. They are separate commands because the focus follows
    /// a command from dialog to dialog: with only one, a second Enter would replace a file.
    SaveAsTyped,
    Replace,
    Discard,
    LoadFile,
    /// These two are for a mistake in the header.
    FixLine,
    RemoveLine,
    #[cfg(target_family = "wasm")]
    Download,
}

impl ScreenCommand for Command {
    fn deletes(&self) -> bool {
        matches!(self, Self::Replace | Self::Discard | Self::RemoveLine | Self::DeleteTile)
    }
}

pub(super) fn apply(
    screen: TopScreen<(Entity, &mut Editor, Option<&mut WatchedFile>)>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let (screen, mut editor, mut file) = screen.into_inner();
    if let Some(file) = &mut file {
        editor.reload_if_changed(file, &mut kit);
    }
    for action in actions.iter() {
        match action {
            &Action::Pointer(gesture) => editor.handle_pointer(gesture),
            Action::SetFieldText(TILE_NAME_FIELD, text) => editor.rename_tile(text),
            Action::SetFieldText(id, text) => editor.set_field(*id, text),
            Action::Undo => editor.edit(LevelDocument::undo),
            Action::Redo => editor.edit(LevelDocument::redo),
            Action::Share => kit.share(&SharedContent::Level(editor.proven_level())),
            _ => {}
        }
        if let Some(&command) = action.command() {
            editor.run_command(command, screen, file.as_deref_mut(), &mut kit);
        }
    }
    if let Some(level) = editor.generator.poll(&mut kit.notices) {
        editor.edit(|document| document.set_maze(level.maze));
    }
    editor.paste_cells_or_level(&mut kit);
    if let Some(dropped) = kit.inbox.file.take() {
        kit.commands
            .trigger(OpenScreen::File(OpenFileRequest::new(Some(dropped), OpenIntent::Edit)));
    }
}

impl Editor {
    /// The level with its proven par. If the solver has no answer, the par in the header stays.
    pub(super) fn proven_level(&self) -> Level {
        let mut level = without_leftovers(self.document.level());
        level.header.par = self.par().turns();
        level
    }

    fn run_command(
        &mut self,
        command: Command,
        screen: Entity,
        file: Option<&mut WatchedFile>,
        kit: &mut KitServices,
    ) {
        match command {
            Command::ChooseTool(tool) => {
                self.end_open_edit();
                (self.tool, self.selection) = (tool, None);
            }
            Command::ChooseBrush(brush) => {
                self.brush = brush;
                if matches!(self.tool, EditorTool::Picker | EditorTool::Select) {
                    self.run_command(Command::ChooseTool(EditorTool::Brush), screen, file, kit);
                }
            }
            Command::ChooseOwnTile(brush) => {
                self.set_dialog(None);
                self.run_command(Command::ChooseBrush(brush), screen, file, kit);
            }
            Command::OpenTileSheet { is_new } => self.open_tile_sheet(is_new, &mut kit.notices),
            Command::ChangeTrait(change) => self.change_trait(change),
            Command::DeleteTile => self.delete_tile(),
            Command::WatchNearestMiss => {
                let (level, origin) = (self.proven_level(), LevelSource::EditorTest);
                let moves = self
                    .checker
                    .nearest_miss
                    .as_ref()
                    .map(|it| it.moves.clone())
                    .unwrap_or_default();
                kit.commands.trigger(OpenScreen::Replay { level, moves, origin });
            }
            Command::Reorient(how) => self.reorient(how, &mut kit.notices),
            Command::Nudge(way) => self.nudge(way),
            Command::Deselect => self.selection = None,
            Command::Clear => self.clear_selection(),
            Command::Resize(edge, by) => match resized(self.document.maze(), edge, by) {
                Some(maze) => self.edit(|document| document.set_maze(maze)),
                None => kit.notices.say(t!("editor-size-limit")),
            },
            Command::Generate(kind) => {
                let size = self.document.maze().size();
                self.generator.start(kind, size, self.brush.generator_paint());
            }
            Command::NextMode => {
                self.edit_header(|it| it.mode = next_in_cycle(GameMode::VARIANTS, &it.mode));
            }
            Command::Show(dialog) => self.set_dialog(Some(dialog)),
            Command::Close => {
                self.set_dialog(None);
                self.saving.cancel();
            }
            Command::FixLine => self.resolve_mistake(HeaderMistake::fix_in),
            Command::RemoveLine => self.resolve_mistake(HeaderMistake::remove_from),
            Command::TestPlay(_) | Command::Harder | Command::Spare if self.mistake().is_some() => {
                kit.notices.say(t!("editor-mend-header"));
            }
            Command::TestPlay(_) | Command::Harder | Command::Spare
                if let Some(mistake) = &self.checker.tile_mistake =>
            {
                kit.notices.say(as_sentence(mistake));
            }
            Command::TestPlay(start) => self.test_play(start, kit),
            Command::New => {
                kit.commands.trigger(OpenScreen::Editor(EditorSource::New(self.file.pack())));
            }
            Command::Harder => self.toggle_harder_search(kit),
            Command::Spare => self.toggle_spare_search(kit),
            Command::Copy => self.copy(kit),
            Command::Save => self.save(screen, kit),
            Command::SaveAs => self.ask_for_name(),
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

    fn test_play(&mut self, start: LevelStart, kit: &mut KitServices) {
        self.end_open_edit();
        let level = self.proven_level();
        if level.maze.hostages.is_empty() {
            return kit.notices.say(t!("editor-hostage-first"));
        }
        kit.commands.trigger(OpenScreen::Level {
            level,
            file: None,
            origin: LevelSource::EditorTest,
            start,
        });
    }
}
