//! Writes a level in the format that a file's name asks for, and says what that format drops.

use std::path::Path;

use super::{
    Diagnostic, EncodeError, MazeFormat, ReadResult, header, movingai, numbers, png, text, tiled,
    xml,
};
use crate::files::extension;
use crate::maze::{Cell, Level, LevelHeader, Maze, Tile};
use crate::words::series;

/// The bytes of a level in some format.
#[derive(Clone, Debug)]
pub struct EncodedLevel {
    pub bytes: Vec<u8>,
    /// What the format cannot hold, each a noun phrase that can follow a colon.
    pub losses: Vec<String>,
}

/// Encodes a level in the format that the extension of `path` names. It touches no disk.
///
/// # Errors
/// If the extension names no format that is written, or the maze is too large for it.
pub fn write(level: &Level, path: &Path) -> ReadResult<EncodedLevel> {
    let (format, bytes) = encode(level, path).map_err(|why| Diagnostic::in_file(path, why))?;
    Ok(EncodedLevel { bytes, losses: losses(level, format) })
}

fn encode(level: &Level, path: &Path) -> Result<(MazeFormat, Vec<u8>), EncodeError> {
    Ok(match &*extension(path) {
        "maze" => (MazeFormat::Text, text::to_text(level).into()),
        "txt" => (MazeFormat::Numbers, numbers::write(&level.maze, ' ').into()),
        "csv" => (MazeFormat::Numbers, numbers::write(&level.maze, ',').into()),
        "png" => (MazeFormat::Png, png::write(&level.maze)?),
        "tmx" => (MazeFormat::Tiled, tiled::write(level)?.into()),
        "map" => (MazeFormat::MovingAi, movingai::write(&level.maze).into()),
        _ => return Err(EncodeError::UnknownExtension),
    })
}

fn losses(level: &Level, format: MazeFormat) -> Vec<String> {
    let maze = &level.maze;
    let mut losses = Vec::new();
    if !matches!(format, MazeFormat::Text | MazeFormat::Tiled) {
        let keys: Vec<_> = header::pairs(&level.header).into_iter().map(|(key, _)| key).collect();
        if !keys.is_empty() {
            losses.push(t!("format-loss-header", keys = series(keys)));
        }
        losses.extend(flattened_tiles(maze));
        if maze.player != maze.rescuer && format != MazeFormat::MovingAi {
            losses.push(t!("format-loss-player-start", cell = maze.player));
        }
    }
    match format {
        MazeFormat::Text => {
            losses.extend(stacked_marks(level, &[maze.player, maze.rescuer], |cell| {
                maze.tiles[cell] != Tile::Floor
            }));
        }
        MazeFormat::Png => {
            losses.extend(stacked_marks(level, &[maze.rescuer], |cell| maze.blocks(cell)));
        }
        MazeFormat::Numbers => {
            let buried = maze.hostages.iter().filter(|&&hostage| maze.blocks(hostage));
            losses.extend(buried.skip(1).map(|cell| t!("format-loss-buried-hostage", cell = cell)));
        }
        MazeFormat::Tiled => losses.extend(beyond_tiled(&level.header)),
        MazeFormat::MovingAi => {
            let goal = maze.hostages.first().map(|cell| format!(" --goal {cell}"));
            let flags = format!("--start {}{}", maze.rescuer, goal.unwrap_or_default());
            losses.push(t!("format-loss-marks", flags = flags));
        }
        _ => {}
    }
    if maze.hostages.is_empty() && matches!(format, MazeFormat::Numbers | MazeFormat::Png) {
        losses.push(t!("format-loss-no-hostage"));
    }
    losses
}

/// What a Tiled map's properties leave out of a header.
fn beyond_tiled(header: &LevelHeader) -> impl Iterator<Item = String> {
    let unknown: Vec<_> = header.unknown.iter().map(|(key, _)| &**key).collect();
    let unknown =
        (!unknown.is_empty()).then(|| t!("format-loss-unknown-keys", keys = series(&unknown)));
    let altered =
        header::known_pairs(header).filter(|(_, value)| !value.chars().all(xml::is_valid_xml_char));
    let altered = altered.map(|(key, _)| t!("format-loss-unprintable", key = key));
    unknown.into_iter().chain(altered)
}

/// The pieces that become plain walls or floor.
fn flattened_tiles(maze: &Maze) -> impl Iterator<Item = String> {
    let mut losses = [None; 7];
    for tile in maze.tiles.values() {
        match tile {
            Tile::Floor | Tile::Wall => {}
            Tile::Trap => losses[0] = Some(message!("format-loss-traps")),
            Tile::Crate => losses[1] = Some(message!("format-loss-crates")),
            Tile::Plate(_) => losses[2] = Some(message!("format-loss-plates")),
            Tile::Gate(_) => losses[3] = Some(message!("format-loss-gates")),
            Tile::Mud => losses[5] = Some(message!("format-loss-mud")),
            Tile::Own(_) => losses[6] = Some(message!("format-loss-own-tiles")),
            Tile::Guard => losses[4] = Some(message!("format-loss-guard")),
        }
    }
    losses.into_iter().flatten().map(String::from)
}

/// What a format with one letter or colour for each cell hides under a mark.
fn stacked_marks(
    Level { header, maze }: &Level,
    starts: &[Cell],
    has_tile: impl Fn(Cell) -> bool,
) -> Vec<String> {
    let mut starts = starts.to_vec();
    starts.dedup();
    let hostages = maze.hostages.iter().filter(|hostage| !starts.contains(hostage));
    let marks =
        starts.iter().map(|&cell| ("start", cell)).chain(hostages.map(|&cell| ("hostage", cell)));
    let tiles = marks.filter(|&(_, cell)| has_tile(cell)).map(|(mark, cell)| {
        let letter = header.tiles.symbol(maze.tiles[cell]);
        t!("format-loss-tile-under-mark", letter = letter, mark = mark, cell = cell)
    });
    let hidden = starts.iter().filter(|&&start| maze.has_hostage(start));
    tiles.chain(hidden.map(|cell| t!("format-loss-hostage-under-start", cell = cell))).collect()
}
