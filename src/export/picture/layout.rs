//! Where the boards and their labels go, in pixels.

use super::{
    Canvas,
    svg::{Anchor, Svg, Type},
};
use crate::{
    drawing::Point,
    maze::{Cell, Size},
    theme::Rgb,
};

/// The smallest cell that is drawn with shapes. From here up, cells are whole pixels wide, so that
/// every wall is as sharp and as thick as the next.
pub(super) const SHAPES_FROM: f32 = 7.0;

/// Heights of the parts around the boards, in [`Layout::unit`]s.
#[derive(Clone, Copy, Default)]
pub(super) struct Bands {
    pub title: f32,
    /// Above each board.
    pub heading: f32,
    pub footer: f32,
    /// The least margin beside the boards.
    pub side: f32,
    /// Below the footer. It takes no room from the boards.
    pub tables: f32,
}

/// A board's place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pane {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    /// The side of a cell.
    pub cell: f32,
    /// The width that its heading may take.
    pub room: f32,
}

impl Pane {
    /// The numbers of its rows and columns; of small cells, only every so many.
    pub(crate) fn rulers(&self, svg: &mut Svg, maze: Size, size: f32, colour: Rgb) {
        let style = |anchor| Type { size, colour, bold: false, anchor };
        let every = (1.4 * size / self.cell).ceil() as usize;
        for row in (0..maze.rows).step_by(every) {
            let (_, y) = self.place(Cell::new(row, 0).into());
            svg.text((self.x - 0.3 * size, y), style(Anchor::End), &row.to_string());
        }
        for col in (0..maze.cols).step_by(every) {
            let (x, _) = self.place(Cell::new(0, col).into());
            svg.text((x, self.y - 0.7 * size), style(Anchor::Middle), &col.to_string());
        }
    }

    pub(crate) fn place(&self, point: Point) -> (f32, f32) {
        (self.x + point.x * self.cell, self.y + point.y * self.cell)
    }
}

pub(super) struct Layout {
    pub width: u32,
    pub height: u32,
    /// What margins and type are measured in, so that a picture looks the same at every size.
    pub unit: f32,
    /// The top of the title, of the footer and of the tables.
    pub top: f32,
    pub footer: f32,
    pub tables: f32,
    pub panes: Vec<Pane>,
}

impl Layout {
    pub(crate) const MARGIN: f32 = 1.5;
    const GAP: f32 = 2.5;

    pub(crate) fn unit(canvas: Canvas) -> f32 {
        (canvas.width as f32 / 64.0)
            .min(canvas.height.map_or(f32::MAX, |height| height as f32 / 36.0))
    }

    pub(crate) fn new(canvas: Canvas, maze: Size, panes: usize, bands: Bands) -> Self {
        let unit = Self::unit(canvas);
        let (margin, gap, heading) = (Self::MARGIN * unit, Self::GAP * unit, bands.heading * unit);
        let (rows, cols) = (f32::from(maze.rows), f32::from(maze.cols));
        let around = 2.0 * margin + (bands.title + bands.footer) * unit;
        let width = canvas.width as f32;
        let tallest = canvas.height.map_or(width * 0.75, |height| height as f32);

        // The share of a length that each of so many panes gets, and the cell that fits in that.
        let share = |length: f32, among: usize| (length + gap) / among as f32 - gap;
        let room = |across| share(width - 2.0 * margin.max(bands.side * unit), across);
        let fit = |across| {
            (room(across) / cols).min((share(tallest - around, panes / across) - heading) / rows)
        };
        let even_rows = (1..=panes).filter(|&across| panes.is_multiple_of(across));
        let across = even_rows.max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
        let cell = if fit(across) >= SHAPES_FROM { fit(across).floor() } else { fit(across) };
        let [board_width, board_height] = [cols, rows].map(|cells| (cells * cell).round().max(1.0));

        // Narrow boards stand close together, but no closer than their headings allow.
        let room = room(across).min(board_width.max(if heading > 0.0 { 18.0 * unit } else { 0.0 }));
        let (pitch_x, pitch_y) = (room + gap, heading + board_height + gap);
        let all_panes = (panes / across) as f32 * pitch_y - gap;
        let height =
            canvas.height.unwrap_or((around + all_panes + bands.tables * unit).ceil() as u32);
        let left = (width - (across as f32 * pitch_x - gap) + room - board_width) / 2.0;
        let top = (height as f32 - around - all_panes - bands.tables * unit) / 2.0 + margin;
        let below_title = top + bands.title * unit;
        let pane = |index: usize| Pane {
            x: (left + (index % across) as f32 * pitch_x).round(),
            y: (below_title + (index / across) as f32 * pitch_y + heading).round(),
            width: board_width,
            height: board_height,
            cell,
            room,
        };
        let panes = (0..panes).map(pane).collect();
        let footer = below_title + all_panes;
        let tables = footer + bands.footer * unit;
        Self { width: canvas.width, height, unit, top, footer, tables, panes }
    }
}
