//! How a search numbers cells.

/// A cell's index in a terrain. The largest maze has fewer than 2³² of them.
pub(crate) type CellIndex = u32;
