//! The game in its window: everything that needs Bevy.
//!
//! Imports point one way: `app` wires the `screens` together, and they are built from the `kit`.

mod app;
mod kit;
mod prelude;
mod screens;
#[cfg(test)]
mod tests;

pub use app::app_for_benchmark;
#[cfg(target_family = "wasm")]
pub use app::run_in_the_page;
pub(crate) use app::{FirstScreen, run};
pub(crate) use kit::comparison::ComparedSearches;
pub(crate) use screens::open::{OpenFileRequest, OpenIntent};
