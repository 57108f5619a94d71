//! A skin in a picture. Its art goes in as pixels, so that nothing of a stranger's SVG is passed on.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{layout::Pane, raster, svg::Svg};
use crate::{
    drawing::{Base, Drawing, Scenery},
    maze::Cell,
    theme::{Art, Decor, Palette, Rgb, Skin, Vector},
};

/// A larger board takes only a skin's colours, since each prop is decoded anew.
const MOST_CELLS: usize = 10_000;

/// Each picture of a skin, as the address of a PNG.
#[derive(Default)]
pub(super) struct Worn {
    art: Vec<(Art, String)>,
    has_ground: bool,
}

impl Worn {
    /// For cells of so many pixels. Twice that keeps an SVG sharp on a dense screen.
    pub(super) fn new(skin: &Skin, cell: f32) -> Self {
        let side = (2.0 * cell).clamp(32.0, Vector::CELL_SIDE as f32) as u32;
        let drawn = skin.art().filter_map(|(art, vector)| {
            let png = raster::png(&vector.square(side)?);
            Some((art, format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))))
        });
        Self { art: drawn.collect(), has_ground: skin.has_ground() }
    }

    /// An element with a side of so many units, if the skin has this art.
    pub(super) fn image(&self, art: impl Into<Art>, side: u8) -> Option<String> {
        let art = art.into();
        let (_, data) = self.art.iter().find(|own| own.0 == art)?;
        Some(format!(r#"<image width="{side}" height="{side}" xlink:href="{data}"/>"#))
    }
}

/// A board that stands on a skin's ground.
pub(super) struct Ground<'a> {
    worn: &'a Worn,
    /// What its ids begin with, since each pane has its own.
    name: String,
    drawing: &'a Drawing<'a>,
}

impl<'a> Ground<'a> {
    pub(super) fn of(drawing: &'a Drawing<'a>, pane: Pane, worn: &'a Worn) -> Option<Self> {
        let name = format!("ground-{}-{}", pane.x, pane.y);
        (worn.has_ground && drawing.size.area() <= MOST_CELLS).then_some(Self {
            worn,
            name,
            drawing,
        })
    }

    pub(super) fn at(&self, cell: Cell) -> Scenery {
        Scenery::at(self.drawing, cell.row.into(), cell.col.into())
    }

    fn cells(&self) -> impl Iterator<Item = (Cell, Scenery)> {
        self.drawing.size.cells().map(|cell| (cell, self.at(cell)))
    }

    /// The floor, and what lies beyond the walls.
    pub(super) fn floor(&self, svg: &mut Svg, palette: &Palette) {
        let mut paths = <[Svg; 4]>::default();
        for (cell, scenery) in self.cells() {
            let is_wall = self.drawing.look(cell).base == Base::Wall;
            let is_odd = (cell.row + cell.col) % 2 == 1;
            // Behind a wall's outer corner lies the outside.
            let touches_outside = || {
                let beside = [-1, 1]
                    .map(|by| Scenery::at(self.drawing, cell.row.into(), i32::from(cell.col) + by));
                beside.iter().any(|it| it.is_outside)
            };
            let index = if scenery.is_outside || is_wall && touches_outside() {
                2 + usize::from(scenery.is_other)
            } else {
                usize::from(is_odd)
            };
            paths[index].inset(cell, 0.0, 0.0);
        }
        let tiles = [
            (Decor::Floor1, palette.floor),
            (Decor::Floor2, palette.floor_alt),
            (Decor::Outside1, palette.background),
            (Decor::Outside2, palette.background),
        ];
        for (path, (tile, colour)) in paths.iter().zip(tiles) {
            self.lay(svg, path, (tile, colour), "");
        }
    }

    /// Fills a path with a colour, and over that a tile in every cell.
    pub(super) fn lay(
        &self,
        svg: &mut Svg,
        path: &Svg,
        (tile, colour): (Decor, Rgb),
        transform: &str,
    ) {
        svg.fill(path, colour);
        if let Some(image) = self.worn.image(tile, 1) {
            let id = format!("{}-{tile}", self.name);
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
            let Some((prop, image)) =
                scenery.prop.and_then(|it| Some((it, self.worn.image(it, 1)?)))
            else {
                continue;
            };
            let id = format!("{}-{prop}", self.name);
            if !defined.contains(&prop) {
                defined.push(prop);
                writeln!(svg, r#"<defs><g id="{id}">{image}</g></defs>"#);
            }
            writeln!(svg, r##"<use xlink:href="#{id}" x="{col}" y="{row}"/>"##);
        }
    }
}
