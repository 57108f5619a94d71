//! A puzzle as one short line of text, which is how thousands of them are shipped:
//! `idea rescuer par points rows`, with a `/` between the rows and no border.

use std::fmt;

use super::recipe::hint;
use crate::design::SolutionMotif;
use crate::format::{self, ReadOptions};
use crate::maze::{Level, ready_tiles};

#[derive(Clone, Debug)]
pub(crate) struct EndlessPuzzle {
    /// It has its par and its hint, but no title.
    pub level: Level,
    pub idea: SolutionMotif,
    /// Its [`Difficulty`](crate::design::Difficulty).
    pub points: u32,
}

impl EndlessPuzzle {
    pub(super) fn new(mut level: Level, idea: SolutionMotif, par: u32, points: u32) -> Self {
        (level.header.par, level.header.hint) = (Some(par), Some(hint(idea)));
        Self { level, idea, points }
    }

    pub(super) fn from_line(line: &str) -> Option<Self> {
        let [idea, rescuer, par, points, rows] =
            line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let level = walled_level(rescuer, rows)?;
        Some(Self::new(level, idea.parse().ok()?, par.parse().ok()?, points.parse().ok()?))
    }
}

impl fmt::Display for EndlessPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (header, grid) = (&self.level.header, format::grid_text(&self.level));
        let rows: Vec<_> = grid.lines().map(|row| &row[1..row.len() - 1]).collect();
        let (idea, par) = (<&str>::from(self.idea), header.par.unwrap_or_default());
        write!(
            f,
            "{idea} {} {par} {} {}",
            header.rescuer,
            self.points,
            rows[1..rows.len() - 1].join("/")
        )
    }
}

/// An Escort level with a border round these rows. Its own tiles are the ready ones that it uses.
pub(super) fn walled_level(rescuer: &str, rows: &str) -> Option<Level> {
    let ready = ready_tiles();
    let used = ready.own().map(|(_, tile)| tile).filter(|tile| rows.contains(tile.symbol));
    let tiles: Vec<_> = used.map(|tile| format!("{}: {tile}\n", tile.key())).collect();
    let border = "#".repeat(rows.split('/').next()?.len() + 2);
    let (tiles, rows) = (tiles.concat(), rows.replace('/', "#\n#"));
    let text =
        format!("mode: escort\nrescuer: {rescuer}\n{tiles}---\n{border}\n#{rows}#\n{border}\n");
    Some(format::read_bytes("".as_ref(), text.as_bytes(), &ReadOptions::default()).ok()?.level)
}
