//! Work that runs off the main thread.

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

use super::clock::Clock;

/// Mazes up to this many cells are searched within the frame: that is quicker than handing over.
pub const SMALL_AREA: usize = 100_000;

/// A result that is on its way. Dropping the job abandons it.
pub enum Job<T> {
    Running(Task<T>),
    Finished(Option<T>),
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::Running(AsyncComputeTaskPool::get().spawn(async { work() }))
    }

    /// Work on a maze of `area` cells, done at once if that is small.
    pub fn sized(area: usize, work: impl FnOnce() -> T + Send + 'static) -> Self {
        if area <= SMALL_AREA { Self::Finished(Some(work())) } else { Self::spawn(work) }
    }

    /// The result, once. Until it is there, frames keep coming.
    pub fn poll(&mut self, clock: &Clock) -> Option<T> {
        match self {
            Self::Finished(result) => result.take(),
            Self::Running(task) => {
                clock.stay_awake();
                let result = check_ready(task)?;
                *self = Self::Finished(None);
                Some(result)
            }
        }
    }
}
