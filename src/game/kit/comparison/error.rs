//! Why searches cannot be compared.

use crate::maze::Size;

/// A comparison records every step of every search, so its maze has a size limit.
#[derive(Debug, thiserror::Error)]
#[error("This maze is {0}; searches are compared on up to 2048x2048 cells.")]
pub(crate) struct TooLargeToCompare(pub Size);
