//! Detour: the player places walls to make the rescuer's route as long as possible. The board is a
//! level's, or the daily puzzle.

mod bookmark;
mod calendar;
mod controls;
mod paint;
mod result;
mod view;

use result::WallsResult;

use super::open::{LevelStart, OpenScreen};
use crate::{format::level_hash, game::kit::prelude::*, rules::detour::parse_cells};

const PLACE: Shortcut = shortcut("place", message!("detour-place"), ' ');
const COPY: Shortcut = shortcut("result", message!("detour-copy-the-result"), 'c');
const PAST_DAYS: Shortcut = shortcut("days", message!("detour-past-days"), 'p');

pub(crate) fn plugin(app: &mut App) {
    register_shortcuts(
        app,
        message!("detour-keys"),
        &[&MOVE_KEYS, &[PLACE, HINT, COPY, PAST_DAYS, RESTART, EDIT], &BOARD_KEYS, &READING_KEYS],
    );
    app.add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_observer(result::keep_unscored)
        .add_systems(Update, controls::apply.in_set(FramePhase::Apply))
        .add_systems(
            Update,
            (controls::advance, result::record).chain().in_set(FramePhase::Advance),
        )
        .add_systems(Update, result::record_unscored.in_set(FramePhase::Advance))
        .add_systems(Update, view::show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, paint::paint.in_set(FramePhase::Paint));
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
    /// Shows the page of past days that ends on this day, or with `None` closes it.
    Calendar(Option<u32>),
    Day(u32),
}

impl ScreenCommand for Command {}

/// Which hint is showing.
enum DetourHint {
    None,
    /// The hint in the level's header.
    LevelText,
    /// A wall to place or lift. The proof finds the best result that the placed walls still allow.
    Wall(SolverJob),
}

/// What a hint says to do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum WallHint {
    Place(Cell),
    Lift(Cell),
}

#[derive(Component)]
pub(crate) struct DetourScreen {
    pub detour: DetourBoard,
    /// The steps with no wall placed.
    original_steps: Option<u32>,
    level_hash: String,
    /// The campaign world whose skin a daily Detour uses.
    world: Option<Location>,
    /// The walls before each change, and those of each change that was undone.
    done: Vec<Vec<Cell>>,
    undone: Vec<Vec<Cell>>,
    /// The proof for the board with no walls placed, which gives the par.
    pub proof: SolverJob,
    hint: DetourHint,
    /// The best walls are placed as soon as they are known.
    shows_solution: bool,
    /// Where a wall would go. It is the reading cursor too.
    cursor: Option<Cell>,
    live: LiveRegion,
    /// The cell on which the pointer went down.
    held: Option<Cell>,
    /// The steps before the last change, and when that was.
    last_change: Option<(Option<u32>, Timestamp)>,
    /// The score of the walls as they stand, once it is recorded.
    score: Option<LevelScore>,
    /// The results that were reached while the par was not known. They are scored when it is.
    unscored: Vec<WallsResult>,
    /// The day on which the screen was opened. It decides whether a result adds to the streak.
    opened: u32,
    calendar: Option<u32>,
    rescuer: FigureMotion,
    dirty: DirtyCells,
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Level { level, file, origin, start } = &*open
        && level.header.mode.places_walls()
    {
        let mut builder =
            DetourScreen::new(level, origin.borrowed_world(&kit.folders), kit.clock.today());
        builder.shows_solution = *start == LevelStart::ShowingSolution;
        if origin.is_resumable() {
            builder.restore_attempt(&kit.attempts.moves(&builder.level_hash));
        }
        let origin = origin.note_opened(file.as_ref(), &mut kit);
        kit.push((builder, origin), file.clone());
    }
}

impl DetourScreen {
    fn new(level: &Level, world: Option<Location>, opened: u32) -> Self {
        let detour = DetourBoard::new(level);
        Self {
            original_steps: detour.steps(),
            proof: SolverJob::from_detour(detour.clone()),
            detour,
            level_hash: level_hash(level),
            world,
            done: Vec::new(),
            undone: Vec::new(),
            hint: DetourHint::None,
            shows_solution: false,
            cursor: None,
            live: default(),
            held: None,
            last_change: None,
            score: None,
            unscored: Vec::new(),
            opened,
            calendar: None,
            rescuer: FigureMotion::new(level.maze.rescuer),
            dirty: default(),
        }
    }

    /// Places the walls of an earlier visit, which can then be undone.
    fn restore_attempt(&mut self, walls: &str) {
        self.detour = self.detour.with_walls(&parse_cells(walls).unwrap_or_default());
        let walls = self.detour.walls();
        self.done = (0..walls.len()).map(|placed| walls[..placed].to_vec()).collect();
    }

    fn par(&self) -> KnownPar {
        KnownPar::from_verdict(self.detour.level(), self.proof.verdict())
    }

    /// No route can be longer, and it took a wall to make it so.
    fn is_best(&self) -> bool {
        self.score.is_some_and(|score| score.stars == 3)
    }

    fn changed_at(&self) -> Timestamp {
        self.last_change.map(|it| it.1).unwrap_or_default()
    }

    /// A wall to place on the way to the best result, or else a placed wall that prevents it.
    fn wall_hint(&self) -> Option<WallHint> {
        let DetourHint::Wall(from_here) = &self.hint else { return None };
        let (best, from_here) = (self.proof.best_walls()?, from_here.best_walls()?);
        if from_here.steps == best.steps {
            return from_here.walls.first().copied().map(WallHint::Place);
        }
        self.detour.walls().iter().copied().rfind(|it| !best.walls.contains(it)).map(WallHint::Lift)
    }
}
