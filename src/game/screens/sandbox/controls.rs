//! What keys and the pointer do in the Sandbox.

use strum::VariantArray;

use super::{PlayerRescue, RescuerPlan, STEPS_PER_SECOND, Sandbox, plan::celebrate};
use crate::game::kit::{board::cell_centre, prelude::*};
use crate::game::screens::open::{LevelSource, OpenScreen};
use crate::words::sentences;

/// A smaller generated maze has too few turns to be worth watching.
const SMALLEST_GENERATED: Size = Size::new(11, 15);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    TogglePause,
    Step,
    Restart,
    Faster,
    Slower,
    ToggleHeat,
    ToggleRepairs,
    ToggleTouchWalks,
    ChangePaint,
    SwapRescuer,
    Generate,
    Compare,
    Edit,
}

impl ScreenCommand for Command {
    fn keeps_the_page(&self) -> bool {
        *self == Self::Step
    }

    fn repeats(&self) -> bool {
        *self == Self::Step
    }
}

pub(super) fn apply(
    screen: TopScreen<(
        &mut Sandbox,
        &mut BoardEffects,
        &mut BoardCamera,
        &LevelSource,
        Option<&mut WatchedFile>,
    )>,
    actions: Res<Actions>,
    mut kit: KitServices,
    mut last_kind: Local<Option<MazeKind>>,
) {
    let (mut sandbox, mut effects, mut camera, origin, mut file) = screen.into_inner();
    if let Some(file) = &mut file
        && let Some(level) = file.read_if_changed(&mut kit.notices)
    {
        if !level.header.mode.is_real_time() {
            return origin.reopen_in_new_mode(level, file, &mut kit);
        }
        sandbox.reload(level);
    }
    let file = file.as_deref().filter(|_| !sandbox.is_generated);
    for action in actions.iter() {
        let mut walk = |sandbox: &mut Sandbox, way, kit: &mut KitServices| {
            sandbox.walk(way, &mut effects, kit);
            camera.follow(sandbox.player.cell);
        };
        match *action {
            Action::Move(way) => walk(&mut sandbox, way, &mut kit),
            Action::Pointer(gesture) if sandbox.touch_walks => {
                let way = gesture.direction_from(cell_centre(sandbox.player.cell));
                if let Some(way) = way.filter(|_| gesture.phase == PointerPhase::Up) {
                    walk(&mut sandbox, way, &mut kit);
                }
            }
            Action::Pointer(gesture) => sandbox.handle_pointer(gesture, &kit),
            Action::Undo if sandbox.document.can_undo() => {
                sandbox.edit(LevelDocument::undo);
                sandbox.live.say(t!("spoken-edit-undone"));
            }
            Action::Redo if sandbox.document.can_redo() => {
                sandbox.edit(LevelDocument::redo);
                sandbox.live.say(t!("spoken-edit-redone"));
            }
            Action::Share => kit.share(&SharedContent::Level(sandbox.document.level().clone())),
            _ => {}
        }
        let Some(&command) = action.command() else { continue };
        let pace = &mut sandbox.pace;
        match command {
            Command::Restart => {
                sandbox.restart();
                let words = sandbox.spoken(&[]).restarted();
                sandbox.live.say(words);
            }
            Command::TogglePause if pace.paused => (pace.paused, pace.steps_due) = (false, 1.0),
            Command::TogglePause => (pace.paused, pace.steps_due) = (true, 0.0),
            Command::Step if pace.paused => pace.steps_due += 1.0,
            Command::Step => (pace.paused, pace.steps_due) = (true, 1.0),
            Command::Faster => pace.speed = (pace.speed + 1).min(STEPS_PER_SECOND.len() - 1),
            Command::Slower => {
                pace.speed = pace.speed.saturating_sub(1);
                pace.steps_due = pace.steps_due.max(0.0);
            }
            Command::ToggleHeat => {
                sandbox.heat ^= true;
                sandbox.dirty.mark_all();
            }
            Command::ToggleRepairs => {
                sandbox.shows_repairs ^= true;
                sandbox.dirty.mark_all();
            }
            Command::ToggleTouchWalks => sandbox.touch_walks ^= true,
            Command::ChangePaint => sandbox.paint = sandbox.paint.other(),
            Command::SwapRescuer => sandbox.edit(|document| {
                let mut header = document.level().header.clone();
                header.rescuer = next_in_cycle(RescuerKind::VARIANTS, &header.rescuer);
                document.commit();
                document.set_header(header);
                document.commit();
            }),
            Command::Generate => {
                let kind = last_kind
                    .map_or(MazeKind::Braid, |last| next_in_cycle(MazeKind::VARIANTS, &last));
                let (size, least) = (sandbox.maze().size(), SMALLEST_GENERATED);
                let size = Size::new(size.rows.max(least.rows), size.cols.max(least.cols));
                let paint = sandbox.paint;
                sandbox.generator.start(*last_kind.insert(kind), size, paint);
            }
            Command::Compare => kit.commands.trigger(OpenScreen::Comparison {
                subject: sandbox.document.level().clone().into(),
                file: file.map(WatchedFile::copy_with_own_watch),
                lineup: default(),
                linked: None,
            }),
            Command::Edit => origin.open_editor(sandbox.document.level(), file, &mut kit),
        }
    }
    if let Some(level) = sandbox.generator.poll(&mut kit.notices) {
        let header = LevelHeader { rescuer: sandbox.rescuer_kind, ..level.header };
        sandbox.edit(|document| document.replace(Level { header, ..level }));
        sandbox.restart();
        sandbox.is_generated = true;
    }
}

/// Answers questions about the board, once the route has caught up with this frame's edits.
pub(super) fn read_board(
    screen: TopScreen<(&mut Sandbox, &RescuerPlan, &mut BoardCamera)>,
    actions: Res<Actions>,
) {
    let (mut sandbox, plan, mut camera) = screen.into_inner();
    for asked in actions.iter().filter_map(Action::command::<ReadBoard>) {
        let route = plan.cells_ahead(sandbox.rescuer.steps);
        let (cell, words) = asked.answer(sandbox.reading, &sandbox.spoken(route));
        camera.follow(*sandbox.reading.insert(cell));
        sandbox.live.say(words);
    }
}

impl Sandbox {
    fn walk(&mut self, way: Direction, effects: &mut BoardEffects, kit: &mut KitServices) {
        let next = self.maze().size().step(self.player.cell, way);
        let Some(cell) = next.filter(|&cell| !self.maze().blocks(cell)) else {
            self.player.glide.bump(way, &kit.clock);
            self.live.say(self.spoken(&[]).player_blocked(way));
            return kit.play(SoundEffect::Bump);
        };
        self.player.step_to(cell);
        self.reading = None;
        kit.play(SoundEffect::Step);
        let mut said = vec![self.spoken(&[]).player_moved(way)];
        if self.free(cell) {
            let (from, steps_before) = std::mem::replace(&mut self.leg, (cell, self.player.steps));
            self.rescue =
                Some(PlayerRescue { from, to: cell, steps: self.player.steps - steps_before });
            celebrate(self, cell, effects, kit);
            said.push(self.spoken(&[]).freed(cell));
        }
        self.live.say(sentences(said));
    }

    fn handle_pointer(&mut self, gesture: BoardGesture, kit: &KitServices) {
        let coords = gesture.coords();
        (self.hover, self.reading) = (coords.to_cell(self.maze().size()), None);
        if gesture.phase == PointerPhase::Down {
            self.edits += 1;
        }
        // A figure in mid-step is on two cells.
        let occupied = [self.player, self.rescuer].map(|walker| {
            let stepping = walker.glide.progress(&kit.clock) < 1.0;
            [walker.cell, if stepping { walker.previous } else { walker.cell }]
        });
        let begin = |document: &LevelDocument| {
            DragStroke::begin(document, coords, self.paint, gesture.secondary)
        };
        gesture.update_stroke(&mut self.stroke, &mut self.document, begin, occupied.as_flattened());
        self.sync_with_document();
    }
}
