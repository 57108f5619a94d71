//! `render --moves`: a picture of an attempt.

use super::{BoxedError, CommandError, output};
use crate::design::{check_limits, nearest_miss};
use crate::export::picture::{AttemptPicture, PictureOptions};
use crate::maze::Level;
use crate::rules::{Attempt, Move, Puzzle, parse_moves, review};

pub(super) fn draw(
    level: Option<&Level>,
    moves: &str,
    options: PictureOptions,
) -> Result<Vec<u8>, BoxedError> {
    let level =
        level.filter(|it| it.header.mode.has_turns()).ok_or(CommandError::MovesWithoutTurns)?;
    let moves =
        wanted_moves(level, moves).map_err(|why| CommandError::InArgument("--moves", why))?;
    let puzzle = Puzzle::new(level);
    let attempt = Attempt::new(&puzzle, &moves);
    // The caption names a cell by its row and column.
    let rulers = options.labels && attempt.ending().cell().is_some();
    let mut picture = AttemptPicture::new(&attempt, PictureOptions { rulers, ..options })?;
    let bar = output::progress(attempt.states().len());
    let bytes = loop {
        match picture.advance(&attempt) {
            Some(bytes) => break bytes,
            None => bar.inc(1),
        }
    };
    bar.finish_and_clear();
    Ok(bytes?)
}

fn wanted_moves(level: &Level, typed: &str) -> Result<Vec<Move>, BoxedError> {
    check_limits(level)?;
    if typed.trim().eq_ignore_ascii_case("best") {
        return Ok(review::solution(level).unwrap_or_else(|| nearest_miss(level)));
    }
    Ok(parse_moves(typed)?)
}
