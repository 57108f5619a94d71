//! Arithmetic on points and boxes. It uses only operations that round alike on every platform.

use std::ops::{Add, Mul, Sub};

use crate::graph::Point;

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The unit vector so many turns clockwise from the right, for up to two turns.
    pub(crate) fn at_turn(turns: f32) -> Self {
        let angle = f64::from(turns) * std::f64::consts::TAU;
        let (mut sum, mut term) = ((0.0, 0.0), (1.0, 0.0));
        for power in 1..60 {
            sum = (sum.0 + term.0, sum.1 + term.1);
            let factor = angle / f64::from(power);
            term = (-term.1 * factor, term.0 * factor);
        }
        Self::new(sum.0 as f32, sum.1 as f32)
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with length 1, or rightwards if it has none.
    pub(crate) fn unit(self) -> Self {
        let length = self.length();
        if length > 1e-12 { self * (1.0 / length) } else { Self::new(1.0, 0.0) }
    }

    pub(crate) fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// How far it goes along a unit vector, and how far across it.
    pub(crate) fn relative_to(self, axis: Self) -> Self {
        Self::new(self.dot(axis), self.dot(axis.perpendicular()))
    }

    pub(crate) fn scaled(self, by: Self) -> Self {
        Self::new(self.x * by.x, self.y * by.y)
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    pub(crate) fn lerp(self, to: Self, share: f32) -> Self {
        self + (to - self) * share
    }

    /// What is left of an offset once a level segment that reaches so far each way has covered
    /// what it can. A pill is the points within one radius of such a segment.
    pub(crate) fn beyond(self, reach: f32) -> Self {
        Self::new((self.x.abs() - reach).max(0.0).copysign(self.x), self.y)
    }

    /// Where in a pill with this centre a line starts: towards the end that faces its target.
    pub(crate) fn anchor(self, reach: f32, target: Self) -> Self {
        Self::new(self.x + ((target.x - self.x) * 0.3).max(-reach).min(reach), self.y)
    }

    pub(crate) fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along).max(1e-12);
        (self - from.lerp(to, share.clamp(0.0, 1.0))).length()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub(crate) fn of(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        points.iter().fold(Self { min: first, max: first }, |Self { min, max }, it| Self {
            min: Point::new(min.x.min(it.x), min.y.min(it.y)),
            max: Point::new(max.x.max(it.x), max.y.max(it.y)),
        })
    }

    pub(crate) fn around(centre: Point, half: Point) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Point {
        self.min * 0.5 + self.max * 0.5
    }

    /// With so much taken off each side, but never inside out.
    pub(crate) fn shrunk(self, by: Point) -> Self {
        let half = self.size() * 0.5 - by;
        Self::around(self.centre(), Point::new(half.x.max(0.0), half.y.max(0.0)))
    }

    /// The nearest point inside, even for one that is not a number.
    pub(crate) fn clamp(self, point: Point) -> Point {
        let Self { min, max } = self;
        Point::new(point.x.max(min.x).min(max.x), point.y.max(min.y).min(max.y))
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        self.clamp(point) == point
    }
}
