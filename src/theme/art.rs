//! All that can be shown on a board or a button: sprites, scenery, own tiles, icons and digits.

use strum::{Display, VariantArray};

use super::{Icon, Sprite, TileArt, VectorImage};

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
    /// One of a level's own tiles.
    Tile(TileArt),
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
        VectorImage::parse(&self.default_svg()?).ok()
    }

    pub(crate) fn default_svg(self) -> Option<String> {
        Some(match self {
            Self::Digit(digit) => format!(
                r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><text x="50" y="86" text-anchor="middle" font-family="Inter" font-weight="bold" font-size="100" fill="#fff">{digit}</text></svg>"##
            ),
            Self::Sprite(sprite) => sprite.svg().into(),
            Self::Decor(_) => return None,
            Self::Icon(icon) => icon.svg(),
            Self::Tile(tile) => tile.svg(),
        })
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
