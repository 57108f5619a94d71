//! The errors of this module.

use super::GameMode;
use crate::words::quoted;

/// Why a typed cell, size, neighbour order or mud cost cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseMazeValueError {
    #[error("{}", t!("maze-error-not-a-cell"))]
    NotACell,
    #[error("{}", t!("maze-error-not-a-size"))]
    NotASize,
    #[error("{}", t!("maze-error-side"))]
    SideOutOfRange,
    #[error("{}", t!("maze-error-not-an-order"))]
    NotAnOrder,
    #[error("{}", t!("maze-error-not-a-mud-cost"))]
    NotAMudCost,
}

/// Why no maze of a size can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MazeSizeError {
    #[error("{}", t!("maze-error-too-small", rows = rows.to_string(), cols = cols.to_string()))]
    TooSmall { rows: u16, cols: u16 },
    #[error("{}", t!("maze-error-too-large", rows = rows.to_string(), cols = cols.to_string()))]
    TooLarge { rows: u16, cols: u16 },
}

/// What is wrong with one of a level's own tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TileLineError {
    #[error("{}", t!("maze-error-built-in-symbol", symbol = .0))]
    BuiltInSymbol(char),
    #[error("{}", t!("maze-error-invisible-symbol"))]
    InvisibleSymbol,
    #[error("{}", match .1 {
        Some(near) => t!("maze-error-misspelt-trait", found = quoted(.0), near = near),
        None => t!("maze-error-unknown-trait", found = quoted(.0)),
    })]
    UnknownTrait(String, Option<&'static str>),
    #[error("{}", t!("maze-error-missing-value", keyword = .0))]
    MissingValue(&'static str),
    #[error("{}", t!("maze-error-missing-comma", found = quoted(.0)))]
    MissingComma(String),
    #[error("{}", t!("maze-error-not-a-mover", found = quoted(.0)))]
    NotAMover(String),
    #[error("{}", t!("maze-error-not-a-direction", found = quoted(.0)))]
    NotADirection(String),
    #[error("{}", t!("maze-error-not-a-symbol", found = quoted(.0)))]
    NotASymbol(String),
    #[error("{}", t!("maze-error-repeated-trait", keyword = .0))]
    RepeatedTrait(&'static str),
    #[error("{}", t!("maze-error-long-name", most = .0))]
    LongName(usize),
    #[error("{}", t!("maze-error-portal-becomes"))]
    PortalBecomes,
    #[error("{}", t!("maze-error-too-many-tiles", most = .0))]
    TooManyTiles(usize),
    #[error("{}", t!("maze-error-repeated-tile", symbol = .0))]
    RepeatedTile(char),
    #[error("{}", t!("maze-error-wrong-mode", mode = .0))]
    WrongMode(GameMode),
    #[error("{}", t!("maze-error-becomes-in-detour", symbol = .0))]
    BecomesInDetour(char),
    #[error("{}", t!("maze-error-unknown-successor", symbol = .0, next = .1))]
    UnknownSuccessor(char, char),
    #[error("{}", t!("maze-error-becomes-portal", symbol = .0, next = .1))]
    BecomesPortal(char, char),
    #[error("{}", t!("maze-error-unpaired-portal", symbol = .0, cells = .1))]
    UnpairedPortal(char, usize),
}
