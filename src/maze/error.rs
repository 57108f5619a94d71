//! The errors of this module, with all their wording in one place.

use super::GameMode;
use crate::words::quoted;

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

/// What is wrong with one of a level's own tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TileLineError {
    #[error("`{0}` is a built-in tile; expected another character, such as % or @")]
    BuiltInSymbol(char),
    #[error("a tile needs a character that can be seen, such as % or @")]
    InvisibleSymbol,
    #[error("unknown trait {}; {}", quoted(.0), match .1 {
        Some(near) => format!("did you mean `{near}`?"),
        None => "expected blocks, one-way, becomes, portal or name".into(),
    })]
    UnknownTrait(String, Option<&'static str>),
    #[error("`{0}` needs more, as in `blocks crate, one-way left, becomes ^, name Ice`")]
    MissingValue(&'static str),
    #[error("found {} after `portal`; expected a comma between traits", quoted(.0))]
    MissingComma(String),
    #[error("found {}; expected player, rescuer, guard or crate, or a comma before the next trait", quoted(.0))]
    NotAMover(String),
    #[error("found {}; expected right, down, left or up, or a comma before the next trait", quoted(.0))]
    NotADirection(String),
    #[error("found {} after `becomes`; expected one character, such as # . or ^, and a comma before the next trait", quoted(.0))]
    NotASymbol(String),
    #[error("`{0}` is given twice")]
    RepeatedTrait(&'static str),
    #[error("a tile's name has at most {0} characters")]
    LongName(usize),
    #[error("a portal cannot become anything")]
    PortalBecomes,
    #[error("a level has at most {0} tiles of its own")]
    TooManyTiles(usize),
    #[error("`tile {0}` is given twice, with different traits")]
    RepeatedTile(char),
    #[error("a level's own tiles work only with `mode: escort` or `mode: detour`, and not in {0}")]
    WrongMode(GameMode),
    #[error("`{0}` has `becomes`, which works only with `mode: escort`: a Detour has no turns")]
    BecomesInDetour(char),
    #[error("`{0}` becomes `{1}`; expected # . ^ or another of the level's own tiles")]
    UnknownSuccessor(char, char),
    #[error("`{0}` becomes `{1}`, but nothing can become a portal")]
    BecomesPortal(char, char),
    #[error("the portal `{}` has {}; expected exactly two", .0, match .1 {
        0 => "no cell",
        1 => "one cell",
        _ => "more than two cells",
    })]
    UnpairedPortal(char, usize),
}
