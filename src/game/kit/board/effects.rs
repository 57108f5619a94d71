//! Motion that only decorates: ripples, bursts of stars and a freed hostage's leap.

use std::f32::consts::{PI, TAU};

use super::cell_centre;
use crate::game::kit::clock::{Clock, Timestamp};
use crate::game::prelude::*;

#[derive(Clone, Copy, Debug)]
struct SparkBurst {
    art: Art,
    at: Vec2,
    start: Timestamp,
}

/// The passing effects on a screen's boards.
#[derive(Component, Default)]
pub(crate) struct BoardEffects {
    ripple: (Vec2, Timestamp),
    burst: Option<SparkBurst>,
}

impl BoardEffects {
    /// Starts a wave across the floor, which shows that the route was planned again.
    pub(crate) fn ripple(&mut self, cell: Cell, clock: &Clock) {
        // A stroke replans in every frame, and a wave that restarted so often would never spread.
        if clock.since(self.ripple.1) > 0.25 {
            self.ripple = (cell_centre(cell), clock.now());
        }
    }

    /// Starts a burst of sparks from a cell.
    pub(crate) fn burst(&mut self, art: impl Into<Art>, cell: Cell, clock: &Clock) {
        self.burst =
            Some(SparkBurst { art: art.into(), at: cell_centre(cell), start: clock.now() });
    }

    /// The wave's origin, radius and strength.
    pub(super) fn wave(&self, clock: &Clock) -> Vec4 {
        let progress = clock.progress(self.ripple.1, 0.55);
        self.ripple.0.extend(progress * 12.0).extend(1.0 - progress)
    }

    pub(super) fn sparks(&self, tint: Rgb, clock: &Clock) -> Vec<PlacedSprite> {
        let Some(SparkBurst { art, at, start }) = self.burst else { return Vec::new() };
        let progress = clock.progress(start, 0.9);
        let flown = 1.0 - (1.0 - progress).powi(3);
        let spark = |index: u8| {
            let reach = if index.is_multiple_of(2) { 1.7 } else { 1.1 };
            let way = Vec2::from_angle(f32::from(index) * TAU / 12.0);
            let at = at + way * reach * flown + Vec2::Y * 0.5 * progress * progress;
            let figure =
                PlacedSprite { angle: progress * 4.0 * way.x, ..PlacedSprite::new(art, at) };
            figure.scaled(0.5 * (1.0 - progress * progress)).coloured(tint)
        };
        if progress < 1.0 { (0..12).map(spark).collect() } else { Vec::new() }
    }

    pub(crate) fn has_burst_at(&self, cell: Cell) -> bool {
        self.burst.is_some_and(|burst| burst.at == cell_centre(cell))
    }

    /// A freed hostage, which leaps for joy and then hovers over its rescuer.
    pub(crate) fn freed_hostage(&self, cell: Cell, clock: &Clock) -> PlacedSprite {
        let start = self.burst.filter(|_| self.has_burst_at(cell)).map(|burst| burst.start);
        let progress = clock.progress(start.unwrap_or_default(), 1.3);
        let leap = (progress * 3.0 * PI).sin().abs() * (1.0 - progress);
        let perch = Vec2::new(0.3, -0.42) * (progress * 5.0).min(1.0);
        let figure =
            PlacedSprite::new(Sprite::Freed, cell_centre(cell) + perch - Vec2::Y * 0.7 * leap);
        figure.scaled(0.72 + 0.35 * leap)
    }
}
