//! Puts a skin's art into a picture. It goes in as pixels, so that no untrusted SVG is passed on.

use super::layout::BoardPane;
use super::raster;
use super::svg::{Svg, data_url};
use crate::drawing::{CellBase, CellScenery, Drawing};
use crate::maze::{Cell, LevelHeader};
use crate::theme::{Art, Palette, Rgb, Skin, SkinDecor, TileArt, VectorImage};

/// A larger board takes only a skin's colours, since each prop is decoded anew.
const MOST_CELLS: usize = 10_000;

/// Each picture of a skin, as the data URL of a PNG.
#[derive(Default)]
pub(super) struct SkinImages {
    art: Vec<(Art, String)>,
    has_ground: bool,
}

impl SkinImages {
    pub(super) const NONE: &Self = &Self { art: Vec::new(), has_ground: false };

    /// `cell` is in pixels. The images are twice as large, which keeps an SVG sharp on a dense screen.
    pub(super) fn new(skin: &Skin, header: &LevelHeader, cell: f32) -> Self {
        let side = (2.0 * cell).clamp(32.0, VectorImage::MAX_CELL_PIXELS as f32) as u32;
        let url = |vector: &VectorImage| {
            Some(data_url("png", &raster::encode_png(&vector.render_square(side)?)))
        };
        let tiles = header.tiles.own().map(|(tile, _)| TileArt::new(header, tile));
        let tiles = tiles.filter_map(|tile| Some((Art::Tile(tile), skin.tile_picture(tile)?)));
        let art =
            skin.art().chain(tiles).filter_map(|(art, vector)| Some((art, url(vector)?))).collect();
        Self { art, has_ground: skin.has_ground() }
    }

    /// An element with a side of so many units, if the skin has this art.
    pub(super) fn image(&self, art: impl Into<Art>, side: u8) -> Option<String> {
        let art = art.into();
        let (_, data) = self.art.iter().find(|own| own.0 == art)?;
        Some(format!(r#"<image width="{side}" height="{side}" xlink:href="{data}"/>"#))
    }
}

/// Draws a skin's floor tiles, wall tiles and props on one board.
pub(super) struct SkinTiles<'a> {
    skin: &'a SkinImages,
    /// Each pane has its own patterns, so their ids must differ.
    id_prefix: String,
    drawing: &'a Drawing<'a>,
}

impl<'a> SkinTiles<'a> {
    /// `None` if the skin has no tiles, or the board is too large for them.
    pub(super) fn new(drawing: &'a Drawing, pane: BoardPane, skin: &'a SkinImages) -> Option<Self> {
        let id_prefix = format!("ground-{}-{}", pane.x, pane.y);
        let has_tiles = skin.has_ground && drawing.size.area() <= MOST_CELLS;
        has_tiles.then_some(Self { skin, id_prefix, drawing })
    }

    pub(super) fn at(&self, cell: Cell) -> CellScenery {
        CellScenery::at(self.drawing, cell.row.into(), cell.col.into())
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, CellScenery)> {
        self.drawing.size.cells().map(|cell| (cell, self.at(cell)))
    }

    /// The floor, and what lies beyond the walls.
    pub(super) fn floor(&self, svg: &mut Svg, palette: &Palette) {
        let mut paths = <[Svg; 4]>::default();
        for (cell, scenery) in self.cells() {
            let is_wall = self.drawing.appearance(cell).base == CellBase::Wall;
            let is_odd = (cell.row + cell.col) % 2 == 1;
            // Behind a wall's outer corner lies the outside.
            let beside =
                |by| CellScenery::at(self.drawing, cell.row.into(), i32::from(cell.col) + by);
            let touches_outside = || beside(-1).is_outside || beside(1).is_outside;
            let index = if scenery.is_outside || is_wall && touches_outside() {
                2 + usize::from(scenery.is_alternate)
            } else {
                usize::from(is_odd)
            };
            paths[index].cell_square(cell, 0.0, 0.0);
        }
        let tiles = [
            (SkinDecor::Floor1, palette.floor),
            (SkinDecor::Floor2, palette.floor_alt),
            (SkinDecor::Outside1, palette.background),
            (SkinDecor::Outside2, palette.background),
        ];
        for (path, tile) in paths.iter().zip(tiles) {
            self.fill_with_tile(svg, path, tile, "");
        }
    }

    /// Fills a path with a colour, and over that a tile in every cell.
    pub(super) fn fill_with_tile(
        &self,
        svg: &mut Svg,
        path: &Svg,
        (tile, colour): (SkinDecor, Rgb),
        transform: &str,
    ) {
        svg.fill(path, colour);
        if let Some(image) = self.skin.image(tile, 1) {
            let id = format!("{}-{tile}", self.id_prefix);
            writeln!(
                svg,
                r#"<pattern id="{id}" width="1" height="1" patternUnits="userSpaceOnUse"><g transform="{transform}">{image}</g></pattern>"#
            );
            svg.path(path, format_args!(r#"fill="url(#{id})""#));
        }
    }

    pub(super) fn props(&self, svg: &mut Svg) {
        let mut defined = Vec::new();
        for (Cell { row, col }, scenery) in self.cells() {
            let Some(prop) = scenery.prop else { continue };
            let Some(image) = self.skin.image(prop, 1) else { continue };
            let id = format!("{}-{prop}", self.id_prefix);
            if !defined.contains(&prop) {
                defined.push(prop);
                writeln!(svg, r#"<defs><g id="{id}">{image}</g></defs>"#);
            }
            writeln!(svg, r##"<use xlink:href="#{id}" x="{col}" y="{row}"/>"##);
        }
    }
}
