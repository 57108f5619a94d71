//! A maze in each pane of a picture. Its floors and walls are the fixed layer.

use resvg::tiny_skia::Pixmap;

use super::PictureOptions;
use super::layout::{BoardPane, PictureLayout};
use super::raster_board::{self, RasterBoard};
use super::skin::SkinImages;
use super::sprites::{SpriteCells, SpriteWriter};
use super::svg::Svg;
use super::svg_board::{LEAST_DETAIL_CELL, SvgBoard};
use crate::drawing::{CellAppearance, Drawing, PlacedSprite, SearchBoard, SearchPlayback, Tint};
use crate::maze::Level;
use crate::theme::{Palette, Rgb, Sprite};

/// Where a board goes, and the search on it, if any.
pub(super) type Pane<'a> = (BoardPane, Option<&'a SearchPlayback>);

pub(super) struct MazeBoards<'a> {
    pub level: &'a Level,
    options: &'a PictureOptions,
    sprites: SpriteCells,
    skin: SkinImages,
    /// The theme's palette, with the skin's colours for the boards.
    pub colours: Palette,
    /// For boards that are not drawn with shapes.
    bitmap: Option<RasterBoard>,
}

impl<'a> MazeBoards<'a> {
    pub(super) fn new(
        level: &'a Level,
        options: &'a PictureOptions,
        layout: &PictureLayout,
    ) -> Self {
        let (bare, pane) = (Drawing::before_search(level), layout.panes[0]);
        let sprites = SpriteCells::new(&bare);
        let is_bitmap =
            RasterBoard::is_needed(pane, bare.size.area() * layout.panes.len(), &sprites);
        let (theme, skin) = (options.theme.palette(), options.skin.as_deref());
        Self {
            level,
            options,
            sprites,
            skin: skin
                .map(|skin| SkinImages::new(skin, &level.header, pane.cell))
                .unwrap_or_default(),
            colours: skin.map_or(*theme, |skin| skin.apply_to_palette(theme)),
            bitmap: is_bitmap.then(|| RasterBoard::new(&bare, pane)),
        }
    }

    pub(super) fn has_room_for_numbers(&self, pane: BoardPane) -> bool {
        self.bitmap.is_none() && pane.cell >= LEAST_DETAIL_CELL
    }

    /// The colour of an expanded cell, for the key.
    pub(super) fn expanded_colour(&self) -> Rgb {
        let look = CellAppearance { tint: Some(Tint::Expanded), ..CellAppearance::default() };
        match self.bitmap {
            Some(_) => raster_board::colour(look, &self.colours),
            None => look.single_colour(&self.colours),
        }
    }

    /// `None` if the boards are drawn with shapes.
    pub(super) fn bitmap(&self, run: Option<&SearchPlayback>) -> Option<Pixmap> {
        Some(self.bitmap.as_ref()?.draw(&self.drawing(run, 0), &self.colours))
    }

    pub(super) fn draw_fixed(&self, svg: &mut Svg, panes: &[Pane]) {
        for &(pane, run) in panes.iter().filter(|_| self.bitmap.is_none()) {
            SvgBoard { drawing: &self.drawing(run, 0), pane, palette: &self.colours }
                .floor_and_walls(svg, &self.skin);
        }
    }

    /// `unit` is the layout's.
    pub(super) fn draw_changing(&self, svg: &mut Svg, panes: &[Pane], walked: usize, unit: f32) {
        let mut sprites = SpriteWriter::new(&self.skin, 1.5 * unit);
        for &(pane, run) in panes {
            let board =
                SvgBoard { drawing: &self.drawing(run, walked), pane, palette: &self.colours };
            sprites.draw_contents(svg, &board, &self.sprites, self.bitmap.is_none());
        }
    }

    /// A board after `walked` steps of the rescuer, who stops beside the hostage so that both show.
    fn drawing<'b>(&'b self, run: Option<&'b SearchPlayback>, walked: usize) -> Drawing<'b> {
        let (level, marks) = (self.level, self.options.view_options());
        let route = run.map_or(&[][..], SearchPlayback::best_route);
        let freed = route.last().copied().filter(|_| walked > 0 && walked + 1 >= route.len());
        let place = walked.min(route.len().saturating_sub(2));
        let rescuer = route.get(place).copied().unwrap_or(level.maze.rescuer).into();
        let mut drawing = SearchBoard { level, run, marks, route, rescuer, freed }.drawing();
        drawing.sprites.extend(freed.map(|cell| PlacedSprite::new(Sprite::Freed, cell)));
        drawing
    }
}
