//! Runs slow work off the main thread, so that no frame waits for it.

mod generator;
mod solver;

use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task};
pub(crate) use generator::MazeGeneratorJob;
pub(crate) use solver::SolverJob;

use web_time::Instant;

use super::clock;
#[cfg(target_family = "wasm")]
use super::web::yield_now;
use crate::pausable;

/// Mazes up to this many cells are searched within the frame: that is quicker than handing over.
pub(crate) const SMALL_MAZE_CELLS: usize = 100_000;

/// Work that runs in the background, and wakes the window when it is done. Dropping a job cancels
/// it, unless it has begun and cannot pause.
pub(crate) struct BackgroundJob<T> {
    result: Arc<Mutex<Option<T>>>,
    _task: Option<Task<()>>,
}

impl<T: Send + 'static> BackgroundJob<T> {
    /// In a browser this holds up the next frame for as long as it takes.
    pub(crate) fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::spawn_task(async { work() })
    }

    /// Runs [`pausable`] work in time slices, between which a browser draws its frames.
    pub(crate) fn spawn_pausable(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self::spawn_task(async {
            let mut work = pin!(work);
            loop {
                yield_now().await;
                if let Some(result) = run_time_slice(|| pausable::resume(work.as_mut())) {
                    return result;
                }
            }
        })
    }

    fn spawn_task(work: impl ConditionalSendFuture<Output = T> + 'static) -> Self {
        let result = Arc::new(Mutex::new(None));
        let slot = result.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let value = work.await;
            _ = slot.lock().map(|mut slot| slot.replace(value));
            clock::wake();
        });
        Self { result, _task: Some(task) }
    }

    /// Work on a maze of `area` cells, done at once if that is small.
    pub(crate) fn spawn_if_large(area: usize, work: impl FnOnce() -> T + Send + 'static) -> Self {
        if area > SMALL_MAZE_CELLS {
            return Self::spawn(work);
        }
        Self { result: Arc::new(Mutex::new(Some(work()))), _task: None }
    }

    /// Takes the result if it is ready. Later calls return `None`.
    pub(crate) fn poll(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }
}

/// Calls `step` until it has an answer or the time is up. A browser has one thread, so it gets a
/// third of a frame. Elsewhere the limit only decides how soon other work gets its turn.
pub(crate) fn run_time_slice<T>(mut step: impl FnMut() -> Option<T>) -> Option<T> {
    const SLICE: Duration =
        Duration::from_millis(if cfg!(target_family = "wasm") { 6 } else { 50 });
    let start = Instant::now();
    loop {
        let answer = step();
        if answer.is_some() || start.elapsed() > SLICE {
            return answer;
        }
    }
}
