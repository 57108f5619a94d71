//! Puts boards, figures and labels together, at any frame.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::{
    Options,
    bitmap::Bitmap,
    board::{Board, DETAIL_FROM},
    figures::Figures,
    labels::Labels,
    layout::{Layout, Pane, SHAPES_FROM},
    raster,
    svg::Svg,
};
use crate::{
    maze::Maze,
    search::{Numbers, Playhead, Route, Trace, verdict},
    theme::Palette,
};

/// The most cells, in all panes, that are drawn with shapes. It bounds the size of an SVG file.
const MOST_SHAPES: usize = 40_000;

/// A moment of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub step: usize,
    /// How far each rescuer has gone along its route.
    pub walked: usize,
}

pub(super) struct Sheet<'a> {
    maze: &'a Maze,
    options: &'a Options,
    playheads: Vec<Playhead>,
    last_step: usize,
    layout: Layout,
    labels: Labels,
    figures: Figures<'a>,
    /// For boards that are not drawn with shapes.
    bitmap: Option<Bitmap<'a>>,
    /// The pixels of what never changes, once they are needed.
    backdrop: Option<Pixmap>,
}

impl<'a> Sheet<'a> {
    pub fn new(maze: &'a Maze, traces: &[Arc<Trace>], options: &'a Options) -> Self {
        let end = traces.iter().map(|trace| trace.last_step()).max().unwrap_or_default();
        let last_step = options.step.map_or(end, |step| step.min(end));
        let finished: Vec<&Trace> =
            traces.iter().filter(|_| last_step == end).map(|trace| &**trace).collect();
        let labels = Labels::new(options, &verdict(&finished));
        let layout = Layout::new(options.canvas, maze.size(), traces.len(), labels.bands());
        let (figures, pane) = (Figures::new(maze), layout.panes[0]);
        let is_too_fine =
            pane.cell < SHAPES_FROM || maze.size().area() * traces.len() > MOST_SHAPES;
        let bitmap = (is_too_fine || figures.are_too_many()).then(|| Bitmap::new(maze, pane));
        let playheads = traces.iter().cloned().map(Playhead::new).collect();
        Self {
            maze,
            options,
            playheads,
            last_step,
            layout,
            labels,
            figures,
            bitmap,
            backdrop: None,
        }
    }

    pub fn palette(&self) -> &'static Palette {
        self.options.theme.palette()
    }

    pub fn last_frame(&self) -> Frame {
        Frame { step: self.last_step, walked: 0 }
    }

    /// The longest route there is to walk; 0 if the picture stops before every search is over.
    pub fn longest_walk(&self) -> usize {
        let traces = || self.playheads.iter().map(Playhead::trace);
        let is_over = traces().all(|trace| trace.last_step() <= self.last_step);
        let longest = traces().filter_map(|trace| trace.route()).map(Route::steps).max();
        longest.filter(|_| is_over).unwrap_or_default()
    }

    pub fn lacks_numbers(&self) -> bool {
        self.options.numbers != Numbers::None && !self.has_detail()
    }

    /// The last frame, as a document.
    pub fn svg(&mut self) -> String {
        let frame = self.last_frame();
        self.seek(frame);
        let mut svg = self.fixed();
        for (Pane { x, y, width, height, .. }, pixmap) in self.bitmaps() {
            let data = BASE64_STANDARD.encode(raster::png(&pixmap));
            writeln!(
                svg,
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" xlink:href="data:image/png;base64,{data}"/>"#
            );
        }
        write!(svg, "{}", self.changing(frame));
        self.document(&svg)
    }

    pub fn pixels(&mut self, frame: Frame) -> Pixmap {
        self.seek(frame);
        let backdrop = self.backdrop.take().unwrap_or_else(|| {
            let mut pixmap = raster::blank(self.layout.width, self.layout.height);
            raster::draw(&self.document(&self.fixed()), &mut pixmap);
            pixmap
        });
        let mut pixmap = self.backdrop.insert(backdrop).clone();
        for (pane, bitmap) in self.bitmaps() {
            let (x, y, paint) = (pane.x as i32, pane.y as i32, PixmapPaint::default());
            pixmap.draw_pixmap(x, y, bitmap.as_ref(), &paint, Transform::identity(), None);
        }
        raster::draw(&self.document(&self.changing(frame)), &mut pixmap);
        pixmap
    }

    fn seek(&mut self, frame: Frame) {
        self.playheads.iter_mut().for_each(|playhead| playhead.seek(frame.step));
    }

    fn document(&self, svg: &Svg) -> String {
        svg.document(self.layout.width, self.layout.height)
    }

    fn panes(&self) -> impl Iterator<Item = (Pane, &Playhead)> {
        self.layout.panes.iter().copied().zip(&self.playheads)
    }

    fn has_detail(&self) -> bool {
        self.bitmap.is_none() && self.layout.panes[0].cell >= DETAIL_FROM
    }

    /// A pane's board, unless it is a bitmap.
    fn board(&self, pane: Pane) -> Option<Board<'_>> {
        let numbers = if self.has_detail() { self.options.numbers } else { Numbers::None };
        let arrows = self.options.arrows && self.has_detail();
        self.bitmap.is_none().then(|| Board {
            maze: self.maze,
            pane,
            palette: self.palette(),
            numbers,
            arrows,
        })
    }

    fn bitmaps(&self) -> impl Iterator<Item = (Pane, Pixmap)> {
        self.panes().filter_map(|(pane, playhead)| {
            Some((pane, self.bitmap.as_ref()?.draw(playhead, self.palette())))
        })
    }

    fn fixed(&self) -> Svg {
        let (mut svg, palette) = (Svg::default(), self.palette());
        writeln!(svg, r#"<rect width="100%" height="100%" fill="{}"/>"#, palette.background);
        for board in self.panes().filter_map(|(pane, _)| self.board(pane)) {
            board.ground(&mut svg);
        }
        let visited =
            if self.bitmap.is_some() { Bitmap::visited(palette) } else { palette.visited };
        self.labels.fixed(&mut svg, &self.layout, visited);
        svg
    }

    fn changing(&self, frame: Frame) -> Svg {
        let mut svg = Svg::default();
        self.figures.define(&mut svg);
        for (pane, playhead) in self.panes() {
            if let Some(board) = self.board(pane) {
                board.search(&mut svg, playhead);
            }
            let route = playhead.trace().route().map(Route::cells).unwrap_or_default();
            self.figures.draw(&mut svg, pane, 1.5 * self.layout.unit, route, frame.walked);
        }
        self.labels.changing(&mut svg, &self.layout, &self.playheads);
        svg
    }
}
