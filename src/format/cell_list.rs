//! A trace as a student's program prints it: a line for each cell that its search takes.

use super::lines::{filled_lines, lines};
use super::{Diagnostic, ReadResult, decode_lossy};
use crate::{maze::edit::SignedCell, words::quoted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellList {
    /// The cells in the order that they are listed. They may lie outside any maze.
    pub cells: Vec<SignedCell>,
    /// The line that each is on, counted from 1.
    pub lines: Vec<u32>,
    /// The first line that holds anything, for a message.
    opening: Option<String>,
}

impl CellList {
    /// Passes over every line that is no cell.
    pub(crate) fn scan(bytes: &[u8]) -> Self {
        let text = decode_lossy(bytes);
        let found = lines(&text).zip(1..).filter_map(|(line, number)| Some((cell(line)?, number)));
        let (cells, lines) = found.unzip();
        Self { cells, lines, opening: filled_lines(&text).next().map(quoted) }
    }

    /// Fails if the list has no cell, with a message that shows how to write one.
    pub(crate) fn require_cells(self, name: &str) -> ReadResult<Self> {
        let found = self.opening.as_ref().map(|line| format!("but lines such as {line}"));
        let found = found.unwrap_or("and nothing else".into());
        let message = format!(
            "found no cell, {found}; expected a line for each cell that the search takes, \
             with just its row and column: `1 2`, `1,2`, `(1, 2)` or `[1, 2]`"
        );
        if self.cells.is_empty() { Err(Diagnostic::new(name, message)) } else { Ok(self) }
    }
}

fn cell(line: &str) -> Option<SignedCell> {
    let line = line.trim();
    let inside = |(open, close)| line.strip_prefix(open)?.strip_suffix(close);
    let pair = [('(', ')'), ('[', ']')].into_iter().find_map(inside).unwrap_or(line).trim();
    let (row, col) = pair.split_once(',').or_else(|| pair.split_once(char::is_whitespace))?;
    Some(SignedCell { row: number(row)?, col: number(col)? })
}

/// A number that is too long to hold is outside every maze, so it saturates.
fn number(text: &str) -> Option<i32> {
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_whole = digits.bytes().all(|byte| byte.is_ascii_digit());
    text.parse::<f64>().ok().filter(|_| is_whole).map(|number| number as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_two_whole_numbers_in_any_of_the_forms() {
        for line in ["1 2", "1,2", "(1, 2)", "[1, 2]", " 1\t2 ", "[ 1 , 2 ]", "(1 2)", "01 02"] {
            assert_eq!(cell(line), Some(SignedCell { row: 1, col: 2 }), "{line}");
        }
        assert_eq!(cell("-1,-99999999999999999999"), Some(SignedCell { row: -1, col: i32::MIN }));
        for line in
            ["", "7", "1 2 3", "1,2,3", "at 1 2", "1.5 2", "(1, 2]", "1 2 steps", "1 99999999999 x"]
        {
            assert_eq!(cell(line), None, "{line}");
        }
    }

    #[test]
    fn a_shell_may_save_it_in_utf_16() {
        let text = "\u{feff}searching\r\n0 0\r\n\r\n0 1";
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(CellList::scan(&wide), CellList::scan(text.as_bytes()));
        assert_eq!(CellList::scan(&wide).lines, [2, 4]);
    }
}
