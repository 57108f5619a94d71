//! Sprites, icons and digits. A sprite is a file in `assets/art/`: an SVG document of 100 by 100
//! units, which is one cell.

use super::Icon;

macro_rules! sprites {
    ($($name:ident $file:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Sprite { $($name),* }

        impl Sprite {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) const fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/art/", $file, ".svg"))),*
                }
            }
        }
    };
}

sprites! {
    Player "player", Rescuer "rescuer", Hostage "hostage", Freed "freed",
    Crate "crate", Trap "trap", Rubble "rubble", Star "star", Start "start",
    Plate1 "plate-1", Plate2 "plate-2", Plate3 "plate-3",
    Gate1 "gate-1", Gate2 "gate-2", Gate3 "gate-3",
    OpenGate1 "gate-1-open", OpenGate2 "gate-2-open", OpenGate3 "gate-3-open",
}

/// Anything that can be put on a board or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Art {
    Digit(u8),
    Sprite(Sprite),
    Icon(Icon),
}

impl From<Sprite> for Art {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}

impl From<Icon> for Art {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl Art {
    /// A square SVG document.
    pub(crate) fn svg(self) -> String {
        match self {
            Self::Digit(digit) => format!(
                r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><text x="50" y="86" text-anchor="middle" font-family="Inter" font-weight="bold" font-size="100" fill="#fff">{digit}</text></svg>"##
            ),
            Self::Sprite(sprite) => sprite.svg().into(),
            Self::Icon(icon) => icon.svg(),
        }
    }

    /// White art takes its colour from whoever shows it.
    pub(crate) const fn is_white(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Icon(_) | Self::Sprite(Sprite::Star))
    }
}
