//! Animates a figure between cells. The rules move it at once, and only the drawing lags behind.

use std::f32::consts::PI;

use super::{cell_centre, unit_vector};
use crate::drawing::Pose;
use crate::game::kit::action::dominant_direction;
use crate::game::kit::clock::{Clock, Timestamp};
use crate::game::prelude::*;

/// A character that has stood for this many seconds turns to the viewer.
const TURN_TO_VIEWER_SECONDS: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CharacterMood {
    Calm,
    /// Cheering since this moment.
    Glad(Timestamp),
    Sad,
}

/// Where a figure is drawn, as it slides towards its true cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FigureMotion {
    from: Vec2,
    to: Vec2,
    start: Timestamp,
    seconds: f32,
    bump: Option<(Direction, Timestamp)>,
}

impl FigureMotion {
    /// In seconds: one step is over when a held key asks for the next.
    pub(crate) const STEP_SECONDS: f32 = 0.11;

    pub(crate) fn new(cell: Cell) -> Self {
        let (at, start) = (cell_centre(cell), Timestamp::default());
        Self { from: at, to: at, start, seconds: Self::STEP_SECONDS, bump: None }
    }

    /// Heads for `cell`, or jumps there if it is no neighbour.
    pub(crate) fn move_to(&mut self, cell: Cell, seconds: f32, clock: &Clock) {
        let to = cell_centre(cell);
        if to != self.to {
            let from = if to.distance(self.to) > 1.1 { to } else { self.position(clock) };
            *self = Self { from, to, start: clock.now(), seconds, bump: None };
        }
    }

    /// Walks along `cells`, a step every so many `seconds` since `start`.
    pub(crate) fn follow(
        &mut self,
        cells: &[Cell],
        (start, seconds): (Timestamp, f32),
        clock: &Clock,
    ) {
        let progress = clock.progress(start, seconds * cells.len().max(1) as f32);
        let step = (progress * cells.len() as f32) as usize;
        if let Some(&cell) = cells.get(step).or(cells.last()) {
            self.move_to(cell, seconds, clock);
        }
    }

    pub(crate) fn is_moving_to(&self, cell: Cell) -> bool {
        self.to == cell_centre(cell)
    }

    pub(crate) fn last_step_time(&self) -> Timestamp {
        self.start
    }

    pub(crate) fn bump(&mut self, way: Direction, clock: &Clock) {
        self.bump = Some((way, clock.now()));
    }

    pub(crate) fn progress(&self, clock: &Clock) -> f32 {
        clock.progress(self.start, self.seconds)
    }

    fn position(&self, clock: &Clock) -> Vec2 {
        let progress = self.progress(clock);
        // A long step is one of a steady walk, and easing it would make the walk stutter.
        let eased =
            if self.seconds > Self::STEP_SECONDS { progress } else { progress * (2.0 - progress) };
        self.from.lerp(self.to, eased)
    }

    /// The figure of a thing that has no poses, such as a crate.
    pub(crate) fn figure(&self, sprite: Sprite, clock: &Clock) -> PlacedSprite {
        let bump = self.bump.map_or(Vec2::ZERO, |(way, start)| {
            unit_vector(way) * 0.2 * (clock.progress(start, 0.16) * PI).sin()
        });
        PlacedSprite::new(sprite, self.position(clock) + bump)
    }

    pub(crate) fn character(
        &self,
        who: Character,
        mood: CharacterMood,
        clock: &Clock,
    ) -> PlacedSprite {
        let facing = self.facing(clock).filter(|_| mood == CharacterMood::Calm);
        let (pose, hop) = match (mood, facing) {
            (CharacterMood::Glad(start), _) => {
                let progress = clock.progress(start, 1.5);
                (Pose::Cheer, 0.3 * (progress * 4.0 * PI).sin().abs() * (1.0 - progress))
            }
            (CharacterMood::Sad, _) => (Pose::Droop, 0.0),
            (CharacterMood::Calm, Some(Direction::Left | Direction::Right)) => (Pose::Side, 0.0),
            (CharacterMood::Calm, Some(Direction::Up)) => (Pose::Back, 0.0),
            // Each has a period of its own, so that they never fidget in step.
            (CharacterMood::Calm, None)
                if clock.is_in_pulse(3.1 + 0.83 * f32::from(who as u8), 0.3) =>
            {
                (Pose::Idle, 0.0)
            }
            (CharacterMood::Calm, _) => (Pose::Front, 0.0),
        };
        let stride = (self.progress(clock) * PI).sin();
        let figure = self.figure(who.in_pose(pose), clock).shifted(0.0, -0.06 * stride - hop);
        let angle = 0.09 * stride * (self.to.x - self.from.x).clamp(-1.0, 1.0);
        PlacedSprite { angle, mirrored: facing == Some(Direction::Left), ..figure }
    }

    /// The direction of the last step or bump, until the character has stood still for a while.
    fn facing(&self, clock: &Clock) -> Option<Direction> {
        let step = dominant_direction(self.to - self.from, 0.0).map(|way| (way, self.start));
        let (way, since) = self.bump.or(step)?;
        (!clock.has_passed(since, TURN_TO_VIEWER_SECONDS.max(1.5 * self.seconds))).then_some(way)
    }
}
