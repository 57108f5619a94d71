//! The level editor: tools, a live verdict, and saving that loses nothing.
//!
//! Every change goes through one document, so that it can be undone. The verdict and the draft are
//! not told of changes: in each frame they check whether the document has moved on.

mod bookmark;
mod clipboard;
mod controls;
mod design_help;
mod dialogs;
mod draft;
mod draft_file;
mod edited_file;
mod error;
mod fields;
mod keys;
mod mistakes;
mod own_tiles;
mod pending_par;
mod saving;
mod tile_dialogs;
mod tile_sheet;
mod tools;
mod verdict;
mod view;

use design_help::DesignHelp;
use draft::EditorDraft;
use edited_file::{EditedFile, follow_file, follow_same_file};
use fields::HeaderField;
use tools::{Brush, EditorTool, PointerDrag};
use verdict::LevelChecker;

use super::open::{EditorSource, OpenScreen};
use crate::files;
use crate::game::kit::{jobs::MazeGeneratorJob, prelude::*};
use crate::library::saving::EditorSaveState;
use crate::maze::{Grid, Maze, TileTable, edit::CopiedRegion};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keys::plugin)
        .add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_observer(saving::may_leave)
        .add_systems(Update, controls::apply.in_set(FramePhase::Apply))
        .add_systems(
            Update,
            (design_help::advance, verdict::update).chain().in_set(FramePhase::Replan),
        )
        .add_systems(
            Update,
            (pending_par::write_when_proven, draft::update).in_set(FramePhase::Advance),
        )
        .add_systems(Update, view::show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, view::paint.in_set(FramePhase::Paint));
}

/// A dialog about the level. The dialogs about its file are [`EditorSaveState`]'s questions.
#[derive(Clone, Copy, Debug, PartialEq)]
enum EditorDialog {
    /// With the field that was last typed in.
    Details(HeaderField),
    Resize,
    Generate,
    /// The palette of own tiles.
    Tiles,
    TileSheet(Tile),
}

#[derive(Component)]
pub(crate) struct Editor {
    pub document: LevelDocument,
    tool: EditorTool,
    brush: Brush,
    drag: Option<PointerDrag>,
    selection: Option<CellRect>,
    /// The piece that was last copied, with the table of its tiles, and its text, which may not read
    /// as a maze.
    copied: Option<(String, CopiedRegion, TileTable)>,
    hover: Option<Cell>,
    dialog: Option<EditorDialog>,
    generator: MazeGeneratorJob,
    checker: LevelChecker,
    design_help: Option<DesignHelp>,
    file: EditedFile,
    saving: EditorSaveState<ExitRequest>,
    draft: EditorDraft,
    dirty: DirtyCells,
}

fn open(open: On<OpenScreen>, editors: Query<&Editor>, mut kit: KitServices) {
    let OpenScreen::Editor(work) = &*open else { return };
    let in_use: Vec<_> = editors.iter().map(|editor| &editor.draft).collect();
    let mut found = None;
    let (file, saved) = match work {
        EditorSource::File(file, level) => (Some(file.clone()), level.clone()),
        EditorSource::ShownLevel(level, file) => {
            let (file, saved) = read(file.as_ref().map(follow_same_file), &mut kit);
            (file, saved.or_else(|| Some(level.clone())))
        }
        EditorSource::New(_) => (None, None),
        EditorSource::NewestDraft => {
            found = EditorDraft::find(&kit.folders, &in_use, |_| true);
            let path = found.as_ref().and_then(|found| found.file.clone());
            read(path.map(Location::Disk).map(follow_file), &mut kit)
        }
    };
    let mut editor = Editor::new(saved.unwrap_or_else(blank), file.as_ref(), &kit.folders);
    if let EditorSource::New(folder) = work {
        editor.file.target_pack.clone_from(folder);
    }
    if let EditorSource::ShownLevel(level, _) = work {
        editor.edit(|document| document.replace(level.clone()));
    }
    let own_draft = |path| EditorDraft::find(&kit.folders, &in_use, |other| other == Some(path));
    if let Some(found) = found.or_else(|| editor.file.path().and_then(own_draft)) {
        editor.recover(found);
        kit.notices.say(t!("editor-recovered"));
    }
    kit.push(editor, file);
}

/// Reads a file, if there is one. Returns the file, and its level if it could be read.
fn read(file: Option<WatchedFile>, kit: &mut KitServices) -> (Option<WatchedFile>, Option<Level>) {
    let Some(mut file) = file else { return (None, None) };
    let level = file.read_maze(&mut kit.notices);
    // A file that was never saved is no error.
    file.error.take_if(|_| file.location.on_disk().is_some_and(|path| !files::exists(path)));
    (Some(file), level)
}

fn blank() -> Level {
    let size = Size::new(9, 13);
    let mut tiles = Grid::filled(size, Tile::Floor);
    CellRect::whole(size).outline().into_iter().for_each(|cell| tiles[cell] = Tile::Wall);
    let (player, rescuer) = (Cell::new(6, 2), Cell::new(4, 2));
    Maze { tiles, player, rescuer, hostages: vec![Cell::new(4, 10)] }.into()
}

impl Editor {
    fn new(level: Level, file: Option<&WatchedFile>, folders: &GameFolders) -> Self {
        let document = LevelDocument::new(level);
        Self {
            saving: EditorSaveState::Clean { saved: document.version() },
            document,
            tool: EditorTool::Brush,
            brush: Brush::Tile(Tile::Wall),
            drag: None,
            selection: None,
            copied: None,
            hover: None,
            dialog: None,
            generator: default(),
            checker: default(),
            design_help: None,
            file: file.map(EditedFile::new).unwrap_or_default(),
            draft: EditorDraft::new(folders),
            dirty: default(),
        }
    }

    pub(crate) fn is_dirty(&self) -> bool {
        self.saving.is_dirty()
    }

    /// Changes the level as one edit, ending whatever the pointer or the typing was doing.
    fn edit(&mut self, change: impl FnOnce(&mut LevelDocument)) {
        self.drag = None;
        self.document.commit();
        change(&mut self.document);
        self.document.commit();
        self.note_edits();
        let (size, table) = (self.document.maze().size(), &self.document.level().header.tiles);
        // An undo may take away the tile that is in hand.
        if matches!(self.brush, Brush::Tile(tile @ Tile::Own(_)) if table.definition(tile).is_none())
        {
            self.brush = Brush::Tile(Tile::Wall);
        }
        self.selection
            .take_if(|it| CellRect::fitted_inside(it.corner.into(), it.size, size) != Some(*it));
    }

    fn edit_header(&mut self, change: impl FnOnce(&mut LevelHeader)) {
        let mut header = self.document.level().header.clone();
        change(&mut header);
        self.edit(|document| document.set_header(header));
    }

    fn end_open_edit(&mut self) {
        self.edit(|_| {});
    }

    fn note_edits(&mut self) {
        self.saving.note_version(self.document.version());
    }

    fn set_dialog(&mut self, dialog: Option<EditorDialog>) {
        self.end_open_edit();
        self.dialog = dialog;
    }
}
