//! Sandbox: the rescuer walks in real time while the maze is painted around it.
//!
//! An edit never searches. It only notes a [`ReplanReason`], so that many edits cost one repair.

mod bookmark;
mod controls;
mod keys;
mod overlay;
mod paint;
mod plan;
mod view;

use std::sync::Arc;

use overlay::SearchOverlay;
pub(crate) use plan::RescuerPlan;

use super::open::{LevelStart, OpenScreen};
use crate::drawing::SpokenBoard;
use crate::game::kit::{jobs::MazeGeneratorJob, prelude::*};
use crate::maze::Maze;
use crate::search::TerrainCell;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(keys::plugin)
        .add_observer(bookmark::save)
        .add_observer(bookmark::restore)
        .add_observer(open)
        .add_systems(Update, controls::apply.in_set(FramePhase::Apply))
        .add_systems(
            Update,
            (plan::replan, overlay::follow_plan).chain().in_set(FramePhase::Replan),
        )
        .add_systems(Update, (plan::walk, controls::read_board).chain().in_set(FramePhase::Advance))
        .add_systems(Update, view::show.in_set(FramePhase::Show))
        .add_systems(PostUpdate, paint::paint.in_set(FramePhase::Paint));
}

fn open(open: On<OpenScreen>, mut kit: KitServices) {
    if let OpenScreen::Level { level, file, origin, start } = &*open
        && level.header.mode.is_real_time()
    {
        let sandbox = Sandbox::new(level.clone(), *start == LevelStart::Paused);
        kit.push((sandbox, origin.clone()), file.clone());
    }
}

/// The speeds that the user can choose from.
const STEPS_PER_SECOND: [f32; 8] = [1.0, 2.0, 3.0, 5.0, 8.0, 20.0, 100.0, 1000.0];

/// The player or the rescuer, as it walks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WalkingFigure {
    /// Where it stands, or the cell that it is stepping into.
    pub cell: Cell,
    pub steps: usize,
    start: Cell,
    previous: Cell,
    glide: FigureMotion,
}

impl WalkingFigure {
    fn at(start: Cell) -> Self {
        Self { cell: start, steps: 0, start, previous: start, glide: FigureMotion::new(start) }
    }

    fn step_to(&mut self, cell: Cell) {
        self.previous = std::mem::replace(&mut self.cell, cell);
        self.steps += 1;
    }

    /// Goes back to the start if that has moved, or if its own cell is gone or walled.
    /// Says whether it did.
    fn reset_if_displaced(&mut self, start: Cell, maze: &Maze) -> bool {
        let stands = |cell| maze.size().contains(cell) && !maze.blocks(cell);
        let sent_back = start != self.start || (self.steps > 0 && !stands(self.cell));
        if sent_back {
            *self = Self::at(start);
        } else if !stands(self.previous) {
            (self.previous, self.glide) = (self.cell, FigureMotion::new(self.cell));
        }
        sent_back
    }
}

/// Why the rescuer's plan is out of date. A later reason outweighs an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ReplanReason {
    /// A hostage is freed, or the route has run out.
    Rescue,
    Edit,
    /// The robot and the dog were swapped, or the rescuer was sent back to its start.
    RescuerReset,
    Restart,
    /// A restart because the file changed. Unlike `Restart`, it shows how the total changed.
    FileReloaded,
}

/// The player's walk to a hostage that they freed.
#[derive(Clone, Copy, Debug)]
struct PlayerRescue {
    from: Cell,
    to: Cell,
    steps: usize,
}

#[derive(Component)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
#[require(RescuerPlan, SearchOverlay)]
pub(crate) struct Sandbox {
    pub document: LevelDocument,
    pub player: WalkingFigure,
    pub rescuer: WalkingFigure,
    /// The document's rescuer before the latest edit, so that a swap can be noticed.
    pub rescuer_kind: RescuerKind,
    /// The cells of the freed hostages, in reading order.
    pub freed: Vec<Cell>,
    /// The maze as the rescuer sees it, kept in step with the document cell by cell.
    terrain: Arc<Terrain>,
    /// The cells of the terrain that have changed since the last plan. `None` if it is another.
    edited_cells: Option<Vec<Cell>>,
    stale: Option<ReplanReason>,
    /// Counts strokes, undos and reloads, so that all of one stroke shows as one change.
    edits: u64,
    /// Where the player set out for the next hostage, and their steps by then.
    leg: (Cell, usize),
    rescue: Option<PlayerRescue>,
    pace: WalkPace,
    heat: bool,
    shows_repairs: bool,
    /// For a screen with no keyboard: a touch walks the player and paints nothing.
    touch_walks: bool,
    paint: PaintKind,
    generator: MazeGeneratorJob,
    /// The maze no longer stands for its file, so the editor must not save it there.
    is_generated: bool,
    stroke: Option<DragStroke>,
    hover: Option<Cell>,
    /// The reading cursor. After a step or an edit it begins again at the player.
    reading: Option<Cell>,
    live: LiveRegion,
    dirty: DirtyCells,
}

/// How fast the rescuer walks. `speed` is an index into [`STEPS_PER_SECOND`].
struct WalkPace {
    paused: bool,
    speed: usize,
    /// The steps that the rescuer may still take. Below zero, it waits before it sets off.
    steps_due: f32,
}

impl Sandbox {
    fn new(level: Level, paused: bool) -> Self {
        let (player, rescuer) =
            (WalkingFigure::at(level.maze.player), WalkingFigure::at(level.maze.rescuer));
        let mut sandbox = Self {
            rescuer_kind: level.header.rescuer,
            terrain: Arc::new(Terrain::from_level(&level)),
            document: LevelDocument::with_limited_undo(level),
            player,
            rescuer,
            freed: Vec::new(),
            edited_cells: None,
            stale: None,
            edits: 0,
            leg: (player.cell, 0),
            rescue: None,
            pace: WalkPace { paused, speed: 2, steps_due: 0.0 },
            heat: false,
            shows_repairs: false,
            touch_walks: false,
            paint: PaintKind::Wall,
            generator: default(),
            is_generated: false,
            stroke: None,
            hover: None,
            reading: None,
            live: default(),
            dirty: default(),
        };
        sandbox.restart();
        sandbox
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.document.maze()
    }

    fn spoken<'a>(&'a self, route: &'a [Cell]) -> SpokenBoard<'a> {
        let mut board = SpokenBoard::at_start(self.document.level(), route);
        (board.player, board.rescuer) = (Some(self.player.cell), self.rescuer.cell);
        board.hostages.retain(|&cell| self.is_captive(cell));
        board
    }

    /// Takes in a changed file. A rescue that is over runs again, so that the change can be seen.
    fn reload(&mut self, level: Level) {
        let is_over = self.captives() == 0;
        self.is_generated = false;
        self.edit(|document| document.replace(level));
        if is_over {
            self.restart();
            self.request_replan(ReplanReason::FileReloaded);
        }
    }

    /// Changes the maze as one edit.
    fn edit(&mut self, change: impl FnOnce(&mut LevelDocument)) {
        (self.stroke, self.reading) = (None, None);
        self.edits += 1;
        change(&mut self.document);
        self.sync_with_document();
    }

    fn restart(&mut self) {
        (self.player, self.rescuer) =
            (WalkingFigure::at(self.maze().player), WalkingFigure::at(self.maze().rescuer));
        (self.leg, self.rescue, self.reading) = ((self.player.cell, 0), None, None);
        for cell in std::mem::take(&mut self.freed) {
            self.update_terrain(cell);
        }
        // A moment to see the route before the rescuer sets off.
        self.pace.steps_due =
            if self.pace.paused { 0.0 } else { -STEPS_PER_SECOND[self.pace.speed] * 0.6 };
        self.request_replan(ReplanReason::Restart);
        self.dirty.mark_all();
    }

    fn request_replan(&mut self, why: ReplanReason) {
        self.stale = self.stale.max(Some(why));
    }

    /// Brings the figures and the terrain in line with whatever changed in the document.
    fn sync_with_document(&mut self) {
        let changed = self.document.take_changed();
        if changed.is_empty() {
            return;
        }
        self.dirty.mark(&changed);
        let maze = self.document.maze();
        self.freed.retain(|&cell| maze.has_hostage(cell));
        if self.player.reset_if_displaced(maze.player, maze) {
            self.leg = (self.player.cell, 0);
        }
        let rescuer_kind = self.document.level().header.rescuer;
        let is_reset = self.rescuer.reset_if_displaced(maze.rescuer, maze)
            | (std::mem::replace(&mut self.rescuer_kind, rescuer_kind) != rescuer_kind);
        let mut matters = false;
        // What a figure starts on can open gates anywhere.
        let under_a_start = |cell| [maze.player, maze.rescuer].contains(cell);
        if changed.everything || changed.cells.iter().any(under_a_start) {
            let mut terrain = Terrain::from_level(self.document.level());
            for &cell in self.freed.iter().filter(|&&cell| !maze.blocks(cell)) {
                terrain.set(cell, TerrainCell::Open);
            }
            if *self.terrain != terrain {
                (self.terrain, self.edited_cells, matters) = (Arc::new(terrain), None, true);
            }
        } else {
            changed.cells.iter().for_each(|&cell| matters |= self.update_terrain(cell));
        }
        if is_reset {
            self.request_replan(ReplanReason::RescuerReset);
        } else if matters {
            self.request_replan(ReplanReason::Edit);
        }
    }

    /// Updates one cell of the terrain, and says whether it changed.
    fn update_terrain(&mut self, cell: Cell) -> bool {
        let ground = TerrainCell::of(self.maze().blocks(cell), self.is_captive(cell));
        let changed = self.terrain.get(cell) != ground;
        if changed {
            Arc::make_mut(&mut self.terrain).set(cell, ground);
            self.edited_cells.iter_mut().for_each(|edited| edited.push(cell));
        }
        changed
    }

    fn is_captive(&self, cell: Cell) -> bool {
        self.maze().has_hostage(cell) && self.freed.binary_search(&cell).is_err()
    }

    fn captives(&self) -> usize {
        self.maze().hostages.len() - self.freed.len()
    }

    /// Frees a hostage that is held on `cell`, and says whether there was one.
    fn free(&mut self, cell: Cell) -> bool {
        let found = self.terrain.get(cell) == TerrainCell::Goal;
        if found {
            self.freed.insert(self.freed.partition_point(|&other| other < cell), cell);
            self.update_terrain(cell);
            self.request_replan(ReplanReason::Rescue);
        }
        found
    }
}
