//! A picture's size, and where its boards and their labels go, in pixels.

use std::str::FromStr;

use super::PictureError;
use crate::{drawing::BoardPoint, maze::Size};

/// The smallest cell that is drawn with shapes. From here up, cells are whole pixels wide, so that
/// every wall is as sharp and as thick as the next.
pub(super) const LEAST_SHAPE_CELL: f32 = 7.0;

/// In pixels. Four panes still fit in the smallest picture, and the largest takes 256 MB.
const MIN_SIDE: u32 = 128;
pub(super) const MAX_SIDE: u32 = 8_192;

/// A picture's size in pixels. With no height, it is as tall as the maze needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureSize {
    pub width: u32,
    pub height: Option<u32>,
}

impl PictureSize {
    /// The pixels in one unit. Margins and fonts are sized in units, so they scale with the picture.
    pub(super) fn unit(self) -> f32 {
        (self.width as f32 / 64.0).min(self.height.map_or(f32::MAX, |height| height as f32 / 36.0))
    }
}

impl Default for PictureSize {
    fn default() -> Self {
        Self { width: 1280, height: None }
    }
}

impl FromStr for PictureSize {
    type Err = PictureError;

    fn from_str(text: &str) -> Result<Self, PictureError> {
        let side = |part: &str| match part.trim().parse::<u128>() {
            Err(_) => Err(PictureError::NotASize),
            Ok(side) if (MIN_SIDE.into()..=MAX_SIDE.into()).contains(&side) => Ok(side as u32),
            Ok(_) => Err(PictureError::SizeOutOfRange),
        };
        Ok(match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => Self { width: side(width)?, height: Some(side(height)?) },
            None => Self { width: side(text)?, height: None },
        })
    }
}

/// The space that is kept free around the boards, in [`PictureSize::unit`]s.
#[derive(Clone, Copy, Default)]
pub(super) struct LabelSpace {
    pub title: f32,
    /// Above each board.
    pub heading: f32,
    pub footer: f32,
    /// The least margin beside the boards.
    pub side: f32,
    /// Below the footer. It takes no room from the boards.
    pub tables: f32,
}

/// Where one board is in the picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardPane {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    /// The side of a cell.
    pub cell: f32,
    /// It is more than `width` if the board is too narrow for a heading.
    pub heading_width: f32,
}

impl BoardPane {
    /// A pane in the top left corner, whose cells are at most `largest_cell` pixels wide.
    pub(crate) fn new(maze: Size, largest_cell: f32) -> Self {
        let cell =
            if largest_cell >= LEAST_SHAPE_CELL { largest_cell.floor() } else { largest_cell };
        let [width, height] =
            [maze.cols, maze.rows].map(|it| (f32::from(it) * cell).round().max(1.0));
        Self { x: 0.0, y: 0.0, width, height, cell, heading_width: width }
    }

    pub(crate) fn place(&self, point: BoardPoint) -> (f32, f32) {
        (self.x + point.x * self.cell, self.y + point.y * self.cell)
    }
}

pub(super) struct PictureLayout {
    pub width: u32,
    pub height: u32,
    /// See [`PictureSize::unit`].
    pub unit: f32,
    /// The top of the title, of the footer and of the tables.
    pub top: f32,
    pub footer: f32,
    pub tables: f32,
    pub panes: Vec<BoardPane>,
}

impl PictureLayout {
    pub(crate) const MARGIN: f32 = 1.5;
    const GAP: f32 = 2.5;

    /// Arranges the panes in equal rows, in the way that gives the largest cells.
    pub(crate) fn new(canvas: PictureSize, maze: Size, panes: usize, space: LabelSpace) -> Self {
        let unit = canvas.unit();
        let (margin, gap, heading) = (Self::MARGIN * unit, Self::GAP * unit, space.heading * unit);
        let (rows, cols) = (f32::from(maze.rows), f32::from(maze.cols));
        let around = 2.0 * margin + (space.title + space.footer) * unit;
        let width = canvas.width as f32;
        let tallest = canvas.height.map_or(width * 0.75, |height| height as f32);

        // The share of a length that each of so many panes gets, and the cell that fits in that.
        let share = |length: f32, among: usize| (length + gap) / among as f32 - gap;
        let room = |across| share(width - 2.0 * margin.max(space.side * unit), across);
        let fit = |across| {
            (room(across) / cols).min((share(tallest - around, panes / across) - heading) / rows)
        };
        let even_rows = (1..=panes).filter(|&across| panes.is_multiple_of(across));
        let across = even_rows.max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
        let board = BoardPane::new(maze, fit(across));

        // Narrow boards stand close together, but no closer than their headings allow.
        let room = room(across).min(board.width.max(if heading > 0.0 { 18.0 * unit } else { 0.0 }));
        let (pitch_x, pitch_y) = (room + gap, heading + board.height + gap);
        let all_panes = (panes / across) as f32 * pitch_y - gap;
        let height =
            canvas.height.unwrap_or((around + all_panes + space.tables * unit).ceil() as u32);
        let left = (width - (across as f32 * pitch_x - gap) + room - board.width) / 2.0;
        let top = (height as f32 - around - all_panes - space.tables * unit) / 2.0 + margin;
        let below_title = top + space.title * unit;
        let pane = |index: usize| BoardPane {
            x: (left + (index % across) as f32 * pitch_x).round(),
            y: (below_title + (index / across) as f32 * pitch_y + heading).round(),
            heading_width: room,
            ..board
        };
        let panes = (0..panes).map(pane).collect();
        let footer = below_title + all_panes;
        let tables = footer + space.footer * unit;
        Self { width: canvas.width, height, unit, top, footer, tables, panes }
    }
}
