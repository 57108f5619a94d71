//! Finds the cells of a grid among its indents, spacing and a spreadsheet's separators.

use crate::{
    format::{
        Diagnostic, Reading,
        lines::{after, end_of, filled_lines, is_blank, is_separator, lines, offset, size_line},
    },
    maze::Size,
    words::count,
};

pub(crate) struct Layout<'a> {
    pub size: Size,
    rows: Vec<&'a str>,
    /// What a spreadsheet has put between cells.
    separator: Option<char>,
    indent: usize,
    /// 2 where a space stands between every two tiles.
    stride: usize,
}

/// Where in a row the tiles are, counted in fields.
#[derive(Clone, Copy, Default)]
struct Extent {
    length: usize,
    first: Option<usize>,
    /// One past the last field that is not blank.
    end: usize,
    /// Whether some tile is an odd number of fields from the first.
    is_dense: bool,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(reading: &mut Reading<'a>, mut body: &'a str) -> Result<Self, Diagnostic> {
        let first = filled_lines(body).next().ok_or_else(|| reading.no_grid())?;
        reading.grid_start = Some(first);
        let claimed = size_line(first).map(|(rows, cols)| reading.size(rows, cols)).transpose()?;
        if claimed.is_some() {
            body = after(body, first);
        }
        let is_dotted = body.contains('.');
        let mut rows = rows(reading, body, is_dotted)?;
        let separator = ['\t', ';', ','].into_iter().find(|&separator| is_sheet(&rows, separator));
        if separator.is_none() {
            for row in &mut rows {
                *row = unwrapped(row, is_dotted);
            }
        } else if is_dotted {
            rows.retain(|row| !is_blank(row));
        } else {
            rows = trimmed(&rows, is_blank).to_vec();
        }
        // Indents and spacing may make a line longer than its row, but not by this much.
        let longest = 4 * reading.max_side();
        let extents: Vec<_> = rows.iter().map(|row| Extent::of(row, separator, longest)).collect();
        if extents.iter().any(|extent| extent.length == longest) {
            return Err(reading.too_large());
        }

        let (mut indent, mut stride) = (0, 1);
        let mut end = extents.iter().map(|extent| extent.length).max().unwrap_or(0);
        if is_dotted || separator.is_some() {
            indent = extents.iter().filter_map(|extent| extent.first).min().unwrap_or(0);
            end = extents.iter().map(|extent| extent.end).max().unwrap_or(0);
            let is_spaced = |extent: &Extent| {
                !extent.is_dense && extent.first.is_none_or(|first| (first - indent) % 2 == 0)
            };
            stride += usize::from(separator.is_none() && extents.iter().all(is_spaced));
        }
        let size = reading.size(rows.len() as u64, (end - indent).div_ceil(stride) as u64)?;
        let mut layout = Self { size, rows, separator, indent, stride };
        if is_dotted {
            layout.report_uneven_rows(reading, &extents)?;
        }
        if let Some(claimed) = claimed {
            layout.fit(reading, claimed, is_dotted)?;
        } else if extents.iter().all(|extent| extent.end < end) {
            let widest = extents.iter().position(|extent| extent.length == end).unwrap_or(0);
            let spaces = after(layout.rows[widest], layout.rows[widest].trim_end());
            let message = "in a grid with no `.`, these spaces are cells and make it wider";
            reading.warn(|reading| reading.error_at(spaces, message));
        }
        Ok(layout)
    }

    /// The text of each cell in a row, which may stop short.
    pub(crate) fn cells(&self, row: u16) -> impl Iterator<Item = &'a str> + use<'a> {
        fields(self.rows[usize::from(row)], self.separator).skip(self.indent).step_by(self.stride)
    }

    /// Blames the rows that differ from most, so that one long row is not taken as the rule.
    fn report_uneven_rows(
        &self,
        reading: &mut Reading,
        extents: &[Extent],
    ) -> Result<(), Diagnostic> {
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

    fn fit(
        &mut self,
        reading: &mut Reading,
        claimed: Size,
        is_dotted: bool,
    ) -> Result<(), Diagnostic> {
        if !is_dotted {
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

impl Extent {
    fn of(row: &str, separator: Option<char>, longest: usize) -> Self {
        let mut extent = Self::default();
        for (index, field) in fields(row, separator).take(longest).enumerate() {
            extent.length = index + 1;
            if !field.chars().all(char::is_whitespace) {
                extent.is_dense |= (index - *extent.first.get_or_insert(index)) % 2 == 1;
                extent.end = index + 1;
            }
        }
        extent
    }
}

/// The lines of a grid, without the empty ones around it.
fn rows<'a>(
    reading: &mut Reading,
    body: &'a str,
    is_dotted: bool,
) -> Result<Vec<&'a str>, Diagnostic> {
    let body = body.trim_matches(['\r', '\n']);
    let first = filled_lines(body).next().ok_or_else(|| reading.no_grid())?;
    let drawn = &body[offset(body, first)..body.trim_end_matches(is_separator).len()];
    if lines(drawn).nth(reading.max_side()).is_some() {
        return Err(reading.too_large());
    }
    let skipped = lines(&body[..offset(body, first)]).count().saturating_sub(reading.max_side());
    let all: Vec<_> = lines(body).skip(skipped).take(3 * reading.max_side()).collect();
    // In a grid drawn in spaces, a line of them is a row if it spans the grid, and else a slip.
    let width = all.iter().map(|row| row.trim_end().len()).max().unwrap_or(0);
    let spans = |row: &str| row.len() >= width && row.bytes().all(|byte| byte == b' ');
    Ok(trimmed(&all, |row| is_blank(row) && (is_dotted || !spans(row))).to_vec())
}

fn trimmed<'r, 'a>(rows: &'r [&'a str], is_margin: impl Fn(&str) -> bool) -> &'r [&'a str] {
    let rows = &rows[rows.iter().take_while(|row| is_margin(row)).count()..];
    &rows[..rows.len() - rows.iter().rev().take_while(|row| is_margin(row)).count()]
}

/// Whether `separator` stands between single letters: in every row, or plainly so in most.
fn is_sheet<'a>(rows: &[&'a str], separator: char) -> bool {
    let lengths =
        |row: &'a str| fields(row, Some(separator)).map(|field| field.chars().take(2).count());
    let is_plain = |row: &&&'a str| lengths(row).filter(|&length| length == 1).nth(1).is_some();
    rows.iter().any(|row| row.contains(separator))
        && (2 * rows.iter().filter(is_plain).count() > rows.len()
            || rows.iter().all(|row| lengths(row).all(|length| length < 2)))
}

/// A row without what a spreadsheet adds when it holds the whole row in one cell.
fn unwrapped(row: &str, is_dotted: bool) -> &str {
    let row = row.trim_end_matches([',', ';', '\t']);
    let row = if is_dotted { row.trim_start_matches([',', ';']) } else { row };
    row.strip_prefix('"').and_then(|row| row.strip_suffix('"')).unwrap_or(row)
}

/// A spreadsheet's cells, or else single characters.
fn fields(row: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    row.split_inclusive(move |c| separator.is_none_or(|separator| c == separator)).map(
        move |field| {
            if separator.is_some() {
                field.trim_matches(|c| Some(c) == separator || c == '"' || c == ' ')
            } else {
                field
            }
        },
    )
}
