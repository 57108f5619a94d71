//! Finds the cells of a grid among its indents, spacing and a spreadsheet's separators.

use super::split::{RowExtent, RowSplit};
use crate::format::{
    MazeReader, ReadAs, ReadResult, WidthSource, lines::end_of, rows::usual_width,
};
use crate::maze::Size;

/// The lines of a grid, and where in them its cells are.
pub(super) struct GridLayout<'a> {
    pub size: Size,
    pub lines: Vec<&'a str>,
    pub split: RowSplit,
    /// Whether floor has a symbol that can be seen.
    pub shows_floor: bool,
    /// Whether empty cells around the grid were left out.
    pub is_cropped: bool,
    extents: Vec<RowExtent>,
    indent: usize,
    /// More than 1 where spaces stand between every two tiles.
    stride: usize,
}

impl<'a> GridLayout<'a> {
    pub(super) fn new(
        reader: &MazeReader,
        rows: Vec<&'a str>,
        split: RowSplit,
        shows_floor: bool,
    ) -> ReadResult<Self> {
        // Indents and spacing may make a line longer than its row, but not by this much.
        let longest = 4 * reader.max_side();
        let extents: Vec<_> =
            rows.iter().map(|row| RowExtent::measure(row, split, longest)).collect();
        if extents.iter().any(|extent| extent.length == longest) {
            return Err(reader.too_large());
        }

        let reads_as = |way| reader.options.reads_as(way);
        let stride = match RowExtent::common_pitch(&extents) {
            _ if split != RowSplit::Characters => 1,
            pitch if pitch.is_multiple_of(2) && (shows_floor || reads_as(ReadAs::Spaced)) => 2,
            pitch if reads_as(ReadAs::Spaced) => pitch,
            _ => 1,
        };
        let [is_unindented, is_trimmed] = match split {
            RowSplit::List => [false; 2],
            _ if shows_floor => [true; 2],
            RowSplit::Characters => [ReadAs::Unindented, ReadAs::Trimmed].map(reads_as),
            RowSplit::Sheet { .. } => [!reads_as(ReadAs::Untrimmed); 2],
        };
        let length = extents.iter().map(|extent| extent.length).max().unwrap_or(0);
        let (first, last) = RowExtent::filled_span(&extents);
        let indent = if is_unindented { first } else { first % stride };
        let end = if is_trimmed { last } else { length };
        let size = reader.size(rows.len() as u64, (end - indent).div_ceil(stride) as u64)?;
        let is_cropped = end - indent < length;
        Ok(Self { size, lines: rows, split, shows_floor, is_cropped, extents, indent, stride })
    }

    /// How many columns on the left and on the right have nothing but spaces.
    pub(super) fn blank_columns(&self) -> (usize, usize) {
        let (first, last) = RowExtent::filled_span(&self.extents);
        let used = last.saturating_sub(self.indent).div_ceil(self.stride);
        ((first - self.indent) / self.stride, usize::from(self.size.cols) - used)
    }

    /// Reports uneven rows, and a size that the grid does not have.
    pub(super) fn check(
        &mut self,
        reader: &mut MazeReader,
        claimed: Option<(u64, u64)>,
    ) -> ReadResult {
        if self.shows_floor {
            self.report_uneven_rows(reader)?;
        }
        let Some((rows, cols)) = claimed else { return Ok(()) };
        let claimed = reader.size(rows, cols)?;
        if !self.shows_floor {
            self.size.cols = self.size.cols.max(claimed.cols);
        }
        if self.size == claimed {
            return Ok(());
        }
        let Size { rows, cols } = self.size;
        let message =
            t!("format-wrong-size", rows = rows, cols = cols, size = format!("{rows} {cols}"));
        reader.report(reader.grid_error(message))
    }

    /// Whether the first row is as long as a row has to be.
    pub(super) fn has_full_first_row(&self) -> bool {
        !self.shows_floor || self.cells(0).count() >= self.size.cols.into()
    }

    /// The first of the spaces that stand between all the symbols and are read as cells.
    pub(super) fn spacing(&self) -> Option<&'a str> {
        let pitch = RowExtent::common_pitch(&self.extents);
        let is_plain = self.split == RowSplit::Characters && self.stride == 1;
        let is_spaced = is_plain && pitch > 1 && self.size.rows > 1;
        let has_three = |it: &RowExtent| it.first.is_some_and(|first| it.end > first + 2 * pitch);
        let row = self.extents.iter().position(has_three).filter(|_| is_spaced)?;
        self.split.fields(self.lines[row]).nth(self.extents[row].first? + 1)
    }

    /// The text of each cell in a row, which may stop short.
    pub(super) fn cells(&self, row: u16) -> impl Iterator<Item = &'a str> + use<'a> {
        self.split.fields(self.lines[usize::from(row)]).skip(self.indent).step_by(self.stride)
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &'a str>> {
        (0..self.size.rows).map(|row| self.cells(row).take(self.size.cols.into()))
    }

    /// Blames the rows that differ from most, so that one long row is not taken as the rule.
    fn report_uneven_rows(&self, reader: &mut MazeReader) -> ReadResult {
        let extents = &self.extents;
        let cells = |fields: usize| fields.saturating_sub(self.indent).div_ceil(self.stride);
        let cols = usize::from(self.size.cols);
        if extents.iter().all(|extent| cells(extent.length) >= cols) {
            return Ok(());
        }
        let widths = extents.iter().map(|extent| cells(extent.end));
        let usual = usual_width(widths.filter(|&width| width > 0)).unwrap_or(cols);
        for (row, extent) in (0..).zip(extents) {
            let width = cells(extent.end);
            if width > usual || cells(extent.length) < usual {
                let part =
                    self.cells(row).nth(usual).unwrap_or(end_of(self.lines[usize::from(row)]));
                reader.report(reader.uneven_row_error(
                    part,
                    width,
                    usual,
                    WidthSource::OtherRows,
                ))?;
            }
        }
        Ok(())
    }
}
