//! What is made for use outside the game, with no display: pictures, slides and homework sheets.

pub(crate) mod homework;
pub(crate) mod picture;
