//! Moving AI scenario files: pairs of cells on one map, each with a published length.

use std::path::Path;

use super::lines::{filled_lines, tokens, whole_number};
use super::{MazeReader, ReadOptions, ReadResult, decode_lossy};
use crate::maze::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    pub start: Cell,
    pub goal: Cell,
    pub(crate) length: f64,
}

/// Reads the scenarios for a map of this size.
///
/// # Errors
/// At the first line that is no scenario for it, or if there are none.
pub fn read(name: &Path, bytes: &[u8], size: Size) -> ReadResult<Vec<Scenario>> {
    let (text, options) = (decode_lossy(bytes), ReadOptions::default());
    let reader = MazeReader::new(name, &text, &options);
    let is_version =
        |line: &&str| tokens(line).next().is_some_and(|word| word.eq_ignore_ascii_case("version"));
    let lines = filled_lines(&text).skip_while(is_version);
    let scenarios =
        lines.map(|line| scenario(&reader, line, size)).collect::<Result<Vec<_>, _>>()?;
    if scenarios.is_empty() {
        return Err(reader.error(t!("format-no-scenarios")));
    }
    Ok(scenarios)
}

fn scenario(reader: &MazeReader, line: &str, size: Size) -> ReadResult<Scenario> {
    let malformed = |part| reader.error_at(part, t!("format-not-a-scenario"));
    // The map's name may have spaces, so fields count from the right.
    let fields: Vec<&str> = tokens(line).take(256).collect();
    let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = fields[..] else {
        return Err(malformed(line));
    };
    let number = |field| whole_number(field).ok_or_else(|| malformed(field));
    if (number(width)?, number(height)?) != (size.cols.into(), size.rows.into()) {
        let message = t!(
            "format-scenario-for-another-map",
            width = size.cols.to_string(),
            height = size.rows.to_string()
        );
        return Err(reader.error_at(width, message));
    }
    let cell = |x, y| reader.cell_named([y, x], size, malformed);
    let (start, goal) = (cell(start_x, start_y)?, cell(goal_x, goal_y)?);
    let finite = length.parse().ok().filter(|length: &f64| length.is_finite());
    Ok(Scenario { start, goal, length: finite.ok_or_else(|| malformed(length))? })
}
