//! Colours, and the distances between them.

use std::{cmp::Reverse, fmt};

use crate::theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rgb24(pub [u8; 3]);

impl Rgb24 {
    pub(super) const WHITE: Self = Self([255; 3]);
    pub(super) const BLACK: Self = Self([0; 3]);
    pub(super) const GREEN: Self = Self([0, 255, 0]);
    pub(super) const RED: Self = Self([255, 0, 0]);

    /// A pixel as it looks on white paper.
    #[inline]
    pub(super) fn on_white([red, green, blue, alpha]: [u8; 4]) -> Self {
        let mixed = |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
        Self([mixed(red), mixed(green), mixed(blue)])
    }

    /// Reads `#rrggbb`.
    pub(super) fn from_hex(name: &str) -> Option<Self> {
        let digits = name.strip_prefix('#')?;
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        is_hex.then_some(Self(channels))
    }

    /// From 0 for black to 255 for white.
    pub(super) fn lightness(self) -> i32 {
        theme::lightness(self.0)
    }

    /// From 0 for a grey to 255 for a pure hue.
    pub(super) fn vividness(self) -> u8 {
        let [red, green, blue] = self.0;
        red.max(green).max(blue) - red.min(green).min(blue)
    }

    /// How far green stands above the other channels; 0 if the colour is not green.
    pub(super) fn greenness(self) -> u8 {
        let [red, green, blue] = self.0;
        let lead = green.saturating_sub(red.max(blue));
        // The last test leaves out yellow and turquoise.
        if green >= 100 && lead >= self.vividness() / 3 { lead } else { 0 }
    }

    /// As [`Self::greenness`].
    pub(super) fn redness(self) -> u8 {
        let [red, green, blue] = self.0;
        let lead = red.saturating_sub(green.max(blue));
        // The last test leaves out orange, brown and purple.
        if red >= 100 && green.abs_diff(blue) <= lead / 2 { lead } else { 0 }
    }

    pub(super) fn distance(self, other: Self) -> f32 {
        let step = self.step_to(other);
        dot(step, step).sqrt()
    }

    /// The distance from the line through two other colours, on which all their mixes lie.
    pub(super) fn distance_from_mixes(self, first: Self, second: Self) -> f32 {
        let (line, step) = (first.step_to(second), first.step_to(self));
        (dot(step, step) - dot(line, step).powi(2) / dot(line, line).max(1.0)).max(0.0).sqrt()
    }

    fn step_to(self, other: Self) -> [f32; 3] {
        [0, 1, 2].map(|channel| f32::from(other.0[channel]) - f32::from(self.0[channel]))
    }
}

fn dot(one: [f32; 3], other: [f32; 3]) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// As a legend spells it.
impl fmt::Display for Rgb24 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A colour, and how much of it there is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ColourCount {
    pub colour: Rgb24,
    pub count: usize,
}

/// Joins each swatch to the first of a few that is within `reach`. The largest come first.
pub(super) fn group_similar(
    swatches: impl Iterator<Item = ColourCount>,
    reach: f32,
) -> Vec<ColourCount> {
    const MAX_GROUPS: usize = 64;
    let mut groups: Vec<ColourCount> = Vec::new();
    for swatch in swatches {
        match groups.iter().position(|group| group.colour.distance(swatch.colour) <= reach) {
            Some(index) => groups[index].count += swatch.count,
            None if groups.len() < MAX_GROUPS => groups.push(swatch),
            None => {}
        }
    }
    groups.sort_by_key(|group| Reverse(group.count));
    groups
}
