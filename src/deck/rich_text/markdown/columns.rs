//! Finds the lines of colons that Pandoc puts around columns.

use super::source::Source;
use crate::deck::rich_text::error::{Located, MarkupError};

const MOST_COLUMNS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fence {
    OpenColumns,
    /// With its part of the width.
    OpenColumn(Option<f32>),
    CloseColumn,
    CloseColumns,
}

/// Makes a rule of each fence, since that ends any paragraph, list or table. With the text come the
/// fences, each with its origin.
pub(super) fn marked(
    source: &Source,
) -> Result<(Source, Vec<(usize, Fence)>), Located<MarkupError>> {
    let code = source.code_ranges();
    let (mut fences, mut edits) = (Vec::new(), Vec::new());
    let (mut last, mut columns, mut opened_at) = (Fence::CloseColumns, 0, 0);
    for (at, line) in source.lines().filter(|(_, line)| !line.trim().is_empty()) {
        let colons = at + line.len() - line.trim_start().len();
        let is_fence =
            source.text[colons..].starts_with(":::") && !code.iter().any(|it| it.contains(&colons));
        if !is_fence && matches!(last, Fence::OpenColumn(_) | Fence::CloseColumns) {
            continue;
        }
        let fence = if is_fence { fence(line, last, columns) } else { Err(MarkupError::Columns) };
        last = fence.map_err(|error| source.error(colons, error))?;
        match last {
            Fence::OpenColumns => (columns, opened_at) = (0, colons),
            Fence::OpenColumn(_) => columns += 1,
            Fence::CloseColumn | Fence::CloseColumns => {}
        }
        fences.push((source.origin(at), last));
        edits.push((at..at + line.len(), "\n___"));
    }
    if last != Fence::CloseColumns {
        return Err(source.error(opened_at, MarkupError::Columns));
    }
    Ok((source.edited(edits), fences))
}

/// Reads a line such as `::: column` or `::: {.column width="40%"}`.
fn fence(line: &str, last: Fence, columns: usize) -> Result<Fence, MarkupError> {
    let is_gap = |letter: char| letter.is_whitespace() || ":{}=\"'".contains(letter);
    let words = line.split(is_gap).filter(|word| !word.is_empty());
    let words: Vec<_> = words.map(|word| word.trim_start_matches('.')).collect();
    let takes_a_column =
        matches!(last, Fence::OpenColumns | Fence::CloseColumn) && columns < MOST_COLUMNS;
    match (&words[..], last) {
        (["columns"], Fence::CloseColumns) => Ok(Fence::OpenColumns),
        (["column"], _) if takes_a_column => Ok(Fence::OpenColumn(None)),
        (["column", "width", width], _) if takes_a_column => {
            let percent = width.strip_suffix('%').and_then(|it| it.parse::<u8>().ok());
            let percent =
                percent.filter(|it| (10..=90).contains(it)).ok_or(MarkupError::ColumnWidth)?;
            Ok(Fence::OpenColumn(Some(f32::from(percent) / 100.0)))
        }
        ([], Fence::OpenColumn(_)) => Ok(Fence::CloseColumn),
        ([], Fence::CloseColumn) => Ok(Fence::CloseColumns),
        _ => Err(MarkupError::Columns),
    }
}
