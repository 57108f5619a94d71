//! Every colour of the game. Things that must be told apart differ in lightness, not only in hue.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// An sRGB colour, written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour, `amount` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let (from, to) = (self.channels(), other.channels());
        let mixed = |i: usize| {
            (f32::from(from[i]) + (f32::from(to[i]) - f32::from(from[i])) * amount).round() as u8
        };
        Self(u32::from_be_bytes([0, mixed(0), mixed(1), mixed(2)]))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    /// Black on white, for a washed-out screen in a lit room.
    Projector,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::Projector];

    pub const fn name(self) -> &'static str {
        ["dark", "light", "projector"][self as usize]
    }

    pub const fn palette(self) -> &'static Palette {
        [&DARK, &LIGHT, &PROJECTOR][self as usize]
    }
}

impl FromStr for Theme {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|theme| theme.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| "expected dark, light or projector".into())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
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
    pub visited: Rgb,
    pub frontier: Rgb,
    pub on_frontier: Rgb,
    /// The heat map, from near to far. `text` reads on all of it.
    pub heat: [Rgb; 3],
    /// One for each pane of a comparison.
    pub series: [Rgb; 4],
}

static DARK: Palette = Palette {
    background: Rgb(0x10_15_22),
    panel: Rgb(0x1a_21_33),
    raised: Rgb(0x2a_34_4d),
    text: Rgb(0xf0_f3_fa),
    muted: Rgb(0x9c_a9_c6),
    accent: Rgb(0xff_c8_57),
    on_accent: Rgb(0x22_1a_06),
    good: Rgb(0x66_df_b8),
    danger: Rgb(0xff_74_68),
    floor: Rgb(0x1c_24_38),
    floor_alt: Rgb(0x20_29_3f),
    wall: Rgb(0x5a_6c_96),
    wall_face: Rgb(0x3a_48_6b),
    route: Rgb(0xff_c8_57),
    visited: Rgb(0x1b_4d_5e),
    frontier: Rgb(0x8c_e6_f2),
    on_frontier: Rgb(0x0b_20_28),
    heat: [Rgb(0x14_7a_72), Rgb(0x30_3f_8f), Rgb(0x6b_1f_52)],
    series: [Rgb(0x62_c6_ff), Rgb(0xff_a2_4d), Rgb(0x66_df_b8), Rgb(0xe8_9b_d8)],
};

static LIGHT: Palette = Palette {
    background: Rgb(0xee_e9_df),
    panel: Rgb(0xfb_f8_f2),
    raised: Rgb(0xe2_dc_cd),
    text: Rgb(0x1f_26_38),
    muted: Rgb(0x59_62_78),
    accent: Rgb(0xb4_4e_00),
    on_accent: Rgb(0xff_ff_ff),
    good: Rgb(0x08_75_57),
    danger: Rgb(0xc2_1f_3a),
    floor: Rgb(0xfd_fb_f6),
    floor_alt: Rgb(0xf6_f2_e9),
    wall: Rgb(0x80_90_b4),
    wall_face: Rgb(0x56_65_8a),
    route: Rgb(0xe0_7b_00),
    visited: Rgb(0xbf_e3_ea),
    frontier: Rgb(0x0d_5f_7a),
    on_frontier: Rgb(0xff_ff_ff),
    heat: [Rgb(0xd3_f5_e0), Rgb(0xa9_cc_f5), Rgb(0xdd_94_c8)],
    series: [Rgb(0x00_66_a8), Rgb(0xb8_50_00), Rgb(0x08_75_57), Rgb(0x99_3d_85)],
};

static PROJECTOR: Palette = Palette {
    background: Rgb(0xff_ff_ff),
    panel: Rgb(0xee_f0_f4),
    raised: Rgb(0xd5_d9_e2),
    text: Rgb(0x00_00_00),
    muted: Rgb(0x33_39_47),
    accent: Rgb(0xa8_3c_00),
    on_accent: Rgb(0xff_ff_ff),
    good: Rgb(0x00_62_44),
    danger: Rgb(0xb8_00_20),
    floor: Rgb(0xff_ff_ff),
    floor_alt: Rgb(0xf2_f3_f6),
    wall: Rgb(0x30_37_48),
    wall_face: Rgb(0x0c_0f_16),
    route: Rgb(0xe0_5a_00),
    visited: Rgb(0xa6_d8_f5),
    frontier: Rgb(0x00_5e_c4),
    on_frontier: Rgb(0xff_ff_ff),
    heat: [Rgb(0xd8_fb_d8), Rgb(0x92_c5_ff), Rgb(0xdb_7f_c4)],
    series: [Rgb(0x00_52_b0), Rgb(0xb0_44_00), Rgb(0x00_62_44), Rgb(0x8a_24_78)],
};
