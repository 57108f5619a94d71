//! Why a design tool refuses a level. Each message is a whole sentence, ready for a notice.

use super::motif::SolutionMotif;
use crate::maze::Cell;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DesignError {
    #[error("{}", t!("design-maze-too-large", cells = max_cells))]
    MazeTooLarge { max_cells: usize },
    #[error("{}", t!("design-too-many-walls", walls = max_walls))]
    TooManyWalls { max_walls: u32 },
    #[error("{}", t!("design-no-hostage"))]
    NoHostage,
    #[error("{}", t!("design-no-border"))]
    NoBorder,
    #[error("{}", t!("design-sketch-too-hard"))]
    SketchTooHard,
    #[error("{}", t!("design-boards-too-hard"))]
    BoardsTooHard,
    #[error("{}", t!("design-pin-outside", cell = .0))]
    PinOutside(Cell),
    #[error("{}", t!("design-motifs-in-detour"))]
    MotifsInDetour,
    #[error("{}", t!("design-wanted-and-avoided", motif = <&str>::from(.0)))]
    WantedAndAvoided(SolutionMotif),
    #[error("{}", t!("design-missing-piece", motif = <&str>::from(motif), piece = piece))]
    MissingPiece { motif: SolutionMotif, piece: &'static str },
}
