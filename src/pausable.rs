//! Slow work that its caller can pause.
//!
//! A browser has one thread, so the window runs slow work a few milliseconds at a time. Such work is
//! an `async fn` that awaits [`pause`] often, and nothing else. Any other caller uses [`finish`].

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A place where the caller may stop for a while.
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

/// Runs the work to its next pause, or to its end and its result.
pub(crate) fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs the work to its end.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = resume(work.as_mut()) {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn sum(numbers: &[u32]) -> u32 {
        let mut sum = 0;
        for number in numbers {
            pause().await;
            sum += number;
        }
        sum
    }

    #[test]
    fn work_stops_at_each_pause_and_ends_as_if_it_had_not() {
        let mut work = pin!(sum(&[1, 2]));
        assert_eq!([(); 3].map(|()| resume(work.as_mut())), [None, None, Some(3)]);
        assert_eq!(finish(sum(&[1, 2])), 3);
    }
}
