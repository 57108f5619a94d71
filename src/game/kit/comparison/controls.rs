//! What keys and the pointer do to a comparison, on whichever screen.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Comparison, Lineup};
use crate::{
    deck::{Moment, Panel},
    game::kit::{
        Kit,
        action::{Action, Actions, Gesture, ScreenCommand, after},
        stack::Top,
    },
    maze::{
        Direction,
        edit::{Document, Stroke},
    },
    search::{ALGORITHMS, Algorithm, MAX_PANES, Numbers, Stop, Trace},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    /// One step forwards (true) or back.
    Step(bool),
    /// To the next (true) or the previous ring, which is all cells at one distance from the start.
    Ring(bool),
    TogglePause,
    Faster,
    Slower,
    TryFirst(Direction),
    NextOrder,
    NextNumbers,
    ToggleArrows,
    ToggleHeat,
    TogglePanel(Panel),
    NextStop,
    ChangePaint,
    TogglePointer,
    ChoosePane(usize),
    /// Opens or closes the dialog of searches.
    Choose,
    ToggleSearch(&'static Algorithm),
}

impl ScreenCommand for Command {
    fn repeats(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Ring(_))
    }
}

/// In steps a second. At the fastest, the largest maze takes half a minute.
const SPEEDS: (f64, f64) = (0.5, 131_072.0);

pub(super) fn apply(mut comparison: Top<&mut Comparison>, actions: Res<Actions>, mut kit: Kit) {
    for action in actions.iter() {
        match *action {
            Action::Pointer(gesture) => comparison.point(gesture),
            Action::Undo => comparison.edit(Document::undo),
            Action::Redo => comparison.edit(Document::redo),
            Action::Slide(share) => {
                let step = (share * comparison.last_step() as f32).round();
                comparison.hold_at(step as usize);
            }
            Action::Share => kit.share(&match &comparison.exercise {
                Some(exercise) => exercise.shared(),
                None => comparison.shared(comparison.document.level().clone()),
            }),
            _ => {}
        }
        if let Some(&command) = action.command() {
            comparison.run_command(command);
        }
    }
}

impl Comparison {
    fn run_command(&mut self, command: Command) {
        let step = self.step();
        match command {
            Command::Step(true) => self.hold_at(step + 1),
            Command::Step(false) => self.hold_at(step.saturating_sub(1)),
            Command::Ring(forwards) => self.hold_at(self.ring_from(step, forwards)),
            Command::TogglePause if self.is_playing() => self.hold_at(step),
            Command::TogglePause => {
                if self.has_ended() {
                    self.hold_at(0);
                }
                self.head_for(Moment::End);
            }
            Command::Faster => self.speed = (self.speed * 2.0).min(SPEEDS.1),
            Command::Slower => self.speed = (self.speed / 2.0).max(SPEEDS.0),
            Command::ToggleHeat => {
                self.setup.heat ^= true;
                self.dirty.mark_all();
            }
            Command::TryFirst(way) => self.change(|it| it.order = it.order.starting_with(way)),
            Command::NextOrder => {
                self.change(|it| it.order = it.order.starting_with(it.order.directions()[3]));
            }
            Command::NextStop => self.change(|it| it.stop = after(Stop::VARIANTS, &it.stop)),
            Command::ChangePaint => self.paint = self.paint.other(),
            Command::TogglePointer => self.is_pointing ^= true,
            Command::ChoosePane(index) => self.chosen = index,
            Command::Choose => self.is_choosing ^= true,
            Command::NextNumbers => {
                self.setup.numbers = after(Numbers::VARIANTS, &self.setup.numbers);
            }
            Command::ToggleArrows => self.setup.arrows ^= true,
            Command::TogglePanel(panel) => toggle(&mut self.setup.panels, panel),
            Command::ToggleSearch(algorithm) if self.can_toggle(algorithm) => {
                self.change(|lineup| {
                    toggle(&mut lineup.algorithms, algorithm);
                    lineup
                        .algorithms
                        .sort_by_key(|it| ALGORITHMS.iter().position(|known| known == it));
                });
            }
            Command::ToggleSearch(_) => {}
        }
    }

    fn change(&mut self, how: impl FnOnce(&mut Lineup)) {
        how(&mut self.lineup);
        self.stale = true;
    }

    pub(super) fn can_toggle(&self, algorithm: &'static Algorithm) -> bool {
        if self.lineup.algorithms.contains(&algorithm) {
            self.lineup.algorithms.iter().any(|&other| other != algorithm)
        } else {
            self.lineup.panes() < MAX_PANES
        }
    }

    /// The rings are BFS's if it is one of the searches. Past its end, the other searches' end
    /// comes next.
    fn ring_from(&self, step: usize, forwards: bool) -> usize {
        let traces = self.traces();
        match Trace::with_the_rings(&traces) {
            Some(trace) if forwards && step < trace.last_step() => trace.next_ring(step),
            Some(trace) if !forwards && step > trace.last_step() => trace.last_step(),
            Some(trace) if !forwards => trace.previous_ring(step),
            _ => Moment::End.step(&traces),
        }
    }

    fn point(&mut self, gesture: Gesture) {
        let coords = gesture.coords();
        self.hover = coords.inside(self.document.maze().size());
        if self.is_pointing && self.stroke.is_none() {
            return;
        }
        let begin = |document: &Document| {
            let on_start = coords == document.maze().rescuer.into() && !gesture.secondary;
            if on_start {
                Stroke::Start
            } else {
                Stroke::begin(document, coords, self.paint, gesture.secondary)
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
