//! The puzzles that were invented beforehand, so that the next one is ready at once.
//!
//! Each file of `assets/endless/` is gzipped text with a puzzle to a line. Progress is kept by a
//! puzzle's number and by its day, so a line may never change or move.

use std::io::read_to_string;

use flate2::read::GzDecoder;

use super::EndlessPuzzle;
use crate::design::Grade;
use crate::maze::Level;
use crate::words;

macro_rules! packed {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/endless/", $name, ".txt.gz"))
    };
}

static GRADES: [&[u8]; 4] =
    [packed!("easy"), packed!("medium"), packed!("hard"), packed!("fiendish")];
/// Whole weeks, each from Monday to Sunday.
pub(super) static DAILIES: &[u8] = packed!("daily");
/// Monday, 28 December 2026, counted from 1 January 1970. It has the first line.
pub(super) const FIRST_DAY: u32 = 20_815;

pub(super) fn lines(packed: &[u8]) -> Vec<String> {
    read_to_string(GzDecoder::new(packed)).unwrap_or_default().lines().map(String::from).collect()
}

pub(super) fn lines_of(grade: Grade) -> Vec<String> {
    lines(GRADES[grade as usize])
}

/// The puzzle with this number, from 1. After the last, they begin again.
pub(crate) fn endless_escort(grade: Grade, number: u32) -> Option<Level> {
    let title = t!("design-endless-title", grade = grade, number = number.to_string());
    titled(&lines_of(grade), i64::from(number) - 1, title)
}

/// The puzzle of a day, counted from 1 January 1970.
pub(crate) fn daily_escort(day: u32) -> Option<Level> {
    let title = t!("design-daily-title", date = words::date(day));
    titled(&lines(DAILIES), i64::from(day) - i64::from(FIRST_DAY), title)
}

fn titled(lines: &[String], place: i64, title: String) -> Option<Level> {
    let line = &lines[place.checked_rem_euclid(lines.len() as i64)? as usize];
    let mut level = EndlessPuzzle::from_line(line)?.level;
    level.header.title = Some(title);
    Some(level)
}
