//! Motion that only decorates: gliding figures, ripples and bursts of stars.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{centre, towards};
use crate::{
    drawing::Figure,
    game::kit::clock::{Clock, Timestamp},
    maze::{Cell, Direction},
    theme::{Art, Rgb, Sprite},
};

/// A figure's drawn position, which follows its cell without ever holding it up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glide {
    from: Vec2,
    to: Vec2,
    start: Timestamp,
    seconds: f32,
    bump: Option<(Direction, Timestamp)>,
    faces_left: bool,
}

impl Glide {
    /// In seconds: one step is over when a held key asks for the next.
    pub(crate) const QUICK: f32 = 0.11;

    pub(crate) fn at(cell: Cell) -> Self {
        let (at, start) = (centre(cell), Timestamp::default());
        Self { from: at, to: at, start, seconds: Self::QUICK, bump: None, faces_left: false }
    }

    /// Heads for `cell`, or jumps there if it is no neighbour.
    pub(crate) fn aim(&mut self, cell: Cell, seconds: f32, clock: &Clock) {
        let to = centre(cell);
        if to != self.to {
            let from = if to.distance(self.to) > 1.1 { to } else { self.position(clock) };
            let faces_left =
                if (to.x - self.to.x).abs() < 0.5 { self.faces_left } else { to.x < self.to.x };
            *self = Self { from, to, start: clock.now(), seconds, bump: None, faces_left };
        }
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
        let eased = if self.seconds > Self::QUICK { progress } else { progress * (2.0 - progress) };
        self.from.lerp(self.to, eased)
    }

    pub(crate) fn figure(&self, sprite: Sprite, clock: &Clock) -> Figure {
        let bump = self.bump.map_or(Vec2::ZERO, |(way, start)| {
            towards(way) * 0.2 * (clock.progress(start, 0.16) * PI).sin()
        });
        let figure = Figure::new(sprite, self.position(clock) + bump);
        if !figure.is_character() {
            return figure;
        }
        let stride = (self.progress(clock) * PI).sin();
        let angle = 0.09 * stride * (self.to.x - self.from.x).clamp(-1.0, 1.0);
        Figure { angle, mirrored: self.faces_left, ..figure.shifted(0.0, -0.06 * stride) }
    }
}

#[derive(Clone, Copy, Debug)]
struct Burst {
    art: Art,
    at: Vec2,
    start: Timestamp,
}

/// The passing effects on a screen's boards.
#[derive(Component, Default)]
pub(crate) struct Effects {
    ripple: (Vec2, Timestamp),
    burst: Option<Burst>,
}

impl Effects {
    /// A wave across the floor, as the search spreads again.
    pub(crate) fn ripple(&mut self, cell: Cell, clock: &Clock) {
        // A stroke replans in every frame, and a wave that restarted so often would never spread.
        if clock.since(self.ripple.1) > 0.25 {
            self.ripple = (centre(cell), clock.now());
        }
    }

    pub(crate) fn burst(&mut self, art: impl Into<Art>, cell: Cell, clock: &Clock) {
        self.burst = Some(Burst { art: art.into(), at: centre(cell), start: clock.now() });
    }

    /// The wave's origin, radius and strength.
    pub(super) fn wave(&self, clock: &Clock) -> Vec4 {
        let progress = clock.progress(self.ripple.1, 0.55);
        self.ripple.0.extend(progress * 12.0).extend(1.0 - progress)
    }

    pub(super) fn sparks(&self, tint: Rgb, clock: &Clock) -> Vec<Figure> {
        let Some(Burst { art, at, start }) = self.burst else { return Vec::new() };
        let progress = clock.progress(start, 0.9);
        let flown = 1.0 - (1.0 - progress).powi(3);
        let spark = |index: u8| {
            let reach = if index.is_multiple_of(2) { 1.7 } else { 1.1 };
            let way = Vec2::from_angle(f32::from(index) * TAU / 12.0);
            let at = at + way * reach * flown + Vec2::Y * 0.5 * progress * progress;
            let figure = Figure { angle: progress * 4.0 * way.x, ..Figure::new(art, at) };
            figure.scaled(0.5 * (1.0 - progress * progress)).coloured(tint)
        };
        if progress < 1.0 { (0..12).map(spark).collect() } else { Vec::new() }
    }

    pub(crate) fn is_about(&self, cell: Cell) -> bool {
        self.burst.is_some_and(|burst| burst.at == centre(cell))
    }

    /// A freed hostage, which leaps for joy and then hovers over its rescuer.
    pub(crate) fn freed(&self, cell: Cell, clock: &Clock) -> Figure {
        let start = self.burst.filter(|_| self.is_about(cell)).map(|burst| burst.start);
        let progress = clock.progress(start.unwrap_or_default(), 1.3);
        let leap = (progress * 3.0 * PI).sin().abs() * (1.0 - progress);
        let perch = Vec2::new(0.3, -0.42) * (progress * 5.0).min(1.0);
        let figure = Figure::new(Sprite::Freed, centre(cell) + perch - Vec2::Y * 0.7 * leap);
        figure.scaled(0.72 + 0.35 * leap)
    }
}
