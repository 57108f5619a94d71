//! Puts boards, figures and labels together, at any frame.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::{
    Options,
    bitmap::{self, Bitmap},
    board::{Board, DETAIL_FROM, MOST_SHAPES},
    labels::Labels,
    layout::{Bands, Layout, Pane, SHAPES_FROM},
    raster,
    skin::Worn,
    sprites::{Definitions, Sprites},
    svg::Svg,
    tables::Tables,
};
use crate::{
    drawing::{Drawing, Figure, Look, Marks, Run, SearchBoard, Tint},
    maze::Level,
    search::{Numbers, Route, Trace, verdict},
    theme::{Palette, Sprite},
};

/// A moment of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub step: usize,
    /// How far each rescuer has gone along its route.
    pub walked: usize,
}

pub(super) struct Sheet<'a> {
    level: &'a Level,
    options: &'a Options,
    runs: Vec<Run>,
    last_step: usize,
    layout: Layout,
    labels: Labels,
    tables: Tables<'a>,
    sprites: Sprites,
    worn: Worn,
    /// The boards' colours.
    colours: Palette,
    /// For boards that are not drawn with shapes.
    bitmap: Option<Bitmap>,
    /// The pixels of what never changes, once they are needed.
    backdrop: Option<Pixmap>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(level: &'a Level, traces: &[Arc<Trace>], options: &'a Options) -> Self {
        let end = traces.iter().map(|trace| trace.last_step()).max().unwrap_or_default();
        let last_step = options.step.map_or(end, |step| step.min(end));
        let finished: Vec<&Trace> =
            traces.iter().filter(|_| last_step == end).map(|trace| &**trace).collect();
        let labels = Labels::new(options, &verdict(&finished));
        let tables = Tables::new(&options.tables);
        let bands = Bands { tables: tables.height(), ..labels.bands() };
        let layout = Layout::new(options.canvas, level.maze.size(), traces.len().max(1), bands);
        let (bare, pane) = (board(level, None, options, 0), layout.panes[0]);
        let sprites = Sprites::new(&bare);
        let is_too_fine =
            pane.cell < SHAPES_FROM || level.maze.size().area() * layout.panes.len() > MOST_SHAPES;
        let bitmap = (is_too_fine || sprites.are_too_many()).then(|| Bitmap::new(&bare, pane));
        let runs = traces.iter().cloned().map(Run::new).collect();
        let (theme, skin) = (options.theme.palette(), options.skin.as_deref());
        Self {
            worn: skin.map(|skin| Worn::new(skin, pane.cell)).unwrap_or_default(),
            colours: skin.map_or(*theme, |skin| skin.dress(theme)),
            level,
            options,
            runs,
            last_step,
            layout,
            labels,
            tables,
            sprites,
            bitmap,
            backdrop: None,
        }
    }

    pub(crate) fn palette(&self) -> &'static Palette {
        self.options.theme.palette()
    }

    pub(crate) fn last_frame(&self) -> Frame {
        Frame { step: self.last_step, walked: 0 }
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
        self.options.numbers != Numbers::None && !self.has_detail()
    }

    /// The last frame, as a document.
    pub(crate) fn svg(&mut self) -> String {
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

    pub(crate) fn pixels(&mut self, frame: Frame) -> Pixmap {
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
        self.runs.iter_mut().for_each(|run| _ = run.seek(frame.step));
    }

    fn document(&self, svg: &Svg) -> String {
        svg.document(self.layout.width, self.layout.height)
    }

    fn panes(&self, walked: usize) -> impl Iterator<Item = (Pane, Drawing<'_>)> {
        self.layout.panes.iter().enumerate().map(move |(index, &pane)| {
            (pane, board(self.level, self.runs.get(index), self.options, walked))
        })
    }

    fn has_detail(&self) -> bool {
        self.bitmap.is_none() && self.layout.panes[0].cell >= DETAIL_FROM
    }

    /// A pane's board, unless it is a bitmap.
    fn shapes<'b>(&'b self, pane: Pane, drawing: &'b Drawing) -> Option<Board<'b>> {
        self.bitmap.is_none().then_some(Board { drawing, pane, palette: &self.colours })
    }

    fn bitmaps(&self) -> impl Iterator<Item = (Pane, Pixmap)> {
        self.panes(0).filter_map(|(pane, drawing)| {
            Some((pane, self.bitmap.as_ref()?.draw(&drawing, &self.colours)))
        })
    }

    fn fixed(&self) -> Svg {
        let (mut svg, palette) = (Svg::default(), self.palette());
        writeln!(svg, r#"<rect width="100%" height="100%" fill="{}"/>"#, palette.background);
        for (pane, drawing) in self.panes(0) {
            self.shapes(pane, &drawing).inspect(|board| board.base(&mut svg, &self.worn));
        }
        let expanded = Look { tint: Some(Tint::Expanded), ..Look::default() };
        let colour = if self.bitmap.is_some() { bitmap::colour } else { Look::speck };
        self.labels.fixed(&mut svg, &self.layout, colour(expanded, &self.colours), &self.colours);
        self.labels.rulers(&mut svg, &self.layout, self.level.maze.size());
        self.tables.draw(&mut svg, self.layout.tables, self.layout.unit, palette);
        svg
    }

    fn changing(&self, frame: Frame) -> Svg {
        let (mut svg, mut sprites) = (Svg::default(), Definitions::wearing(&self.worn));
        for (pane, drawing) in self.panes(frame.walked) {
            let board = self.shapes(pane, &drawing);
            let least = 1.5 * self.layout.unit;
            sprites.over_a_board(&mut svg, &drawing, (pane, board.as_ref()), &self.sprites, least);
        }
        let playheads: Vec<_> = self.runs.iter().map(Run::playhead).collect();
        self.labels.changing(&mut svg, &self.layout, &playheads);
        svg
    }
}

/// A run once its rescuer has walked so far. It stops beside the hostage, so that both show.
fn board<'a>(
    level: &'a Level,
    run: Option<&'a Run>,
    options: &Options,
    walked: usize,
) -> Drawing<'a> {
    let route = run.map_or(&[][..], Run::best);
    let freed = route.last().copied().filter(|_| walked > 0 && walked + 1 >= route.len());
    let rescuer =
        route.get(walked.min(route.len().saturating_sub(2))).unwrap_or(&level.maze.rescuer);
    let marks = Marks { numbers: options.numbers, arrows: options.arrows, ..Marks::default() };
    let mut drawing =
        SearchBoard { level, run, marks, route, rescuer: (*rescuer).into(), freed }.drawing();
    drawing.figures.extend(freed.map(|cell| Figure::new(Sprite::Freed, cell)));
    drawing
}
