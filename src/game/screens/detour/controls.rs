//! Placing, lifting and moving walls, by pointer or by cursor.

use super::{Command, DetourHint, DetourScreen, result};
use crate::drawing::SpokenBoard;
use crate::game::kit::prelude::*;
use crate::game::screens::open::{LevelSource, OpenScreen};
use crate::rules::detour::{PlaceWallError, format_cells};
use crate::words::capitalized;

/// The rescuer's walk along the best route takes no longer than this, however long that is.
const MAX_WALK_SECONDS: f32 = 3.5;

pub(super) fn apply(
    screen: TopScreen<(
        &mut DetourScreen,
        &mut BoardEffects,
        &mut BoardCamera,
        &LevelSource,
        Option<&mut WatchedFile>,
    )>,
    actions: Res<Actions>,
    mut kit: KitServices,
) {
    let (builder, mut effects, mut camera, origin, mut file) = screen.into_inner();
    let builder = builder.into_inner();
    if let Some(file) = &mut file
        && let Some(level) = file.read_if_changed(&mut kit.notices)
        && !level.differs_only_in_par(builder.detour.level())
    {
        if !level.header.mode.places_walls() {
            return origin.reopen_in_new_mode(level, file, &mut kit);
        }
        *builder = DetourScreen::new(&level, None, builder.opened);
    }
    for action in actions.iter() {
        let (steps, walls) = (builder.detour.steps(), builder.detour.walls().to_vec());
        let mut placed = Ok(());
        match *action {
            Action::Move(way) => camera.follow(builder.read(ReadBoard::Look(way))),
            Action::Pointer(gesture) => placed = builder.handle_pointer(gesture),
            Action::Undo => swap_walls(&mut builder.detour, &mut builder.done, &mut builder.undone),
            Action::Redo => swap_walls(&mut builder.detour, &mut builder.undone, &mut builder.done),
            Action::Share => kit.share(&SharedContent::Level(builder.detour.level().clone())),
            _ => {}
        }
        if let Some(&asked) = action.command::<ReadBoard>() {
            camera.follow(builder.read(asked));
        }
        match action.command().copied() {
            Some(Command::Place) => match builder.cursor {
                Some(cell) => placed = builder.change(|detour| toggle(detour, cell)),
                None => camera.follow(builder.read(ReadBoard::Overview)),
            },
            Some(Command::Restart) => builder.set_walls(&[]),
            Some(Command::Hint) => builder.next_hint(),
            Some(Command::Next) => origin.open_next(&mut kit),
            Some(Command::Edit) => {
                origin.open_editor(builder.detour.level(), file.as_deref(), &mut kit);
            }
            Some(Command::CopyResult) => result::copy(builder, origin, &mut kit),
            Some(Command::Calendar(last)) => builder.calendar = last,
            Some(Command::Day(day)) => {
                kit.commands.trigger(OpenScreen::DailyDetour { day, replaces_top: true });
            }
            None => {}
        }
        if let Err(why) = placed {
            kit.play(SoundEffect::Bump);
            kit.notices.say(if why == PlaceWallError::NoneLeft {
                t!("detour-none-left")
            } else {
                t!("kit-sentence", clause = capitalized(&why.to_string()))
            });
        } else if builder.detour.walls() != walls {
            let is_added = builder.detour.walls().len() >= walls.len();
            kit.play(if is_added { SoundEffect::Push } else { SoundEffect::Undo });
            effects.ripple(builder.detour.level().maze.rescuer, &kit.clock);
            builder.note_change(steps, &kit);
            builder.live.say(SpokenBoard::of_detour(&builder.detour).walls_changed(&walls));
            if origin.is_resumable() {
                kit.attempts.set_moves(&builder.level_hash, format_cells(builder.detour.walls()));
            }
        }
    }
}

pub(super) fn advance(
    screen: TopScreen<(&mut DetourScreen, &mut BoardEffects)>,
    mut kit: KitServices,
) {
    let (builder, mut effects) = screen.into_inner();
    let builder = builder.into_inner();
    builder.proof.advance();
    if let DetourHint::Wall(proof) = &mut builder.hint {
        proof.advance();
    }
    if let Some(best) = builder.proof.best_walls().filter(|_| builder.shows_solution).cloned() {
        builder.set_walls(&best.walls);
        builder.note_change(builder.original_steps, &kit);
    }
    let (is_best, since) = (builder.is_best(), builder.changed_at());
    let Some(route) = builder.detour.route().filter(|_| is_best) else {
        return builder.rescuer = FigureMotion::new(builder.detour.level().maze.rescuer);
    };
    let had_arrived = builder.rescuer.is_moving_to(route.hostage());
    let seconds = FigureMotion::STEP_SECONDS.min(MAX_WALK_SECONDS / route.cells().len() as f32);
    builder.rescuer.follow(route.cells(), (since, seconds), &kit.clock);
    if !had_arrived && builder.rescuer.is_moving_to(route.hostage()) {
        effects.burst(Sprite::Star, route.hostage(), &kit.clock);
        kit.play(SoundEffect::Win);
    }
}

/// Takes the walls from the end of one history list, and puts the present ones on the other.
fn swap_walls(detour: &mut DetourBoard, from: &mut Vec<Vec<Cell>>, to: &mut Vec<Vec<Cell>>) {
    let Some(walls) = from.pop() else { return };
    to.push(detour.walls().to_vec());
    *detour = detour.with_walls(&walls);
}

fn toggle(detour: &mut DetourBoard, cell: Cell) -> Result<(), PlaceWallError> {
    if detour.remove(cell) { Ok(()) } else { detour.place(cell) }
}

impl DetourScreen {
    /// Answers a question about the board, and returns where the cursor then is.
    fn read(&mut self, asked: ReadBoard) -> Cell {
        let (cell, words) = asked.answer(self.cursor, &SpokenBoard::of_detour(&self.detour));
        self.live.say(words);
        *self.cursor.insert(cell)
    }

    /// A click places a wall or lifts it, and a drag carries it.
    fn handle_pointer(&mut self, gesture: BoardGesture) -> Result<(), PlaceWallError> {
        self.cursor = gesture.coords().to_cell(self.detour.level().maze.size());
        if gesture.phase == PointerPhase::Down {
            self.held = self.cursor;
        }
        match self.held.take_if(|_| gesture.phase == PointerPhase::Up).zip(self.cursor) {
            Some((from, to)) if from == to => self.change(|detour| toggle(detour, to)),
            Some((from, to)) if self.detour.walls().contains(&from) => self.change(|detour| {
                detour.remove(from);
                detour.place(to)
            }),
            _ => Ok(()),
        }
    }

    /// Changes the walls as one step of the undo history. After an error, nothing has changed.
    fn change(
        &mut self,
        how: impl FnOnce(&mut DetourBoard) -> Result<(), PlaceWallError>,
    ) -> Result<(), PlaceWallError> {
        let mut changed = self.detour.clone();
        how(&mut changed)?;
        if changed.walls() != self.detour.walls() {
            self.done.push(std::mem::replace(&mut self.detour, changed).walls().to_vec());
            self.undone.clear();
        }
        Ok(())
    }

    fn set_walls(&mut self, walls: &[Cell]) {
        _ = self.change(|detour| {
            *detour = detour.with_walls(walls);
            Ok(())
        });
    }

    fn note_change(&mut self, steps_before: Option<u32>, kit: &KitServices) {
        self.last_change = Some((steps_before, kit.clock.now()));
        (self.hint, self.score, self.shows_solution) = (DetourHint::None, None, false);
        self.dirty.mark_all();
    }

    /// The level's own hint text comes first, as long as no wall is placed.
    fn next_hint(&mut self) {
        let has_words = self.detour.level().header.hint.is_some() && self.detour.walls().is_empty();
        self.hint = match self.hint {
            DetourHint::None if has_words => DetourHint::LevelText,
            DetourHint::Wall(_) => DetourHint::None,
            _ => DetourHint::Wall(SolverJob::from_detour(self.detour.clone())),
        };
    }
}
