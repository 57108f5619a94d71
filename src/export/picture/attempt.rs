//! A picture of an attempt under the real rules: its last turn, or in a GIF every turn.

use std::iter::once;

use resvg::tiny_skia::Pixmap;
use unicode_width::UnicodeWidthStr;

use super::labels::PictureLabels;
use super::layout::{LabelSpace, PictureLayout};
use super::skin::SkinImages;
use super::sprites::{SpriteCells, SpriteWriter};
use super::svg::{Svg, TextAnchor, TextStyle};
use super::svg_board::SvgBoard;
use super::{PictureError, PictureFormat, PictureOptions, gif_writer::GifWriter, pdf, raster};
use crate::drawing::{AttemptBoard, CellBase, Drawing};
use crate::rules::{Attempt, GameEnding};
use crate::theme::Palette;
use crate::words::capitalized;

const MAX_CELLS: usize = 4096;
const MAX_GIF_TURNS: usize = 500;
/// In hundredths of a second: the start, a turn, and the end.
const DELAYS: [u16; 3] = [100, 30, 300];
/// The caption's font size, in the layout's units.
const CAPTION: f32 = 1.7;

/// A picture that is being made. A GIF takes a call for each turn, so that a window can go on meanwhile.
pub(crate) struct AttemptPicture {
    options: PictureOptions,
    layout: PictureLayout,
    labels: PictureLabels,
    skin: SkinImages,
    colours: Palette,
    /// The floor and walls as pixels, and which cells were walls.
    backdrop: Option<(Vec<CellBase>, Pixmap)>,
    gif: Option<GifWriter>,
    turn: usize,
}

impl AttemptPicture {
    pub(crate) fn new(attempt: &Attempt, options: PictureOptions) -> Result<Self, PictureError> {
        let level = attempt.puzzle.level();
        if level.maze.size().area() > MAX_CELLS {
            return Err(PictureError::AttemptTooLarge(MAX_CELLS));
        } else if options.format == PictureFormat::Gif && attempt.states().len() > MAX_GIF_TURNS + 1
        {
            return Err(PictureError::TooManyTurns(MAX_GIF_TURNS));
        }
        let labels = PictureLabels::new(&options, "");
        let footer = if options.labels { 2.0 * CAPTION } else { 0.0 };
        let space = labels.space_needed(0.0);
        // Above the board there are only the rulers.
        let space = LabelSpace { footer, heading: space.side, ..space };
        let layout = PictureLayout::new(options.size, level.maze.size(), 1, space);
        let (theme, skin) = (options.theme.palette(), options.skin.as_deref());
        Ok(Self {
            skin: skin
                .map(|skin| SkinImages::new(skin, &level.header, layout.panes[0].cell))
                .unwrap_or_default(),
            colours: skin.map_or(*theme, |skin| skin.apply_to_palette(theme)),
            options,
            layout,
            labels,
            backdrop: None,
            gif: None,
            turn: 0,
        })
    }

    /// Does some of the work, and at last gives the file's bytes. It must get the same attempt each time.
    pub(crate) fn advance(&mut self, attempt: &Attempt) -> Option<Result<Vec<u8>, PictureError>> {
        let last = attempt.states().len() - 1;
        Some(match self.options.format {
            PictureFormat::Svg => Ok(self.svg(attempt, last).into_bytes()),
            PictureFormat::Pdf => pdf(
                self.options.title.as_deref().unwrap_or_default(),
                once(self.svg(attempt, last).into()),
            ),
            PictureFormat::Png => Ok(raster::encode_png(&self.pixels(attempt, last))),
            PictureFormat::Gif => {
                let mut gif = self.gif.take().unwrap_or_else(|| {
                    GifWriter::new(&[0, last / 2, last].map(|turn| self.pixels(attempt, turn)))
                });
                let delay = DELAYS[if self.turn == last { 2 } else { self.turn.min(1) }];
                gif.add_frame(&self.pixels(attempt, self.turn), delay);
                self.turn += 1;
                if self.turn <= last {
                    self.gif = Some(gif);
                    return None;
                }
                Ok(gif.finish())
            }
        })
    }

    fn svg(&self, attempt: &Attempt, turn: usize) -> String {
        let board = AttemptBoard::new(attempt, turn);
        let mut svg = self.fixed_layer(&board.drawing());
        write!(svg, "{}", self.changing_layer(&board.drawing(), &caption(attempt, turn)));
        svg.document(self.layout.width, self.layout.height)
    }

    fn pixels(&mut self, attempt: &Attempt, turn: usize) -> Pixmap {
        let (board, width, height) =
            (AttemptBoard::new(attempt, turn), self.layout.width, self.layout.height);
        let drawing = board.drawing();
        let walls: Vec<_> =
            drawing.size.cells().map(|cell| drawing.appearance(cell).base).collect();
        let backdrop = self.backdrop.take().filter(|it| it.0 == walls).unwrap_or_else(|| {
            let mut pixmap = raster::blank(width, height);
            raster::draw(&self.fixed_layer(&drawing).document(width, height), &mut pixmap);
            (walls, pixmap)
        });
        let mut pixmap = self.backdrop.insert(backdrop).1.clone();
        let layer = self.changing_layer(&drawing, &caption(attempt, turn));
        raster::draw(&layer.document(width, height), &mut pixmap);
        pixmap
    }

    fn fixed_layer(&self, drawing: &Drawing) -> Svg {
        let mut svg = Svg::with_background(self.options.theme.palette().background);
        SvgBoard { drawing, pane: self.layout.panes[0], palette: &self.colours }
            .floor_and_walls(&mut svg, &self.skin);
        self.labels.title(&mut svg, &self.layout);
        self.labels.rulers(&mut svg, &self.layout, drawing.size);
        svg
    }

    fn changing_layer(&self, drawing: &Drawing, caption: &str) -> Svg {
        let PictureLayout { unit, width, footer, .. } = self.layout;
        let mut svg = Svg::default();
        let board = SvgBoard { drawing, pane: self.layout.panes[0], palette: &self.colours };
        SpriteWriter::new(&self.skin, 0.0).draw_contents(
            &mut svg,
            &board,
            &SpriteCells::all(drawing),
            true,
        );
        if self.options.labels {
            let size = (CAPTION * unit).min(1.6 * width as f32 / caption.width() as f32);
            let style =
                TextStyle::regular(size, self.options.theme.palette().text, TextAnchor::Middle);
            svg.text((width as f32 / 2.0, footer + 1.3 * CAPTION * unit), style, caption);
        }
        svg
    }
}

fn caption(attempt: &Attempt, turn: usize) -> String {
    match (turn + 1 == attempt.states().len()).then(|| attempt.ending()) {
        None => t!("picture-turn", turn = turn.to_string()),
        Some(GameEnding::Won) => t!("picture-won", turns = turn),
        Some(ending) => {
            let ending = capitalized(&ending.to_string());
            t!("picture-last-turn", turn = turn.to_string(), ending = ending)
        }
    }
}
