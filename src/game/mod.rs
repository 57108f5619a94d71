//! The game in its window: everything that needs Bevy.
//!
//! Imports point one way: `app` wires the `screens` together, and they are built from the `kit`.

mod app;
mod kit;
mod screens;
#[cfg(test)]
mod tests;

#[cfg(target_family = "wasm")]
pub use app::run_in_the_page;
pub use app::unstarted;
pub(crate) use app::{Launch, run};
pub(crate) use kit::comparison::Lineup;
pub(crate) use screens::open::{Purpose, Request};
