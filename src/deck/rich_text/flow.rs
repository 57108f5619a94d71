//! Lines that follow one another down a text's area, a column or a table's cell.

use super::line_breaking::{self, LineItem};
use super::line_setting;
use super::{Alignment, DisplayList};

/// The size of code, and the least size of a wide formula, as a part of the text's.
pub(super) const SMALL_SIZE: f32 = 0.85;

#[derive(Default)]
pub(super) struct Flow {
    pub width: f32,
    pub height: f32,
    /// The font size, and the smallest that will be tried.
    pub size: f32,
    pub smallest: f32,
    /// Its lines start on the right, and so does the first of its columns.
    pub is_right_to_left: bool,
    /// How far a tall formula pushes the first line's letters down.
    pub first_line_drop: f32,
    /// A word of a table is broken, which a smaller font may mend.
    pub is_cramped: bool,
    pub is_cut: bool,
    lines: Vec<Line>,
}

struct Line {
    shapes: DisplayList,
    /// Where the origin of its shapes is.
    corner: (f32, f32),
    width: f32,
    height: f32,
    /// The click with which it appears.
    click: usize,
}

impl Flow {
    pub(super) fn new(width: f32, size: f32, smallest: f32) -> Self {
        Self { width, size, smallest, ..Self::default() }
    }

    /// An empty flow to go inside this one.
    pub(super) fn part(&self, width: f32) -> Self {
        Self {
            is_right_to_left: self.is_right_to_left,
            ..Self::new(width, self.size, self.smallest)
        }
    }

    /// The left edge of something that is `width` wide, and `start` from where the lines start.
    pub(super) fn left_of(&self, start: f32, width: f32) -> f32 {
        if self.is_right_to_left { self.width - start - width } else { start }
    }

    pub(super) fn add_line(&mut self, shapes: DisplayList, height: f32, click: usize) {
        self.lines.push(Line {
            shapes,
            corner: (0.0, self.height),
            width: self.width,
            height,
            click,
        });
        self.height += height;
    }

    pub(super) fn add_wrapped(&mut self, items: &[LineItem], alignment: Alignment, click: usize) {
        let (ellipsis, alignment) =
            ([LineItem::ellipsis()], alignment.mirrored_if(self.is_right_to_left));
        for mut line in line_breaking::wrap(items, self.width / self.size) {
            // A formula is never broken, so one that is too wide shrinks by itself.
            let size_for = |line| self.size.min(self.width / line_breaking::width(line).max(0.01));
            if size_for(line) < self.smallest * SMALL_SIZE {
                (line, self.is_cut) = (&ellipsis, true);
            }
            let (size, (in_ems, height)) = (size_for(line), line_setting::set_line(line));
            if self.lines.is_empty() {
                self.first_line_drop = line_setting::drop(line) * size;
            }
            let left = alignment.shift(self.width - line_breaking::width(line) * size);
            let mut shapes = DisplayList::default();
            shapes.append(&in_ems, (left, 0.0), size);
            self.add_line(shapes, height * size, click);
        }
    }

    pub(super) fn move_down(&mut self, distance: f32) {
        self.lines.iter_mut().for_each(|line| line.corner.1 += distance);
        self.height += distance;
    }

    /// Adds narrower flows side by side, each with its distance from where the lines start.
    pub(super) fn add_beside(&mut self, parts: Vec<(f32, Self)>) {
        let top = self.height;
        for (start, part) in parts {
            let left = self.left_of(start, part.width);
            for mut line in part.lines {
                line.corner = (line.corner.0 + left, line.corner.1 + top);
                self.lines.push(line);
            }
            self.height = self.height.max(top + part.height);
            self.is_cramped |= part.is_cramped;
            self.is_cut |= part.is_cut;
        }
    }

    /// Leaves out the lines that reach below a height.
    pub(super) fn cut_at(&mut self, height: f32) {
        if self.height <= height {
            return;
        }
        let fits = |line: &Line| line.corner.1 + line.height <= height;
        for index in 1..self.lines.len() {
            if fits(&self.lines[index - 1]) && !fits(&self.lines[index]) {
                let last = &mut self.lines[index - 1];
                line_setting::end_in_ellipsis(&mut last.shapes, last.width);
            }
        }
        self.lines.retain(fits);
        (self.height, self.is_cut) = (height, true);
    }

    pub(super) fn shapes_after(&self, clicks: usize) -> DisplayList {
        let mut shapes = DisplayList::default();
        for line in self.lines.iter().filter(|line| line.click <= clicks) {
            shapes.append(&line.shapes, line.corner, 1.0);
        }
        shapes
    }
}
