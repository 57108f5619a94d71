//! Files.

pub(crate) mod embedded;
pub(crate) mod pictures;
