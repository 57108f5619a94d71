//! Puts the boards, labels and tables of a picture together, at any frame.
//!
//! A picture has a fixed layer (floors, walls, title) and a changing layer (the searches). A GIF
//! turns the fixed layer into pixels once, and draws only the other layer for each frame.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::labels::PictureLabels;
use super::layout::{BoardPane, PictureLayout};
use super::raster_board::{self, RasterBoard};
use super::skin::SkinImages;
use super::sprites::{SpriteCells, SpriteWriter};
use super::svg::{Svg, data_url};
use super::svg_board::{LEAST_DETAIL_CELL, SvgBoard};
use super::tables::WrappedTables;
use super::{PictureOptions, raster};
use crate::drawing::{
    CellAppearance, Drawing, PlacedSprite, SearchBoard, SearchPlayback, SearchViewOptions, Tint,
};
use crate::maze::Level;
use crate::search::{CellNumbers, Route, Trace, compare_searches};
use crate::theme::{Palette, Sprite};

/// A moment in the animation. A still picture shows the last step, before anyone walks.
#[derive(Clone, Copy)]
pub(super) struct AnimationFrame {
    pub step: usize,
    /// How far each rescuer has gone along its route.
    pub walked: usize,
}

pub(super) struct PictureRenderer<'a> {
    level: &'a Level,
    options: &'a PictureOptions,
    runs: Vec<SearchPlayback>,
    last_step: usize,
    layout: PictureLayout,
    labels: PictureLabels,
    tables: WrappedTables<'a>,
    sprites: SpriteCells,
    skin: SkinImages,
    /// The theme's palette, with the skin's colours for the boards.
    colours: Palette,
    /// For boards that are not drawn with shapes.
    bitmap: Option<RasterBoard>,
    /// The fixed layer as pixels, once a frame has needed it.
    backdrop: Option<Pixmap>,
}

impl<'a> PictureRenderer<'a> {
    pub(crate) fn new(
        level: &'a Level,
        traces: &[Arc<Trace>],
        options: &'a PictureOptions,
    ) -> Self {
        let end = traces.iter().map(|trace| trace.last_step()).max().unwrap_or_default();
        let last_step = options.step.map_or(end, |step| step.min(end));
        let finished: Vec<&Trace> =
            traces.iter().filter(|_| last_step == end).map(|trace| &**trace).collect();
        let labels = PictureLabels::new(options, &compare_searches(&finished));
        let tables = WrappedTables::new(&options.tables);
        let space = labels.space_needed(tables.height());
        let layout =
            PictureLayout::new(options.size, level.maze.size(), traces.len().max(1), space);
        let (bare, pane) = (board(level, None, options, 0), layout.panes[0]);
        let sprites = SpriteCells::new(&bare);
        let is_bitmap =
            RasterBoard::is_needed(pane, bare.size.area() * layout.panes.len(), &sprites);
        let runs = traces.iter().cloned().map(SearchPlayback::new).collect();
        let (theme, skin) = (options.theme.palette(), options.skin.as_deref());
        Self {
            skin: skin.map(|skin| SkinImages::new(skin, pane.cell)).unwrap_or_default(),
            colours: skin.map_or(*theme, |skin| skin.apply_to_palette(theme)),
            level,
            options,
            runs,
            last_step,
            layout,
            labels,
            tables,
            sprites,
            bitmap: is_bitmap.then(|| RasterBoard::new(&bare, pane)),
            backdrop: None,
        }
    }

    pub(crate) fn last_frame(&self) -> AnimationFrame {
        AnimationFrame { step: self.last_step, walked: 0 }
    }

    /// The longest route there is to walk; 0 if the picture stops before every search is over.
    pub(crate) fn longest_walk(&self) -> usize {
        if !self.level.header.mode.walks_its_first_route() {
            return 0;
        }
        let traces = || self.runs.iter().map(|run| run.playhead().trace());
        let is_over = traces().all(|trace| trace.last_step() <= self.last_step);
        let longest = traces().filter_map(|trace| trace.route()).map(Route::steps).max();
        longest.filter(|_| is_over).unwrap_or_default()
    }

    pub(crate) fn lacks_numbers(&self) -> bool {
        let has_room = self.bitmap.is_none() && self.layout.panes[0].cell >= LEAST_DETAIL_CELL;
        self.options.numbers != CellNumbers::None && !has_room
    }

    /// The last frame, as a document.
    pub(crate) fn svg(&mut self) -> String {
        let frame = self.last_frame();
        self.seek(frame);
        let mut svg = self.fixed_layer();
        for (BoardPane { x, y, width, height, .. }, pixmap) in self.bitmaps() {
            let data = data_url("png", &raster::encode_png(&pixmap));
            writeln!(
                svg,
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" xlink:href="{data}"/>"#
            );
        }
        write!(svg, "{}", self.changing_layer(frame));
        self.document(&svg)
    }

    pub(crate) fn pixels(&mut self, frame: AnimationFrame) -> Pixmap {
        self.seek(frame);
        let backdrop = self.backdrop.take().unwrap_or_else(|| {
            let mut pixmap = raster::blank(self.layout.width, self.layout.height);
            raster::draw(&self.document(&self.fixed_layer()), &mut pixmap);
            pixmap
        });
        let mut pixmap = self.backdrop.insert(backdrop).clone();
        for (pane, bitmap) in self.bitmaps() {
            let (x, y, paint) = (pane.x as i32, pane.y as i32, PixmapPaint::default());
            pixmap.draw_pixmap(x, y, bitmap.as_ref(), &paint, Transform::identity(), None);
        }
        raster::draw(&self.document(&self.changing_layer(frame)), &mut pixmap);
        pixmap
    }

    fn seek(&mut self, frame: AnimationFrame) {
        self.runs.iter_mut().for_each(|run| _ = run.seek(frame.step));
    }

    fn document(&self, svg: &Svg) -> String {
        svg.document(self.layout.width, self.layout.height)
    }

    fn panes(&self, walked: usize) -> impl Iterator<Item = (BoardPane, Drawing<'_>)> {
        self.layout.panes.iter().enumerate().map(move |(index, &pane)| {
            (pane, board(self.level, self.runs.get(index), self.options, walked))
        })
    }

    fn bitmaps(&self) -> impl Iterator<Item = (BoardPane, Pixmap)> {
        self.panes(0).filter_map(|(pane, drawing)| {
            Some((pane, self.bitmap.as_ref()?.draw(&drawing, &self.colours)))
        })
    }

    fn fixed_layer(&self) -> Svg {
        let palette = self.options.theme.palette();
        let mut svg = Svg::with_background(palette.background);
        for (pane, drawing) in self.panes(0).filter(|_| self.bitmap.is_none()) {
            SvgBoard { drawing: &drawing, pane, palette: &self.colours }
                .floor_and_walls(&mut svg, &self.skin);
        }
        let expanded = CellAppearance { tint: Some(Tint::Expanded), ..CellAppearance::default() };
        let colour = if self.bitmap.is_some() {
            raster_board::colour
        } else {
            CellAppearance::single_colour
        };
        self.labels.title(&mut svg, &self.layout);
        self.labels.key(&mut svg, &self.layout, colour(expanded, &self.colours), &self.colours);
        self.labels.rulers(&mut svg, &self.layout, self.level.maze.size());
        self.tables.draw(&mut svg, self.layout.tables, self.layout.unit, palette);
        svg
    }

    fn changing_layer(&self, frame: AnimationFrame) -> Svg {
        let mut svg = Svg::default();
        let mut sprites = SpriteWriter::new(&self.skin, 1.5 * self.layout.unit);
        for (pane, drawing) in self.panes(frame.walked) {
            let board = SvgBoard { drawing: &drawing, pane, palette: &self.colours };
            sprites.draw_contents(&mut svg, &board, &self.sprites, self.bitmap.is_none());
        }
        let playheads: Vec<_> = self.runs.iter().map(SearchPlayback::playhead).collect();
        self.labels.results(&mut svg, &self.layout, &playheads);
        svg
    }
}

/// A board after `walked` steps of the rescuer, who stops beside the hostage so that both show.
fn board<'a>(
    level: &'a Level,
    run: Option<&'a SearchPlayback>,
    options: &PictureOptions,
    walked: usize,
) -> Drawing<'a> {
    let route = run.map_or(&[][..], SearchPlayback::best_route);
    let freed = route.last().copied().filter(|_| walked > 0 && walked + 1 >= route.len());
    let place = walked.min(route.len().saturating_sub(2));
    let rescuer = route.get(place).copied().unwrap_or(level.maze.rescuer).into();
    let marks = SearchViewOptions {
        numbers: options.numbers,
        arrows: options.arrows,
        ..SearchViewOptions::default()
    };
    let mut drawing = SearchBoard { level, run, marks, route, rescuer, freed }.drawing();
    drawing.sprites.extend(freed.map(|cell| PlacedSprite::new(Sprite::Freed, cell)));
    drawing
}
