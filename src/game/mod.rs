//! The game in its window: everything that needs Bevy.
//!
//! Imports point one way: `app` wires the `screens` together, and they are built from the `kit`.

mod app;
mod kit;
mod screens;
#[cfg(test)]
mod tests;

pub use app::unstarted;
pub(crate) use app::{Launch, run};
pub(crate) use kit::storage::Location;
pub(crate) use screens::open::{Purpose, Request};
