//! The errors of this module, with all their wording in one place.

const EXPECTED_CELLS: &str = "expected cells as ROW,COL, such as \"2,2 4,1\"";

/// Why a typed solution cannot be read: a list of moves, or the walls of a Detour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseSolutionError {
    #[error("the last `*` has no move after it; a breach is written `*R`")]
    BreachWithoutMove,
    #[error(
        "character {position}, `{letter}`, is not a move; \
         expected U, D, L, R, W to wait, or * before a move to breach"
    )]
    NotAMove { position: usize, letter: char },
    #[error("`{word}` is not a whole number; {EXPECTED_CELLS}")]
    NotANumber { word: String },
    #[error("the last row has no column; {EXPECTED_CELLS}")]
    MissingColumn,
}

/// Why a wall cannot go on a cell of a Detour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlaceWallError {
    #[error("a wall goes only on plain floor")]
    NotFloor,
    #[error("every wall is placed")]
    NoneLeft,
    #[error("a wall there would leave no route")]
    NoRoute,
}
