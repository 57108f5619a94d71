//! Detour: walls are placed and moved while the count runs live, on a level's board or a day's.

mod bookmark;
mod calendar;
mod controls;
mod paint;
mod result;
mod view;

use bevy::prelude::*;
use result::Tried;

use super::open::{Open, Origin, Start};
use crate::{
    format::edition_of,
    game::kit::{
        Kit, Phase,
        action::ScreenCommand,
        board::{DirtyCells, Glide},
        clock::Timestamp,
        jobs::Proof,
        keys::{
            Shortcut, offer, shortcut,
            shortcuts::{BOARD, EDIT, HINT, MOVES, RESTART},
        },
    },
    library::{Location, Par, Score},
    maze::{Cell, Level},
    rules::detour::{Detour, parse_cells},
};

const PLACE: Shortcut = shortcut("place", "Place or lift a wall", ' ');
const COPY: Shortcut = shortcut("result", "Copy the result", 'c');
const DAYS: Shortcut = shortcut("days", "Past days", 'p');

pub(crate) fn plugin(app: &mut App) {
    offer(app, "Detour", &[&MOVES, &[PLACE, HINT, COPY, DAYS, RESTART, EDIT], &BOARD]);
    app.add_observer(bookmark::mark)
        .add_observer(bookmark::resume)
        .add_observer(open)
        .add_observer(result::hand_over)
        .add_systems(Update, controls::apply.in_set(Phase::Apply))
        .add_systems(Update, (controls::advance, result::record).chain().in_set(Phase::Advance))
        .add_systems(Update, result::record_late.in_set(Phase::Advance))
        .add_systems(Update, view::show.in_set(Phase::Show))
        .add_systems(PostUpdate, paint::paint.in_set(Phase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    /// At the cursor.
    Place,
    Restart,
    Hint,
    Next,
    Edit,
    CopyResult,
    /// Shows the page of past days that ends on this one, or closes it.
    Calendar(Option<u32>),
    Day(u32),
}

impl ScreenCommand for Command {}

/// How much help is showing.
enum Hint {
    None,
    /// The level's own words.
    Words,
    /// With the proof of the best that the placed walls still allow.
    Wall(Proof),
}

/// What a hint says to do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Advice {
    Place(Cell),
    Lift(Cell),
}

#[derive(Component)]
pub(crate) struct Builder {
    pub detour: Detour,
    /// The steps with no wall placed.
    bare_steps: Option<u32>,
    edition: String,
    /// The world of the campaign that a daily one is set in.
    world: Option<Location>,
    /// The walls before each change, and those of each change that was undone.
    done: Vec<Vec<Cell>>,
    undone: Vec<Vec<Cell>>,
    /// Of the bare board: it gives the par.
    pub proof: Proof,
    hint: Hint,
    /// The best walls are placed as soon as they are known.
    is_solving: bool,
    cursor: Option<Cell>,
    /// The cell on which the pointer went down.
    held: Option<Cell>,
    /// The steps before the last change, and when that was.
    last_change: Option<(Option<u32>, Timestamp)>,
    /// The score of the walls as they stand, once it is recorded.
    score: Option<Score>,
    /// What the walls have come to while the par was not known.
    unscored: Vec<Tried>,
    /// The day on which it was opened.
    opened: u32,
    calendar: Option<u32>,
    rescuer: Glide,
    dirty: DirtyCells,
}

fn open(open: On<Open>, mut kit: Kit) {
    if let Open::Level { level, file, origin, start } = &*open
        && level.header.mode.places_walls()
    {
        let mut builder = Builder::new(level, world_for(origin, &kit), kit.clock.today());
        builder.is_solving = *start == Start::Solving;
        if origin.is_resumable() {
            builder.take_up(&kit.attempts.moves(&builder.edition));
        }
        let origin = origin.opening(file.as_ref(), &mut kit);
        kit.push((builder, origin), file.clone());
    }
}

/// The days go round the campaign's places.
fn world_for(origin: &Origin, kit: &Kit) -> Option<Location> {
    let Origin::DailyDetour(day) = *origin else { return None };
    let worlds = kit.folders.campaign();
    Some(worlds.get(day as usize % worlds.len().max(1))?.folder.clone())
}

impl Builder {
    fn new(level: &Level, world: Option<Location>, opened: u32) -> Self {
        let detour = Detour::new(level);
        Self {
            bare_steps: detour.steps(),
            proof: Proof::of_detour(detour.clone()),
            detour,
            edition: edition_of(level),
            world,
            done: Vec::new(),
            undone: Vec::new(),
            hint: Hint::None,
            is_solving: false,
            cursor: None,
            held: None,
            last_change: None,
            score: None,
            unscored: Vec::new(),
            opened,
            calendar: None,
            rescuer: Glide::at(level.maze.rescuer),
            dirty: default(),
        }
    }

    /// Places the walls of an earlier visit, which can then be undone.
    fn take_up(&mut self, walls: &str) {
        self.detour = self.detour.with_walls(&parse_cells(walls).unwrap_or_default());
        let walls = self.detour.walls();
        self.done = (0..walls.len()).map(|placed| walls[..placed].to_vec()).collect();
    }

    fn par(&self) -> Par {
        Par::of(self.detour.level(), self.proof.verdict())
    }

    /// No route can be longer, and it took a wall to make it so.
    fn is_best(&self) -> bool {
        self.score.is_some_and(|score| score.stars == 3)
    }

    fn changed_at(&self) -> Timestamp {
        self.last_change.map(|it| it.1).unwrap_or_default()
    }

    /// A wall that leads on to the best, or else one that stands in its way.
    fn advice(&self) -> Option<Advice> {
        let Hint::Wall(from_here) = &self.hint else { return None };
        let (best, from_here) = (self.proof.best()?, from_here.best()?);
        if from_here.steps == best.steps {
            return from_here.walls.first().copied().map(Advice::Place);
        }
        self.detour.walls().iter().copied().rfind(|it| !best.walls.contains(it)).map(Advice::Lift)
    }
}
