//! Finds the cells of a grid among its indents, spacing and a spreadsheet's separators.

use super::fields::{Cut, Extent};
use crate::{
    format::{
        Diagnostic, Reading,
        lines::{after, end_of},
    },
    maze::Size,
    words::count,
};

pub(super) struct Layout<'a> {
    pub size: Size,
    rows: Vec<&'a str>,
    extents: Vec<Extent>,
    cut: Cut,
    /// Whether floor has a symbol that can be seen.
    is_dotted: bool,
    indent: usize,
    /// 2 where a space stands between every two tiles.
    stride: usize,
}

impl<'a> Layout<'a> {
    pub(super) fn of(
        reading: &Reading,
        rows: Vec<&'a str>,
        cut: Cut,
        is_dotted: bool,
    ) -> Result<Self, Diagnostic> {
        // Indents and spacing may make a line longer than its row, but not by this much.
        let longest = 4 * reading.max_side();
        let extents: Vec<_> = rows.iter().map(|row| Extent::of(row, cut, longest)).collect();
        if extents.iter().any(|extent| extent.length == longest) {
            return Err(reading.too_large());
        }

        let (mut indent, mut stride) = (0, 1);
        let mut end = extents.iter().map(|extent| extent.length).max().unwrap_or(0);
        if cut != Cut::List && (is_dotted || cut != Cut::Characters) {
            indent = extents.iter().filter_map(|extent| extent.first).min().unwrap_or(0);
            end = extents.iter().map(|extent| extent.end).max().unwrap_or(0);
            let is_spaced = Extent::common_pitch(&extents).is_multiple_of(2);
            stride += usize::from(cut == Cut::Characters && is_spaced);
        }
        let size = reading.size(rows.len() as u64, (end - indent).div_ceil(stride) as u64)?;
        Ok(Self { size, rows, extents, cut, is_dotted, indent, stride })
    }

    /// Reports uneven rows, and a size that the grid does not have.
    pub(super) fn check(
        &mut self,
        reading: &mut Reading,
        claimed: Option<(u64, u64)>,
    ) -> Result<(), Diagnostic> {
        if self.is_dotted {
            self.report_uneven_rows(reading)?;
        }
        if let Some((rows, cols)) = claimed {
            return self.fit(reading, reading.size(rows, cols)?);
        }
        let end = usize::from(self.size.cols);
        let is_drawn = self.cut == Cut::Characters && !self.is_dotted;
        let is_told = reading.options.legend.role_of(" ").is_some();
        if is_drawn && !is_told && self.extents.iter().all(|extent| extent.end < end) {
            let widest = self.extents.iter().position(|extent| extent.length == end).unwrap_or(0);
            let spaces = after(self.rows[widest], self.rows[widest].trim_end());
            let message = "in a grid with no `.`, these spaces are cells and make it wider";
            reading.warn(|reading| reading.error_at(spaces, message));
        }
        Ok(())
    }

    /// Whether the first row is as long as a row has to be.
    pub(super) fn has_full_first_row(&self) -> bool {
        !self.is_dotted || self.cells(0).count() >= self.size.cols.into()
    }

    /// The first of the spaces that stand between all the symbols and are read as cells.
    pub(super) fn spacing(&self) -> Option<&'a str> {
        let pitch = Extent::common_pitch(&self.extents);
        let is_spaced = self.cut == Cut::Characters && pitch > self.stride && self.size.rows > 1;
        let has_three = |it: &Extent| it.first.is_some_and(|first| it.end > first + 2 * pitch);
        let row = self.extents.iter().position(has_three).filter(|_| is_spaced)?;
        self.cut.fields(self.rows[row]).nth(self.extents[row].first? + 1)
    }

    /// The text of each cell in a row, which may stop short.
    pub(super) fn cells(&self, row: u16) -> impl Iterator<Item = &'a str> + use<'a> {
        self.cut.fields(self.rows[usize::from(row)]).skip(self.indent).step_by(self.stride)
    }

    pub(super) fn all_cells(&self) -> impl Iterator<Item = &'a str> {
        (0..self.size.rows).flat_map(|row| self.cells(row).take(self.size.cols.into()))
    }

    /// Blames the rows that differ from most, so that one long row is not taken as the rule.
    fn report_uneven_rows(&self, reading: &mut Reading) -> Result<(), Diagnostic> {
        let extents = &self.extents;
        let cells = |fields: usize| fields.saturating_sub(self.indent).div_ceil(self.stride);
        let cols = usize::from(self.size.cols);
        if extents.iter().all(|extent| cells(extent.length) >= cols) {
            return Ok(());
        }
        let mut tally = vec![0; cols + 1];
        for extent in extents {
            tally[cells(extent.end)] += 1;
        }
        let widths = extents.iter().rev().map(|extent| cells(extent.end));
        let usual =
            widths.filter(|&width| width > 0).max_by_key(|&width| tally[width]).unwrap_or(cols);
        for (row, extent) in (0..).zip(extents) {
            let width = cells(extent.end);
            if width > usual || cells(extent.length) < usual {
                let part =
                    self.cells(row).nth(usual).unwrap_or(end_of(self.rows[usize::from(row)]));
                let found = if width == 0 { "no cells".into() } else { count(width, "cell") };
                let message = format!("this row has {found}; expected {usual}, like the others");
                reading.report(reading.error_at(part, message))?;
            }
        }
        Ok(())
    }

    fn fit(&mut self, reading: &mut Reading, claimed: Size) -> Result<(), Diagnostic> {
        if !self.is_dotted {
            self.size.cols = self.size.cols.max(claimed.cols);
        }
        if self.size == claimed {
            return Ok(());
        }
        let (rows, cols) = (count(self.size.rows, "row"), count(self.size.cols, "column"));
        let expected = format!("{} {}", self.size.rows, self.size.cols);
        reading.report(reading.grid_error(format!(
            "the grid has {rows} and {cols}; expected its size to be `{expected}`"
        )))
    }
}
