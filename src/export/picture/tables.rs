//! Draws step tables under the boards.

use super::svg::{Svg, TextAnchor, TextStyle};
use crate::{search::StepTable, theme::Palette};

// In the layout's units, of which a picture is 64 wide.
const FONT_SIZE: f32 = 0.9;
const LINE: f32 = 1.6;
const TITLE: f32 = 3.6;
/// Where each column begins, and where the last ends.
const COLUMNS: [f32; 5] = [1.5, 4.7, 10.2, 27.0, 62.5];
/// Most of the letters are narrow: digits, commas and spaces.
const LETTERS_PER_UNIT: f32 = 2.1;

/// Step tables whose text is broken into lines. A row has the lines of each of its four columns.
pub(super) struct WrappedTables<'a>(Vec<(&'a StepTable, Vec<[Vec<String>; 4]>)>);

impl<'a> WrappedTables<'a> {
    pub(super) fn new(tables: &'a [StepTable]) -> Self {
        let wrap = |row: &[String; 4]| [0, 1, 2, 3].map(|column| wrapped(&row[column], column));
        let rows = |table: &StepTable| {
            [&table.headings].into_iter().chain(&table.rows).map(wrap).collect()
        };
        Self(tables.iter().map(|table| (table, rows(table))).collect())
    }

    /// In units.
    pub(super) fn height(&self) -> f32 {
        self.0.iter().map(|(_, rows)| TITLE + rows.iter().map(row_height).sum::<f32>()).sum()
    }

    pub(super) fn draw(&self, svg: &mut Svg, top: f32, unit: f32, palette: &Palette) {
        let (mut y, mut rules) = (top / unit, Svg::default());
        let mut rule = |ends: [(f32, f32); 2]| rules.line(ends.map(|(x, y)| (x * unit, y * unit)));
        let mut write = |(x, y): (f32, f32), size: f32, bold, words: &str| {
            let style = if bold { TextStyle::bold } else { TextStyle::regular };
            svg.text(
                (x * unit, y * unit),
                style(size * unit, palette.text, TextAnchor::Start),
                words,
            );
        };
        for (table, rows) in &self.0 {
            write((COLUMNS[0], y + 0.65 * TITLE), 1.4, true, &table.title.to_string());
            y += TITLE;
            let first = y;
            for (index, row) in rows.iter().enumerate() {
                rule([(COLUMNS[0], y), (COLUMNS[4], y)]);
                for (lines, left) in row.iter().zip(COLUMNS) {
                    for (line, words) in lines.iter().enumerate().filter(|it| !it.1.is_empty()) {
                        let at = (left + 0.5, y + LINE * (line as f32 + 0.5));
                        write(at, FONT_SIZE, index == 0, words);
                    }
                }
                y += row_height(row);
            }
            rule([(COLUMNS[0], y), (COLUMNS[4], y)]);
            for x in COLUMNS {
                rule([(x, first), (x, y)]);
            }
        }
        svg.stroke(&rules, palette.muted.mix(palette.background, 0.4), 0.05 * unit);
    }
}

fn row_height(row: &[Vec<String>; 4]) -> f32 {
    LINE * row.iter().map(Vec::len).max().unwrap_or(1) as f32
}

/// SVG would close up the gap between two cells, so it is made of spaces that do not break.
fn wrapped(cells: &str, column: usize) -> Vec<String> {
    let room = ((COLUMNS[column + 1] - COLUMNS[column] - 1.0) * LETTERS_PER_UNIT) as usize;
    let mut lines: Vec<String> = Vec::new();
    for cell in cells.split(StepTable::GAP) {
        match lines.last_mut().filter(|line| line.chars().count() + 3 + cell.len() <= room) {
            Some(line) => line.extend(["\u{a0}\u{a0}\u{a0}", cell]),
            None => lines.push(cell.into()),
        }
    }
    lines
}
