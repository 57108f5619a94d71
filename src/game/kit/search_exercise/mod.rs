//! The exercise in which a learner picks the cells that a search would take.
//!
//! It is in the kit because both the course and a talk show it.

mod view;

pub(crate) use view::{controls, exercise_view};

use super::action::{Action, Actions, PointerPhase, ScreenCommand};
use super::board::{BoardCamera, BoardEffects, BoardId, BoardPainter, DirtyCells};
use super::sound::SoundEffect;
use super::stack::TopScreen;
use super::{FramePhase, KitServices};
use crate::drawing::ManualSearchBoard;
use crate::game::prelude::*;
use crate::lesson::{ExerciseTask, ManualSearch};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(FramePhase::Apply))
        .add_systems(PostUpdate, paint.in_set(FramePhase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseCommand {
    /// Picks the cell under the cursor.
    Pick,
    Hint,
}

impl ScreenCommand for ExerciseCommand {}

/// An exercise in progress. Any screen that has this component gets its input and its drawing.
#[derive(Component)]
pub(crate) struct SearchExercise {
    pub exercise: Exercise,
    pub search: ManualSearch,
    cursor: Option<Cell>,
    /// Where the pointer went down.
    pressed: Option<Cell>,
}

impl SearchExercise {
    /// Returns `None` if the exercise asks for a maze to be drawn instead.
    pub(crate) fn new(exercise: &Exercise) -> Option<Self> {
        let ExerciseTask::RunSearch(part) = exercise.task else { return None };
        let drill = ManualSearch::new(&exercise.level, part);
        Some(Self { exercise: exercise.clone(), search: drill, cursor: None, pressed: None })
    }

    /// The cells picked so far and the slips, for [`Self::resume`].
    pub(crate) fn progress(&self) -> (Vec<(u16, u16)>, u32) {
        let picked = self.search.referee.taken().iter().skip(1);
        (picked.map(|cell| (cell.row, cell.col)).collect(), self.search.slips)
    }

    pub(crate) fn resume(&mut self, (picked, slips): (Vec<(u16, u16)>, u32)) {
        for (row, col) in picked {
            self.search.pick(Cell::new(row, col));
        }
        self.search.slips = slips;
    }

    fn pick(&mut self, cell: Cell, effects: &mut BoardEffects, kit: &mut KitServices) {
        if !self.search.pick(cell) {
            kit.play(SoundEffect::Bump);
        } else if self.search.referee.is_over() {
            effects.burst(Sprite::Star, cell, &kit.clock);
            kit.play(SoundEffect::Win);
        } else {
            kit.play(SoundEffect::Step);
        }
    }
}

fn apply(
    screen: TopScreen<(&mut SearchExercise, &mut BoardEffects, &mut BoardCamera)>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let (mut practice, mut effects, mut camera) = screen.into_inner();
    let size = practice.exercise.level.maze.size();
    for action in actions.iter() {
        let here = practice.cursor.or(practice.search.referee.taken().last().copied());
        let mut picked = None;
        match *action {
            Action::Move(way) => {
                practice.cursor = here.map(|here| size.step(here, way).unwrap_or(here));
                practice.cursor.inspect(|&cell| camera.follow(cell));
            }
            Action::Pointer(gesture) => {
                let cell = gesture.coords().to_cell(size);
                practice.cursor = cell;
                match gesture.phase {
                    PointerPhase::Down => practice.pressed = cell,
                    PointerPhase::Up => {
                        picked = practice.pressed.take().filter(|&it| Some(it) == cell);
                    }
                    PointerPhase::Hover | PointerPhase::Drag => {}
                }
            }
            Action::Undo => practice.search.undo(),
            Action::Share => kit.share(&practice.exercise.to_shared()),
            _ => {}
        }
        match action.command() {
            Some(ExerciseCommand::Pick) => (picked, practice.cursor) = (practice.cursor, here),
            Some(ExerciseCommand::Hint) => practice.search.hint(),
            None => {}
        }
        if let Some(cell) = picked {
            practice.pick(cell, &mut effects, &mut kit);
        }
    }
}

fn paint(practice: TopScreen<&SearchExercise>, mut canvas: BoardPainter) {
    let (level, drill) = (&practice.exercise.level, &practice.search);
    let line = match drill.referee.route() {
        Some(route) => route.cells().to_vec(),
        None if drill.options.hides_frontier || drill.referee.is_over() => Vec::new(),
        None => drill.dfs_stack(),
    };
    let mut drawing = ManualSearchBoard { level, drill, line: &line }.drawing();
    drawing.cursor = practice
        .cursor
        .filter(|_| !drill.referee.is_over())
        .map(|cell| CellRect::between(cell, cell));
    // An exercise's maze is small enough to be drawn afresh.
    canvas.draw(BoardId::Interactive(0), &drawing, &DirtyCells::default());
}
