//! Names colours by what they are for, so that a page can be described without knowing the theme.

use crate::{deck::rich_text::TextColourRole, game::prelude::*};

/// The theme of the page that is showing. It comes from the settings, unless the screen sets one.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct ActiveTheme(pub Theme);

/// A colour of the interface, named by its purpose. The theme's palette gives it a value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum UiColour {
    #[default]
    Clear,
    /// Leaves a picture in its own colours.
    Untinted,
    Black,
    /// Dims the page behind a dialog.
    Backdrop,
    Background,
    Panel,
    Raised,
    Text,
    Muted,
    /// What cannot be used now, and stars not yet won.
    Faint,
    Accent,
    OnAccent,
    Route,
    Good,
    Danger,
    Frontier,
    OnFrontier,
    Series(usize),
    Tone(TextColourRole),
    /// A colour from a file, which is the same in every theme.
    Exact(Rgb),
}

impl UiColour {
    pub(crate) fn to_color(self, palette: &Palette) -> Color {
        to_bevy_color(match self {
            Self::Clear => return Color::NONE,
            Self::Untinted => return Color::WHITE,
            Self::Black => return Color::BLACK,
            Self::Backdrop => {
                return to_bevy_color(Theme::Dark.palette().background).with_alpha(0.88);
            }
            Self::Background => palette.background,
            Self::Panel => palette.panel,
            Self::Raised => palette.raised,
            Self::Text => palette.text,
            Self::Muted => palette.muted,
            Self::Faint => palette.raised.mix(palette.muted, 0.35),
            Self::Accent => palette.accent,
            Self::OnAccent => palette.on_accent,
            Self::Route => palette.route,
            Self::Good => palette.good,
            Self::Danger => palette.danger,
            Self::Frontier => palette.frontier,
            Self::OnFrontier => palette.on_frontier,
            Self::Exact(colour) => colour,
            Self::Tone(tone) => tone.colour(palette),
            Self::Series(index) => palette.series[index % palette.series.len()],
        })
    }
}

pub(crate) fn to_bevy_color(rgb: Rgb) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::srgb_u8(red, green, blue)
}

/// A brush of one colour, for drawing on a pixmap.
pub(crate) fn skia_paint(color: Color) -> resvg::tiny_skia::Paint<'static> {
    let mut paint = resvg::tiny_skia::Paint::default();
    let [red, green, blue, alpha] = color.to_srgba().to_u8_array();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// Past this size a texture may be refused.
pub(crate) const MAX_TEXTURE_SIDE: u32 = 2048;

pub(crate) fn to_image(pixmap: resvg::tiny_skia::Pixmap) -> Image {
    use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
    Image::new(
        Extent3d { width: pixmap.width(), height: pixmap.height(), depth_or_array_layers: 1 },
        TextureDimension::D2,
        crate::theme::straight_rgba(pixmap),
        TextureFormat::Rgba8UnormSrgb,
        bevy::asset::RenderAssetUsages::default(),
    )
}
