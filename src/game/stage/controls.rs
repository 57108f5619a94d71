//! What keys and the pointer do to searches on a stage.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Free, Stage};
use crate::{
    deck::{Moment, Panel},
    format::share::Shared,
    game::{
        action::{Action, Actions},
        input::Gesture,
        screen::{Shell, Top, after},
        storage::Live,
    },
    maze::{
        Direction, Level,
        edit::{Document, Stroke},
    },
    search::{ALGORITHMS, Algorithm, Frontier, MAX_PANES, Numbers},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Forwards or back.
    Step(bool),
    Ring(bool),
    /// To a share of the timeline.
    Scrub(f32),
    TryFirst(Direction),
    NextOrder,
    NextNumbers,
    ToggleArrows,
    TogglePanel(Panel),
    ToggleSearch(&'static Algorithm),
}

/// Opens a comparison on a level as it stands, following the same file.
pub fn compare(level: &Level, live: Option<&Live>, shell: &mut Shell) {
    match (Stage::new(level.clone(), Vec::new()), live) {
        (Ok(stage), Some(live)) => shell.push((stage, Free, live.twin())),
        (Ok(stage), None) => shell.push((stage, Free)),
        (Err(why), _) => shell.notices.warn(why),
    }
}

pub(super) fn apply(
    screen: Top<(&mut Stage, Option<&mut Live>, Has<Free>)>,
    actions: Res<Actions>,
    mut shell: Shell,
) {
    let (mut stage, live, free) = screen.into_inner();
    if let Some(level) =
        live.filter(|_| free).and_then(|mut live| live.reloaded(&mut shell.notices))
    {
        match Stage::admits(&level) {
            Ok(()) => stage.edit(|document| document.replace(level)),
            Err(why) => shell.notices.warn(why),
        }
    }
    for action in actions.iter() {
        match *action {
            Action::Stage(command) => stage.obey(command),
            Action::Pointer(gesture) => stage.point(gesture),
            Action::Undo => stage.edit(Document::undo),
            Action::Redo => stage.edit(Document::redo),
            Action::TogglePause if stage.is_playing() => stage.target = None,
            Action::TogglePause => {
                if stage.has_ended() {
                    stage.hold_at(0);
                }
                stage.play_to(usize::MAX);
            }
            Action::Faster => stage.speed = (stage.speed * 2.0).min(131_072.0),
            Action::Slower => stage.speed = (stage.speed / 2.0).max(0.5),
            Action::ToggleHeat => {
                stage.heat ^= true;
                stage.dirty.mark_all();
            }
            Action::Share if stage.algorithms.is_empty() => {
                shell.share(&Shared::Level(stage.document.level().clone()));
            }
            Action::Share => shell.share(&Shared::Comparison {
                level: stage.document.level().clone(),
                algorithms: stage
                    .algorithms
                    .iter()
                    .map(|algorithm| algorithm.name.into())
                    .collect(),
                order: stage.order,
                step: stage.step(),
            }),
            _ => {}
        }
    }
}

impl Stage {
    fn edit(&mut self, change: impl FnOnce(&mut Document)) {
        self.stroke = None;
        change(&mut self.document);
    }

    fn obey(&mut self, command: Command) {
        let step = self.step();
        match command {
            Command::Step(true) => self.hold_at(step + 1),
            Command::Step(false) => self.hold_at(step.saturating_sub(1)),
            Command::Ring(forwards) => self.hold_at(self.ring_from(step, forwards)),
            Command::Scrub(share) => {
                self.hold_at((share * self.last_step() as f32).round() as usize);
            }
            Command::TryFirst(way) => self.set_order(self.order.starting_with(way)),
            Command::NextOrder => {
                self.set_order(self.order.starting_with(self.order.directions()[3]));
            }
            Command::NextNumbers => self.numbers = after(Numbers::VARIANTS, &self.numbers),
            Command::ToggleArrows => self.arrows ^= true,
            Command::TogglePanel(panel) => toggle(&mut self.panels, panel),
            Command::ToggleSearch(algorithm) => {
                if self.can_toggle(algorithm) {
                    toggle(&mut self.algorithms, algorithm);
                    self.algorithms
                        .sort_by_key(|it| ALGORITHMS.iter().position(|known| known == it));
                    self.stale = true;
                }
            }
        }
    }

    pub(super) fn can_toggle(&self, algorithm: &'static Algorithm) -> bool {
        if self.algorithms.contains(&algorithm) {
            self.algorithms.iter().any(|&other| other != algorithm)
        } else {
            self.algorithms.len() < MAX_PANES
        }
    }

    /// The rings are BFS's if it is on the stage. Past its end, the other searches' end comes next.
    fn ring_from(&self, step: usize, forwards: bool) -> usize {
        let traces = self.traces();
        let bfs = traces.iter().find(|trace| trace.algorithm().frontier == Frontier::Queue);
        match bfs.or(traces.first()) {
            Some(trace) if forwards && step < trace.last_step() => trace.next_ring(step),
            Some(trace) if !forwards && step > trace.last_step() => trace.last_step(),
            Some(trace) if !forwards => trace.previous_ring(step),
            _ => Moment::End.step(&traces),
        }
    }

    fn point(&mut self, gesture: Gesture) {
        let coords = gesture.coords();
        self.hover = coords.inside(self.document.maze().size());
        let begin = |document: &Document| {
            let on_start = coords == document.maze().rescuer.into() && !gesture.secondary;
            if on_start {
                Stroke::Start
            } else {
                Stroke::begin(document, coords, gesture.secondary)
            }
        };
        gesture.drive(&mut self.stroke, &mut self.document, begin, &[]);
    }
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.contains(&item) {
        list.retain(|other| *other != item);
    } else {
        list.push(item);
    }
}
