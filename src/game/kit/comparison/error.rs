//! Why searches cannot be compared.

use crate::maze::Size;

/// A comparison records every step of every search, so its maze has a size limit.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("compare-too-large", size = .0))]
pub(crate) struct TooLargeToCompare(pub Size);
