//! The exercise in which a learner picks the cells that a search would take.
//!
//! It is in the kit because both the course and a talk show it.

mod view;

use bevy::prelude::*;
pub(crate) use view::{controls, stage};

use super::{
    Kit, Phase,
    action::{Action, Actions, PointerPhase, ScreenCommand},
    board::{BoardCamera, BoardId, Canvas, DirtyCells, Effects},
    sound::Cue,
    stack::Top,
};
use crate::{
    drawing::DrillBoard,
    lesson::{Drill, Exercise, Task},
    maze::{Cell, edit::Region},
    theme::Sprite,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(Phase::Apply))
        .add_systems(PostUpdate, paint.in_set(Phase::Paint));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    /// Picks the cell under the cursor.
    Pick,
    Hint,
}

impl ScreenCommand for Command {}

/// An exercise in progress. Any screen that has this component gets its input and its drawing.
#[derive(Component)]
pub(crate) struct Practice {
    pub exercise: Exercise,
    pub drill: Drill,
    cursor: Option<Cell>,
    /// Where the pointer went down.
    pressed: Option<Cell>,
}

impl Practice {
    /// Returns `None` if the exercise asks for a maze to be drawn instead.
    pub(crate) fn new(exercise: &Exercise) -> Option<Self> {
        let Task::Be(part) = exercise.task else { return None };
        let drill = Drill::new(&exercise.level, part);
        Some(Self { exercise: exercise.clone(), drill, cursor: None, pressed: None })
    }

    /// The cells picked so far and the slips, for [`Self::resume`].
    pub(crate) fn progress(&self) -> (Vec<(u16, u16)>, u32) {
        let picked = self.drill.referee.taken().iter().skip(1);
        (picked.map(|cell| (cell.row, cell.col)).collect(), self.drill.slips)
    }

    pub(crate) fn resume(&mut self, (picked, slips): (Vec<(u16, u16)>, u32)) {
        for (row, col) in picked {
            self.drill.pick(Cell::new(row, col));
        }
        self.drill.slips = slips;
    }

    fn pick(&mut self, cell: Cell, effects: &mut Effects, kit: &mut Kit) {
        if !self.drill.pick(cell) {
            kit.play(Cue::Bump);
        } else if self.drill.referee.is_over() {
            effects.burst(Sprite::Star, cell, &kit.clock);
            kit.play(Cue::Win);
        } else {
            kit.play(Cue::Step);
        }
    }
}

fn apply(
    screen: Top<(&mut Practice, &mut Effects, &mut BoardCamera)>,
    actions: Res<Actions>,
    mut kit: Kit,
) {
    let (mut practice, mut effects, mut camera) = screen.into_inner();
    let size = practice.exercise.level.maze.size();
    for action in actions.iter() {
        let here = practice.cursor.or(practice.drill.referee.taken().last().copied());
        let mut picked = None;
        match *action {
            Action::Move(way) => {
                practice.cursor = here.map(|here| size.step(here, way).unwrap_or(here));
                practice.cursor.inspect(|&cell| camera.follow(cell));
            }
            Action::Pointer(gesture) => {
                let cell = gesture.coords().inside(size);
                practice.cursor = cell;
                match gesture.phase {
                    PointerPhase::Down => practice.pressed = cell,
                    PointerPhase::Up => {
                        picked = practice.pressed.take().filter(|&it| Some(it) == cell);
                    }
                    PointerPhase::Hover | PointerPhase::Drag => {}
                }
            }
            Action::Undo => practice.drill.undo(),
            Action::Share => kit.share(&practice.exercise.shared()),
            _ => {}
        }
        match action.command() {
            Some(Command::Pick) => (picked, practice.cursor) = (practice.cursor, here),
            Some(Command::Hint) => practice.drill.hint(),
            None => {}
        }
        if let Some(cell) = picked {
            practice.pick(cell, &mut effects, &mut kit);
        }
    }
}

fn paint(practice: Top<&Practice>, mut canvas: Canvas) {
    let (level, drill) = (&practice.exercise.level, &practice.drill);
    let line = match drill.referee.route() {
        Some(route) => route.cells().to_vec(),
        None if drill.part.is_hidden || drill.referee.is_over() => Vec::new(),
        None => drill.path(),
    };
    let mut drawing = DrillBoard { level, drill, line: &line }.drawing();
    drawing.cursor = practice
        .cursor
        .filter(|_| !drill.referee.is_over())
        .map(|cell| Region::between(cell, cell));
    // An exercise's maze is small enough to be drawn afresh.
    canvas.draw(BoardId::Pane(0), &drawing, &DirtyCells::default());
}
