//! The level editor: tools, a live verdict, and saving that loses nothing.

mod advice;
mod bookmark;
mod clipboard;
mod controls;
mod dialogs;
mod draft;
mod draft_file;
mod edited_file;
mod error;
mod fields;
mod keys;
mod mistakes;
mod owed_par;
mod saving;
mod tools;
mod verdict;
mod view;

use advice::Advice;
use bevy::prelude::*;
use draft::Draft;
use edited_file::{EditedFile, follow, follow_as};
use fields::HeaderField;
use tools::{Brush, Drag, Tool};
use verdict::Checker;

use super::open::{Open, Work};
use crate::{
    files,
    game::kit::{Kit, Phase, board::DirtyCells, jobs::Generator, stack::Exit, storage::LiveFile},
    library::{GameFolders, Location, saving::Saving},
    maze::{
        Cell, Grid, Header, Level, Maze, Size, Tile,
        edit::{Document, Patch, Region},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keys::plugin)
        .add_observer(bookmark::mark)
        .add_observer(bookmark::resume)
        .add_observer(open)
        .add_observer(saving::may_leave)
        .add_systems(Update, controls::apply.in_set(Phase::Apply))
        .add_systems(Update, (advice::advance, verdict::keep_current).chain().in_set(Phase::Replan))
        .add_systems(Update, (owed_par::settle, draft::keep).in_set(Phase::Advance))
        .add_systems(Update, view::show.in_set(Phase::Show))
        .add_systems(PostUpdate, view::paint.in_set(Phase::Paint));
}

/// A dialog about the level. Those about its file are [`Saving`]'s questions.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialog {
    /// With the field that was last typed in.
    Details(HeaderField),
    Resize,
    Generate,
}

#[derive(Component)]
pub(crate) struct Editor {
    pub document: Document,
    tool: Tool,
    brush: Brush,
    drag: Option<Drag>,
    selection: Option<Region>,
    /// The piece that was last copied, and its text, which may not read as a maze.
    copied: Option<(String, Patch)>,
    hover: Option<Cell>,
    dialog: Option<Dialog>,
    generator: Generator,
    checker: Checker,
    advice: Option<Advice>,
    file: EditedFile,
    saving: Saving<Exit>,
    draft: Draft,
    dirty: DirtyCells,
}

fn open(open: On<Open>, editors: Query<&Editor>, mut kit: Kit) {
    let Open::Editor(work) = &*open else { return };
    let in_use: Vec<_> = editors.iter().map(|editor| &editor.draft).collect();
    let mut found = None;
    let (file, saved) = match work {
        Work::File(file, level) => (Some(file.clone()), level.clone()),
        Work::Shown(level, file) => {
            let (file, saved) = read(file.as_ref().map(follow_as), &mut kit);
            (file, saved.or_else(|| Some(level.clone())))
        }
        Work::New(_) => (None, None),
        Work::Newest => {
            found = Draft::find(&kit.folders, &in_use, |_| true);
            let path = found.as_ref().and_then(|found| found.file.clone());
            read(path.map(Location::Disk).map(follow), &mut kit)
        }
    };
    let mut editor = Editor::new(saved.unwrap_or_else(blank), file.as_ref(), &kit.folders);
    if let Work::New(folder) = work {
        editor.file.home.clone_from(folder);
    }
    if let Work::Shown(level, _) = work {
        editor.change(|document| document.replace(level.clone()));
    }
    let own_draft = |path| Draft::find(&kit.folders, &in_use, |other| other == Some(path));
    if let Some(found) = found.or_else(|| editor.file.path().and_then(own_draft)) {
        editor.recover(found);
        kit.notices
            .say("Your unsaved work is recovered. Undo goes back to what was there before it.");
    }
    kit.push(editor, file);
}

fn read(file: Option<LiveFile>, kit: &mut Kit) -> (Option<LiveFile>, Option<Level>) {
    let Some(mut file) = file else { return (None, None) };
    let level = file.read_maze(&mut kit.notices);
    // A file that was never saved is no error.
    file.error.take_if(|_| file.location.on_disk().is_some_and(|path| !files::exists(path)));
    (Some(file), level)
}

fn blank() -> Level {
    let size = Size::new(9, 13);
    let mut tiles = Grid::filled(size, Tile::Floor);
    Region::whole(size).outline().into_iter().for_each(|cell| tiles[cell] = Tile::Wall);
    let (player, rescuer) = (Cell::new(6, 2), Cell::new(4, 2));
    Maze { tiles, player, rescuer, hostages: vec![Cell::new(4, 10)] }.into()
}

impl Editor {
    fn new(level: Level, file: Option<&LiveFile>, folders: &GameFolders) -> Self {
        let document = Document::new(level);
        Self {
            saving: Saving::Clean { saved: document.version() },
            document,
            tool: Tool::Brush,
            brush: Brush::Tile(Tile::Wall),
            drag: None,
            selection: None,
            copied: None,
            hover: None,
            dialog: None,
            generator: default(),
            checker: default(),
            advice: None,
            file: file.map(EditedFile::of).unwrap_or_default(),
            draft: Draft::new(folders),
            dirty: default(),
        }
    }

    pub(crate) fn is_dirty(&self) -> bool {
        self.saving.is_dirty()
    }

    /// Changes the level as one edit, ending whatever the pointer or the typing was doing.
    fn change(&mut self, change: impl FnOnce(&mut Document)) {
        self.drag = None;
        self.document.commit();
        change(&mut self.document);
        self.document.commit();
        self.note_edits();
        let size = self.document.maze().size();
        self.selection.take_if(|it| Region::fitted(it.corner.into(), it.size, size) != Some(*it));
    }

    fn edit_header(&mut self, change: impl FnOnce(&mut Header)) {
        let mut header = self.document.level().header.clone();
        change(&mut header);
        self.change(|document| document.set_header(header));
    }

    fn end_open_edit(&mut self) {
        self.change(|_| {});
    }

    fn note_edits(&mut self) {
        self.saving.follow(self.document.version());
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        self.change(|_| ());
        self.dialog = dialog;
    }
}
