//! The game in its window: everything that needs Bevy.
//!
//! Imports point one way: `app` wires the `screens` together, and they are built from the `kit`.

mod app;
mod kit;
mod screens;
#[cfg(test)]
mod tests;

pub use app::{Launch, app, run};
pub use kit::storage::{Folders, Location};
pub use screens::open::{Purpose, Request};
