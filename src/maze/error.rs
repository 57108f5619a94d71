//! The errors of this module, with all their wording in one place.

/// Why a typed cell, size, neighbour order or mud cost cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseMazeValueError {
    #[error("expected ROW,COL counted from 0, such as 3,2")]
    NotACell,
    #[error("expected ROWSxCOLS, such as 21x31")]
    NotASize,
    #[error("a maze has from 1 to 16,384 cells a side")]
    SideOutOfRange,
    #[error("expected the letters r, d, l and u once each, such as urdl")]
    NotAnOrder,
    #[error("expected a whole number from 2 to 99")]
    NotAMudCost,
}

/// Why no maze of a size can be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MazeSizeError {
    #[error("{rows}x{cols} is too small: the start and the hostage need a cell each")]
    TooSmall { rows: u16, cols: u16 },
    #[error("{rows}x{cols} is too large: a maze has at most 16,384 cells a side")]
    TooLarge { rows: u16, cols: u16 },
}
