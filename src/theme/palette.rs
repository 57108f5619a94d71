//! Every colour of the game. Things that must be told apart differ in lightness, not only in hue.

#![allow(clippy::unreadable_literal, reason = "colours are written as CSS has them")]

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::error::SkinFileError;
use crate::words;

/// An sRGB colour, written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub u32);

impl Rgb {
    /// The colour of text on a route, in every theme.
    pub(crate) const TEXT_ON_ROUTE: Self = Self(0x141a2b);

    /// The colour of the mud's sprite, for cells too small to show the sprite.
    pub(crate) const MUD: Self = Self(0xa06a3a);

    pub(crate) const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub(crate) fn is_dark(self) -> bool {
        lightness(self.channels()) < 128
    }

    /// This colour, `amount` of the way to `other`.
    #[must_use]
    pub(crate) fn mix(self, other: Self, amount: f32) -> Self {
        let (from, to) = (self.channels(), other.channels());
        let mixed = |i: usize| {
            (f32::from(from[i]) + (f32::from(to[i]) - f32::from(from[i])) * amount).round() as u8
        };
        Self(u32::from_be_bytes([0, mixed(0), mixed(1), mixed(2)]))
    }
}

impl TryFrom<String> for Rgb {
    type Error = SkinFileError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.trim().trim_start_matches('#');
        let is_whole = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let colour = u32::from_str_radix(digits, 16).ok().filter(|_| is_whole);
        colour.map(Self).ok_or(SkinFileError::BadColour)
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// Which palette the user has chosen.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = words::UnknownName, parse_err_fn = words::unknown_name::<Self>)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
    /// Black on white, for a washed-out screen in a lit room.
    Projector,
}

impl Theme {
    pub(crate) const fn palette(self) -> &'static Palette {
        [&DARK, &LIGHT, &PROJECTOR][self as usize]
    }
}

/// The colours of one theme, by what they are used for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette {
    pub background: Rgb,
    pub panel: Rgb,
    /// Buttons, and whatever else stands on a panel.
    pub raised: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub good: Rgb,
    pub danger: Rgb,
    pub floor: Rgb,
    /// Every other floor cell, as on a chessboard.
    pub floor_alt: Rgb,
    pub wall: Rgb,
    pub wall_face: Rgb,
    pub route: Rgb,
    pub expanded: Rgb,
    pub frontier: Rgb,
    pub on_frontier: Rgb,
    /// The heat map, from near to far. `text` is readable on all of it.
    pub heat: [Rgb; 3],
    /// One for each pane of a comparison.
    pub series: [Rgb; 4],
}

static DARK: Palette = Palette {
    background: Rgb(0x101522),
    panel: Rgb(0x1a2133),
    raised: Rgb(0x2a344d),
    text: Rgb(0xf0f3fa),
    muted: Rgb(0x9ca9c6),
    accent: Rgb(0xffc857),
    on_accent: Rgb(0x221a06),
    good: Rgb(0x66dfb8),
    danger: Rgb(0xff7468),
    floor: Rgb(0x1c2438),
    floor_alt: Rgb(0x20293f),
    wall: Rgb(0x5a6c96),
    wall_face: Rgb(0x3a486b),
    route: Rgb(0xffc857),
    expanded: Rgb(0x1b4d5e),
    frontier: Rgb(0x8ce6f2),
    on_frontier: Rgb(0x0b2028),
    heat: [Rgb(0x147a72), Rgb(0x303f8f), Rgb(0x6b1f52)],
    series: [Rgb(0x62c6ff), Rgb(0xffa24d), Rgb(0x9ce1b1), Rgb(0xcda1c5)],
};

static LIGHT: Palette = Palette {
    background: Rgb(0xeee9df),
    panel: Rgb(0xfbf8f2),
    raised: Rgb(0xe2dccd),
    text: Rgb(0x1f2638),
    muted: Rgb(0x596278),
    accent: Rgb(0xb44e00),
    on_accent: Rgb(0xffffff),
    good: Rgb(0x087557),
    danger: Rgb(0xc21f3a),
    floor: Rgb(0xfdfbf6),
    floor_alt: Rgb(0xf6f2e9),
    wall: Rgb(0x8090b4),
    wall_face: Rgb(0x56658a),
    route: Rgb(0xe07b00),
    expanded: Rgb(0xbfe3ea),
    frontier: Rgb(0x0d5f7a),
    on_frontier: Rgb(0xffffff),
    heat: [Rgb(0xd3f5e0), Rgb(0xa9ccf5), Rgb(0xdb90c5)],
    series: [Rgb(0x076aad), Rgb(0xb95000), Rgb(0x22614f), Rgb(0x9a3a85)],
};

static PROJECTOR: Palette = Palette {
    background: Rgb(0xffffff),
    panel: Rgb(0xeef0f4),
    raised: Rgb(0xd5d9e2),
    text: Rgb(0x000000),
    muted: Rgb(0x333947),
    accent: Rgb(0xa83c00),
    on_accent: Rgb(0xffffff),
    good: Rgb(0x006244),
    danger: Rgb(0xb80020),
    floor: Rgb(0xffffff),
    floor_alt: Rgb(0xf2f3f6),
    wall: Rgb(0x303748),
    wall_face: Rgb(0x0c0f16),
    route: Rgb(0xe05a00),
    expanded: Rgb(0xa6d8f5),
    frontier: Rgb(0x005ec4),
    on_frontier: Rgb(0xffffff),
    heat: [Rgb(0xd8fbd8), Rgb(0x92c5ff), Rgb(0xdb7fc4)],
    series: [Rgb(0x0052b0), Rgb(0xb04400), Rgb(0x055342), Rgb(0x8a2478)],
};

/// How light a colour looks, from 0 to 255.
#[inline]
pub(crate) fn lightness(channels: [u8; 3]) -> i32 {
    let [red, green, blue] = channels.map(i32::from);
    (299 * red + 587 * green + 114 * blue) / 1000
}
