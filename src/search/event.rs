//! The events that a running search reports. Traces are built from them, so each search is written once.

use super::{frontier::HeapRank, terrain::CellIndex};

/// Something that a search does once its start is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchEvent {
    /// A hostage joins the frontier with no parent, to be searched from as the start is.
    SeedHostage(CellIndex),
    /// A cell leaves the frontier.
    Take(CellIndex),
    /// A neighbour of the cell last taken joins, or joins again with that cell as its new parent.
    Join { index: CellIndex, rank: HeapRank },
    /// A cell goes on the end of the path.
    Enter(CellIndex),
    /// The end of the path comes off.
    Leave,
    /// All marks but the start's are forgotten, and the search may go a step deeper.
    Deepen,
    /// A route ends at this hostage.
    Arrive(CellIndex),
    /// Two neighbours were reached, one from the start and one from a hostage.
    Meet { near: CellIndex, far: CellIndex },
}
