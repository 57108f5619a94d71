//! The picture of one of a level's own tiles. It is put together from the tile's traits, a layer for
//! each, so that a tile looks like what it does with no art supplied.

use std::fmt::Write;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Rgb, Sprite, embedded_svg};
use crate::maze::{LevelHeader, Mover, MoverSet, RescuerKind, Tile, TileTraits};

macro_rules! layer {
    ($file:literal) => {
        include_str!(concat!("../../assets/art/tiles/", $file, ".svg"))
    };
}

/// A skin's file for a tile begins so.
const FILE_PREFIX: &str = "tile-";
#[allow(clippy::unreadable_literal, reason = "colours are written as CSS has them")]
const PORTAL_COLOURS: [Rgb; 5] =
    [Rgb(0xb98cff), Rgb(0x4fe0d0), Rgb(0xffa24d), Rgb(0xff8fc8), Rgb(0xb6e35a)];

/// A tile's name, as a skin finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileArtName(u32);

impl TileArtName {
    /// Only letters and digits count, so `Thin ice` is `tile-thin-ice.svg`.
    fn new(name: &str) -> Self {
        let letters = name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase);
        Self(letters.fold(0, |hash: u32, letter| FxBuildHasher.hash_one((hash, letter)) as u32))
    }

    /// `stem` is a file's name in lower case, without its ending.
    pub(super) fn from_file_stem(stem: &str) -> Option<Self> {
        stem.strip_prefix(FILE_PREFIX).map(Self::new)
    }
}

/// All that decides how an own tile looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileArt {
    traits: TileTraits,
    rescuer: RescuerKind,
    /// Which of the level's portals it is, from 0.
    portal: u8,
    pub(super) name: TileArtName,
}

impl TileArt {
    pub(crate) fn new(header: &LevelHeader, tile: Tile) -> Self {
        let (table, traits) = (&header.tiles, header.tiles.traits(tile));
        let portals = table.own().filter(|(_, own)| traits.is_portal && own.traits.is_portal);
        Self {
            traits,
            rescuer: header.effective_rescuer(),
            portal: portals.take_while(|&(other, _)| other != tile).count() as u8,
            name: TileArtName::new(table.name(tile)),
        }
    }

    /// An SVG document of 100 by 100 units.
    pub(crate) fn svg(self) -> String {
        let TileTraits { blocks, entered_by, becomes, is_portal } = self.traits;
        let has_fence = blocks != MoverSet::NONE;
        let mut svg =
            String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">"#);
        let ground: &[&str] = match becomes {
            Some('^') => &[layer!("slab"), layer!("cracks")],
            Some('#') => &[layer!("bricks")],
            Some('.') if self.traits.is_one_way() || has_fence => &[layer!("dashes")],
            Some('.') => &[layer!("slab"), layer!("dashes")],
            Some(_) => &[layer!("slab"), layer!("hairline")],
            None if is_portal => &[],
            None if self.traits.is_one_way() => &[layer!("plate")],
            None if has_fence => &[],
            None => &[layer!("slab")],
        };
        for layer in ground {
            place(&mut svg, layer, "");
        }
        if is_portal {
            self.portal_ring(&mut svg);
        }
        if has_fence {
            // Over another trait's picture it stands lower, and hides less.
            let is_alone = ground.is_empty() && !is_portal;
            place(
                &mut svg,
                layer!("fence"),
                if is_alone { "" } else { "translate(0 43) scale(1 .56)" },
            );
        }
        let is_large = entered_by.iter().count() == 1 && !is_portal && !has_fence;
        let arrow = if is_large { layer!("arrow") } else { layer!("small-arrow") };
        for way in entered_by.iter().filter(|_| self.traits.is_one_way()) {
            place(&mut svg, arrow, &format!("rotate({} 50 49)", 90 * way as u32));
        }
        if has_fence {
            self.signs(&mut svg, ground.is_empty() && !is_portal);
        }
        svg + "</svg>"
    }

    /// Pairs differ in their number of sparks as well as in colour.
    fn portal_ring(self, svg: &mut String) {
        let colour = PORTAL_COLOURS[usize::from(self.portal) % PORTAL_COLOURS.len()];
        place(svg, &layer!("ring").replace("currentColor", &colour.to_string()), "");
        let sparks = f32::from(self.portal) + 1.0;
        let (away, radius) =
            if self.portal == 0 { (0.0, 11.0) } else { (15.0, (36.0 / sparks).min(7.5)) };
        for spark in 0..=self.portal {
            let angle = 45.0 + 360.0 * f32::from(spark) / sparks;
            _ = write!(
                svg,
                r#"<circle cx="50" cy="{}" r="{radius}" fill="{colour}" transform="rotate({angle} 50 50)"/>"#,
                50.0 - away
            );
        }
    }

    /// Who may pass, each in a green ring; or, if only one may not, that one struck out in red.
    fn signs(self, svg: &mut String, is_large: bool) {
        let blocks = self.traits.blocks;
        let is_ban = blocks.iter().count() == 1;
        let shown: Vec<_> = MoverSet::ALL.iter().filter(|&who| blocks.has(who) == is_ban).collect();
        let radius = match (is_large, shown.len()) {
            (true, 1) => 29.0,
            (true, _) => 23.5,
            (false, _) => 15.0,
        };
        for (place_in_row, &who) in (0_u8..).zip(&shown) {
            let along = radius * (2.0 * f32::from(place_in_row) + 1.0);
            let (x, y) = if is_large {
                (50.0 - radius * shown.len() as f32 + along, 32.0)
            } else {
                (97.0 - along, 82.0)
            };
            let ring = if is_ban { "#e5403a" } else { "#2fae7c" };
            let sprite = match (who, self.rescuer) {
                (Mover::Player, _) => Sprite::Player,
                (Mover::Rescuer, RescuerKind::Robot) => Sprite::Rescuer,
                (Mover::Rescuer, RescuerKind::Dog) => Sprite::Dog,
                (Mover::Guard, _) => Sprite::Guard,
                (Mover::Crate, _) => Sprite::Crate,
            };
            _ = write!(
                svg,
                r##"<g transform="translate({x} {y}) scale({})"><circle r="46" fill="#fbf6e8" stroke="#21182b" stroke-width="14"/><circle r="45" fill="none" stroke="{ring}" stroke-width="9"/>"##,
                radius / 52.0
            );
            let scale = if who == Mover::Crate { 0.62 } else { 0.78 };
            place(svg, sprite.svg(), &format!("scale({scale}) translate(-50 -52)"));
            if is_ban {
                _ = write!(svg, r#"<path d="M-31 31L31-31" stroke="{ring}" stroke-width="9"/>"#);
            }
            *svg += "</g>";
        }
    }
}

fn place(svg: &mut String, document: &str, transform: &str) {
    let layer = embedded_svg(document, &format!("layer{}", svg.len()));
    _ = write!(svg, r#"<g transform="{transform}">{layer}</g>"#);
}
