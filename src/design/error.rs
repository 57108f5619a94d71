//! Why a design tool refuses a level. Each message is a whole sentence, ready for a notice.

use super::motif::SolutionMotif;
use crate::maze::Cell;
use crate::words::with_commas;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DesignError {
    #[error("The maze is too large: the limit is {} cells.", with_commas(.max_cells))]
    MazeTooLarge { max_cells: usize },
    #[error("The Detour has too many walls: the limit is {max_walls}.")]
    TooManyWalls { max_walls: u32 },
    #[error("The level has no hostage.")]
    NoHostage,
    #[error("A sketch needs a border, with its pieces inside.")]
    NoBorder,
    #[error("The sketch is too hard to prove; try fewer walls or a smaller board.")]
    SketchTooHard,
    #[error("Such boards are too hard to prove; try fewer walls or a smaller one.")]
    BoardsTooHard,
    #[error("The pinned cell {0} is outside the sketch.")]
    PinOutside(Cell),
    #[error("A Detour has no motifs; leave out --want, --need and --avoid.")]
    MotifsInDetour,
    #[error("`{}` is both wanted and avoided.", <&str>::from(.0))]
    WantedAndAvoided(SolutionMotif),
    #[error("`{}` needs {piece}, which the sketch does not have.", <&str>::from(.motif))]
    MissingPiece { motif: SolutionMotif, piece: &'static str },
}
