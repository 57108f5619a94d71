//! The level designer's tools: they explain a level, say what is spare in it, and search for a
//! deeper one. [`Harder`] and [`Spares`] work in slices, for the editor.

mod change;
mod climb;
mod harder;
mod limits;
pub mod lint;
mod looks;
mod merit;
mod scatter;
mod score;
mod show;
mod sketch;
mod spares;
mod story;
#[cfg(test)]
mod tests;
mod twin;

pub(crate) use change::Walls;
pub(crate) use climb::Course;
pub(crate) use harder::Harder;
pub(crate) use limits::{MAX_WALLS, check_limits};
pub(crate) use scatter::scatter;
pub(crate) use score::Aims;
pub(crate) use show::report;
pub(crate) use sketch::deepen;
pub(crate) use spares::Spares;
pub(crate) use story::Motif;
