//! The errors of this module.

/// Why a typed solution cannot be read: a list of moves, or the walls of a Detour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseSolutionError {
    #[error("{}", t!("rules-breach-without-move"))]
    BreachWithoutMove,
    #[error("{}", t!("rules-not-a-move", position = position.to_string(), letter = letter))]
    NotAMove { position: usize, letter: char },
    #[error("{}", t!("rules-not-a-number", word = word))]
    NotANumber { word: String },
    #[error("{}", t!("rules-missing-column"))]
    MissingColumn,
}

/// Why a wall cannot go on a cell of a Detour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlaceWallError {
    #[error("{}", t!("rules-wall-needs-floor"))]
    NotFloor,
    #[error("{}", t!("rules-no-walls-left"))]
    NoneLeft,
    #[error("{}", t!("rules-wall-leaves-no-route"))]
    NoRoute,
}
