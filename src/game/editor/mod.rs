//! The level editor: tools, a live verdict, and saving that loses nothing.

mod controls;
mod draft;
mod fields;
mod saving;
mod sheets;
mod survey;
mod tools;
mod view;

use bevy::prelude::*;
pub use controls::Command;
use draft::Draft;
use fields::Field;
use saving::Ledger;
use survey::Survey;
use tools::{Brush, Drag, Tool};

use super::{
    Phase,
    action::Action,
    board::DirtyCells,
    input::letter,
    job::Job,
    notice::Notices,
    open::Origin,
    screen::{Shell, push},
    storage::{Folders, Live, Place, disk},
    ui::{Control, Icon, control},
};
use crate::{
    format::{ReadOptions, Target},
    maze::{
        Cell, Grid, Level, Maze, Size, Tile,
        edit::{Document, Region},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, controls::apply.in_set(Phase::Apply))
        .add_systems(Update, survey::keep_current.in_set(Phase::Replan))
        .add_systems(Update, (saving::add_par, draft::keep).chain().in_set(Phase::Advance))
        .add_systems(Update, view::show.in_set(Phase::Show))
        .add_systems(PostUpdate, view::paint.in_set(Phase::Paint));
}

/// Where the user is going once their work is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Back,
    Quit,
}

/// A dialog over the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Details(Field),
    Resize,
    Generate,
    /// With the name typed so far.
    SaveAs(String),
    /// This file holds something that the editor has not seen.
    Overwrite(std::path::PathBuf),
    Unsaved,
}

#[derive(Component)]
pub struct Editor {
    pub document: Document,
    tool: Tool,
    brush: Brush,
    drag: Option<Drag>,
    selection: Option<Region>,
    hover: Option<Cell>,
    sheet: Option<Sheet>,
    leaving: Option<Exit>,
    generating: Option<Job<Result<Maze, String>>>,
    survey: Survey,
    ledger: Ledger,
    draft: Draft,
    dirty: DirtyCells,
}

/// The button that opens the editor on a level being played.
pub fn opener(origin: &Origin) -> Control {
    let label =
        if matches!(origin, Origin::Trial) { "Back to the editor" } else { "Open in the editor" };
    control(Icon::Pencil, label, Action::OpenEditor).key(letter('e'))
}

/// Edits a level as it stands on the screen, which may differ from its file.
pub fn edit(level: &Level, origin: &Origin, live: Option<&Live>, shell: &mut Shell) {
    if matches!(origin, Origin::Trial) {
        return shell.pop();
    }
    let mut live = live.map(|live| follow(live.place.clone()));
    let saved = live.as_mut().and_then(|live| live.read_maze(&mut shell.notices));
    let mut editor = Editor::new(saved.unwrap_or_else(|| level.clone()), live.as_ref());
    editor.document.replace(level.clone());
    shell.commands.queue(|world: &mut World| editor.begin(world, live));
}

/// Edits a file; one that does not exist yet has no level. With neither, it resumes the newest
/// unsaved work, or starts afresh.
pub fn open(world: &mut World, mut live: Option<Live>, mut level: Option<Level>) {
    let unsaved = live.is_none().then(|| Draft::find(world, |_| true)).flatten();
    if let Some(path) = unsaved.as_ref().and_then(|found| found.file.clone()) {
        let mut file = follow(Place::Disk(path));
        level = file.read_maze(&mut world.resource_mut::<Notices>());
        file.error = file.error.take().filter(|_| disk::exists(file.place.path()));
        live = Some(file);
    }
    let mut editor = Editor::new(level.unwrap_or_else(blank), live.as_ref());
    if let Some(found) = unsaved {
        editor.recover(found, world);
    }
    editor.begin(world, live);
}

/// Says whether `screen` is an editor with unsaved work, and if so has it ask.
pub fn asks_before_quitting(world: &mut World, screen: Entity) -> bool {
    let folders = world.resource::<Folders>().clone();
    world
        .get_mut::<Editor>(screen)
        .is_some_and(|mut editor| !editor.may_leave(Exit::Quit, &folders))
}

fn follow(place: Place) -> Live {
    Live::new(place, ReadOptions { target: Target::Editor, ..default() })
}

fn blank() -> Level {
    let size = Size::new(9, 13);
    let mut tiles = Grid::filled(size, Tile::Floor);
    Region::whole(size).outline().into_iter().for_each(|cell| tiles[cell] = Tile::Wall);
    let (player, rescuer) = (Cell::new(6, 2), Cell::new(4, 2));
    Maze { tiles, player, rescuer, hostages: vec![Cell::new(4, 10)] }.into()
}

impl Editor {
    fn new(level: Level, live: Option<&Live>) -> Self {
        Self {
            document: Document::new(level),
            tool: Tool::Brush,
            brush: Brush::Tile(Tile::Wall),
            drag: None,
            selection: None,
            hover: None,
            sheet: None,
            leaving: None,
            generating: None,
            survey: default(),
            ledger: Ledger::of(live),
            draft: default(),
            dirty: default(),
        }
    }

    fn begin(mut self, world: &mut World, live: Option<Live>) {
        let file = self.ledger.file.clone().filter(|_| !self.draft.is_recovered);
        if let Some(found) = file.and_then(|file| Draft::find(world, |other| other == Some(&file)))
        {
            self.recover(found, world);
        }
        let mut screen = push(world, self);
        if let Some(live) = live {
            screen.insert(live);
        }
    }

    pub fn is_dirty(&self) -> bool {
        self.document.version() != self.ledger.saved_version
    }

    /// Changes the level as one edit, ending whatever the pointer was doing.
    fn change(&mut self, change: impl FnOnce(&mut Document)) {
        self.drag = None;
        self.document.commit();
        change(&mut self.document);
        self.document.commit();
        let size = self.document.maze().size();
        self.selection = self
            .selection
            .filter(|it| Region::fitted(it.corner.into(), it.size, size) == Some(*it));
    }

    /// Pasted text with no header of its own leaves the level's in place.
    pub fn paste(&mut self, mut level: Level) {
        if level.header == default() {
            level.header = self.document.level().header.clone();
        }
        self.change(|document| document.replace(level));
    }
}
