//! Sprites, icons and digits. A sprite is a file in `assets/art/`: an SVG document of 100 by 100
//! units, which is one cell.

use strum::{Display, VariantArray};

use super::{Icon, VectorImage};

/// Defines `Sprite`, with one variant for each file. Exported SVGs use the variants' names as ids.
macro_rules! sprites {
    ($($name:ident $file:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Sprite { $($name),* }

        impl Sprite {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) const fn file_stem(self) -> &'static str {
                match self { $(Self::$name => $file),* }
            }

            pub(crate) const fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/art/", $file, ".svg"))),*
                }
            }
        }
    };
}

sprites! {
    Player "player", PlayerSide "player-side", PlayerBack "player-back",
    PlayerIdle "player-idle", PlayerCheer "player-cheer", PlayerDroop "player-droop",
    Rescuer "rescuer", RescuerSide "rescuer-side", RescuerBack "rescuer-back",
    RescuerIdle "rescuer-idle", RescuerCheer "rescuer-cheer", RescuerDroop "rescuer-droop",
    Dog "dog", DogSide "dog-side", DogBack "dog-back",
    DogIdle "dog-idle", DogCheer "dog-cheer", DogDroop "dog-droop",
    Guard "guard", GuardSide "guard-side", GuardBack "guard-back",
    GuardIdle "guard-idle", GuardCheer "guard-cheer", GuardDroop "guard-droop",
    Hostage "hostage", Freed "freed", Paw "paw", Bubble "bubble", Pointer "pointer", Boulder "boulder",
    Crate "crate", Trap "trap", Mud "mud", Rubble "rubble", Star "star", Disc "disc", Right "right", Wrong "wrong", Start "start",
    Plate1 "plate-1", Plate2 "plate-2", Plate3 "plate-3",
    Gate1 "gate-1", Gate2 "gate-2", Gate3 "gate-3",
    OpenGate1 "gate-1-open", OpenGate2 "gate-2-open", OpenGate3 "gate-3-open",
}

/// Ground and scenery, which only a skin has. `Display` gives the file name, without its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub(crate) enum SkinDecor {
    #[strum(to_string = "floor-1")]
    Floor1,
    #[strum(to_string = "floor-2")]
    Floor2,
    #[strum(to_string = "outside-1")]
    Outside1,
    #[strum(to_string = "outside-2")]
    Outside2,
    #[strum(to_string = "wall-1")]
    Wall1,
    #[strum(to_string = "wall-2")]
    Wall2,
    #[strum(to_string = "wall-face")]
    WallFace,
    #[strum(to_string = "prop-1")]
    Prop1,
    #[strum(to_string = "prop-2")]
    Prop2,
    #[strum(to_string = "prop-3")]
    Prop3,
    #[strum(to_string = "scenery-1")]
    Scenery1,
    #[strum(to_string = "scenery-2")]
    Scenery2,
    #[strum(to_string = "scenery-3")]
    Scenery3,
    #[strum(to_string = "scenery-4")]
    Scenery4,
}

impl SkinDecor {
    /// A tile fills its cell, and meets its neighbours with no seam.
    pub(crate) const fn is_tile(self) -> bool {
        self as usize <= Self::WallFace as usize
    }
}

/// Anything that can be put on a board or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Art {
    Digit(u8),
    Sprite(Sprite),
    Decor(SkinDecor),
    Icon(Icon),
}

impl From<Sprite> for Art {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}

impl From<SkinDecor> for Art {
    fn from(decor: SkinDecor) -> Self {
        Self::Decor(decor)
    }
}

impl From<Icon> for Art {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl Art {
    /// The game's own picture, for when no skin replaces it. The game has none for decor.
    pub(crate) fn default_image(self) -> Option<VectorImage> {
        let svg = match self {
            Self::Digit(digit) => format!(
                r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><text x="50" y="86" text-anchor="middle" font-family="Inter" font-weight="bold" font-size="100" fill="#fff">{digit}</text></svg>"##
            ),
            Self::Sprite(sprite) => sprite.svg().into(),
            Self::Decor(_) => return None,
            Self::Icon(icon) => icon.svg(),
        };
        VectorImage::parse(&svg).ok()
    }

    /// White art takes its colour from whoever shows it.
    pub(crate) const fn is_white(self) -> bool {
        matches!(
            self,
            Self::Digit(_)
                | Self::Icon(_)
                | Self::Sprite(Sprite::Star | Sprite::Paw | Sprite::Disc)
        )
    }
}
