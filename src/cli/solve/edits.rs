//! `solve --edits`: the route after each of a list of changes.

use std::path::Path;

use serde::Serialize;

use super::{Args, PrintFormat};
use crate::cli::{CommandError, CommandResult, input, output};
use crate::format::{Diagnostic, STDIN, edits};
use crate::maze::Cell;
use crate::search::{Algorithm, EditedLevel, Route};

/// Some five million edits.
const MAX_MEBIBYTES: u64 = 64;

#[derive(Serialize)]
struct AnswerJson<'a> {
    steps: Option<usize>,
    route: Option<&'a [Cell]>,
}

pub(super) fn run(args: &Args, file: &Path) -> CommandResult {
    let is_json = matches!(args.print, PrintFormat::Json);
    let prints_steps = matches!(args.print, PrintFormat::Summary | PrintFormat::Steps);
    if args.algorithm != Algorithm::BFS || !(is_json || prints_steps) {
        return Err(CommandError::EditsNeedBfs.into());
    }
    if file == "-" && args.file.as_deref().is_none_or(|maze| maze == "-") {
        return Err(Diagnostic::new(STDIN, t!("cli-maze-and-edits-on-stdin")).into());
    }
    let rules = args.search.rules();
    rules.check_for_maze()?;
    let level = args.maze.read(args.file.as_deref())?.level;
    let bytes = input::load_text(file, MAX_MEBIBYTES)?;
    let edits = edits::read(input::display_name(file), &bytes, level.maze.size())?;
    let mut level = EditedLevel::new(level, rules.order.in_maze());
    output::print(|out| {
        for edit in edits {
            match level.apply(edit) {
                steps if is_json => {
                    let route = level.route();
                    let answer = AnswerJson { steps, route: route.as_ref().map(Route::cells) };
                    serde_json::to_writer(&mut *out, &answer)?;
                    writeln!(out)?;
                }
                Some(steps) => writeln!(out, "{steps}")?,
                None => writeln!(out, "-1")?,
            }
        }
        Ok(())
    })
}
