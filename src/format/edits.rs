//! Lists of changes to a maze, one to a line: `wall 3,8`.

use std::path::Path;

use super::lines::{end_of, is_separator, lines};
use super::{MazeReader, ReadOptions, ReadResult, decode_lossy};
use crate::maze::{MazeEdit, Size};

/// Reads the edits for a maze of this size. A `#` begins a comment.
///
/// # Errors
/// At the first line that is no edit of it.
pub fn read(name: &Path, bytes: &[u8], size: Size) -> ReadResult<Vec<MazeEdit>> {
    let (text, options) = (decode_lossy(bytes), ReadOptions::default());
    let reader = MazeReader::new(name, &text, &options);
    lines(&text).filter_map(|line| edit(&reader, line, size).transpose()).collect()
}

fn edit(reader: &MazeReader, line: &str, size: Size) -> ReadResult<Option<MazeEdit>> {
    let line = line.split_once('#').map_or(line, |it| it.0);
    let words = line.split(|letter| is_separator(letter) || "()[]，（）".contains(letter));
    let mut words = words.filter(|word| !word.is_empty());
    let Some(first) = words.next() else { return Ok(None) };
    let malformed = |part| reader.error_at(part, t!("format-not-an-edit"));
    let kind = first.parse().map_err(|_| malformed(first))?;
    let place = [(); 2].map(|()| words.next().unwrap_or(end_of(line.trim_end())));
    let cell = reader.cell_named(place, size, malformed)?;
    words.next().map_or(Ok(Some(MazeEdit { kind, cell })), |extra| Err(malformed(extra)))
}
