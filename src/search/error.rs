//! The errors of this module. A referee's explanations are in `referee/fault.rs`.

use crate::words::with_commas;

/// A search takes more steps than its step table may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this step table has at most {} steps, and {algorithm} takes more on this maze", with_commas(.most))]
pub(crate) struct TableTooLongError {
    pub algorithm: &'static str,
    pub most: usize,
}
