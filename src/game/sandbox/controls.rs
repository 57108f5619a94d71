//! What keys and the pointer do in the Sandbox.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Feat, SPEEDS, Sandbox, Stale, plan::celebrate};
use crate::{
    format::share::Shared,
    game::{
        action::{Action, Actions},
        board::{BoardCamera, Effects, centre},
        clock::fresh_seed,
        editor,
        input::{Gesture, Touching},
        job::{Job, SMALL_AREA},
        open::Origin,
        screen::{Shell, Top, after},
        sound::Cue,
        stage,
        storage::Live,
    },
    maze::{
        Direction, Header, Level, Size,
        edit::{Document, Stroke},
        generate::{Kind, generate},
    },
};

pub(super) fn apply(
    screen: Top<(&mut Sandbox, &mut Effects, &mut BoardCamera, &Origin, Option<&Live>)>,
    actions: Res<Actions>,
    mut shell: Shell,
    mut last_kind: Local<Option<Kind>>,
) {
    let (mut sandbox, mut effects, mut camera, origin, live) = screen.into_inner();
    let live = live.filter(|_| !sandbox.is_generated);
    for action in actions.iter() {
        let mut walk = |sandbox: &mut Sandbox, way, shell: &mut Shell| {
            sandbox.walk(way, &mut effects, shell);
            camera.follow(sandbox.player.cell);
        };
        match *action {
            Action::Move(way) => walk(&mut sandbox, way, &mut shell),
            Action::Pointer(gesture) if sandbox.touch_walks => {
                let way = gesture.steer(centre(sandbox.player.cell));
                if let Some(way) = way.filter(|_| gesture.phase == Touching::Up) {
                    walk(&mut sandbox, way, &mut shell);
                }
            }
            Action::Pointer(gesture) => sandbox.point(gesture, &shell),
            Action::Undo => sandbox.edit(Document::undo),
            Action::Redo => sandbox.edit(Document::redo),
            Action::Restart => sandbox.restart(),
            Action::TogglePause => {
                sandbox.pace.paused ^= true;
                sandbox.pace.owed = if sandbox.pace.paused { 0.0 } else { 1.0 };
            }
            Action::Step => {
                let owed = if sandbox.pace.paused { sandbox.pace.owed } else { 0.0 };
                (sandbox.pace.paused, sandbox.pace.owed) = (true, owed + 1.0);
            }
            Action::Faster => sandbox.pace.speed = (sandbox.pace.speed + 1).min(SPEEDS.len() - 1),
            Action::Slower => {
                sandbox.pace.speed = sandbox.pace.speed.saturating_sub(1);
                sandbox.pace.owed = sandbox.pace.owed.max(0.0);
            }
            Action::ToggleHeat => sandbox.toggle_heat(),
            Action::ToggleBrush => sandbox.touch_walks ^= true,
            Action::Generate => {
                let kind = last_kind.map_or(Kind::Braid, |last| after(Kind::VARIANTS, &last));
                sandbox.generate(*last_kind.insert(kind));
            }
            Action::Compare => stage::compare(sandbox.document.level(), live, &mut shell),
            Action::OpenEditor => editor::edit(sandbox.document.level(), origin, live, &mut shell),
            Action::Share => shell.share(&Shared::Level(sandbox.document.level().clone())),
            _ => {}
        }
    }
    match sandbox.generating.as_ref().and_then(Job::poll) {
        Some(Ok(level)) => {
            sandbox.reload(level);
            sandbox.restart();
            sandbox.is_generated = true;
        }
        Some(Err(why)) => shell.notices.warn(why),
        None => {}
    }
}

impl Sandbox {
    fn walk(&mut self, way: Direction, effects: &mut Effects, shell: &mut Shell) {
        let next = self.maze().size().step(self.player.cell, way);
        let Some(cell) = next.filter(|&cell| !self.maze().blocks(cell)) else {
            self.player.glide.bump(way, &shell.clock);
            return shell.play(Cue::Bump);
        };
        self.player.step_to(cell);
        shell.play(Cue::Step);
        if self.free(cell) {
            let (from, steps_before) = std::mem::replace(&mut self.leg, (cell, self.player.steps));
            self.feat = Some(Feat { from, to: cell, steps: self.player.steps - steps_before });
            celebrate(self, cell, effects, shell);
        }
    }

    fn point(&mut self, gesture: Gesture, shell: &Shell) {
        let coords = gesture.coords();
        self.hover = coords.inside(self.maze().size());
        if gesture.phase == Touching::Down {
            self.edits += 1;
        }
        // A figure in mid-step is on two cells.
        let occupied = [self.player, self.rescuer].map(|walker| {
            let stepping = walker.glide.progress(&shell.clock) < 1.0;
            [walker.cell, if stepping { walker.previous } else { walker.cell }]
        });
        let begin = |document: &Document| Stroke::begin(document, coords, gesture.secondary);
        gesture.drive(&mut self.stroke, &mut self.document, begin, occupied.as_flattened());
        self.absorb();
    }

    fn toggle_heat(&mut self) {
        self.heat ^= true;
        self.dirty.mark_all();
        if self.heat && self.maze().size().area() > SMALL_AREA {
            self.outdate(Stale::Heat);
        }
    }

    fn generate(&mut self, kind: Kind) {
        let (size, seed) = (self.maze().size(), fresh_seed());
        let size = Size::new(size.rows.max(11), size.cols.max(15));
        self.generating = Some(Job::sized(size.area(), move || {
            let title = Some(format!("{kind}, seed {seed}"));
            Ok(Level { header: Header { title, ..default() }, maze: generate(kind, size, seed)? })
        }));
    }
}
