//! Time for animations.
//!
//! The window sleeps whenever nothing moves. Asking how far an animation has come also asks for the
//! next frame, so no screen has to remember to keep the window awake.

use std::sync::{
    OnceLock,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use bevy::{prelude::*, time::TimeSystems};

pub(super) fn plugin(app: &mut App) {
    // Straight after the engine reads the time, so that all of a frame agrees on it.
    app.init_resource::<Clock>().add_systems(First, tick.after(TimeSystems));
}

static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub(crate) fn set_waker(waker: impl Fn() + Send + Sync + 'static) {
    _ = WAKER.set(Box::new(waker));
}

/// Brings a frame to a sleeping window, from any thread.
pub(crate) fn wake() {
    WAKER.get().inspect(|waker| waker());
}

/// A moment, in seconds since the game started.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Timestamp(f64);

impl Default for Timestamp {
    /// Long ago: whatever began then is over.
    fn default() -> Self {
        Self(-1e6)
    }
}

/// The time of this frame, and how soon the next frame is needed.
#[derive(Resource, Default)]
pub(crate) struct Clock {
    now: f64,
    /// Seconds since the last frame, not counting sleep.
    pub delta: f32,
    /// The reduced-motion setting.
    pub reduced_motion: bool,
    /// When the user last gave input. It is long ago if the window does not have the focus.
    pub last_input: Timestamp,
    /// Milliseconds until the next frame is needed.
    sleep_ms: AtomicU32,
    #[cfg(test)]
    pub days_ahead: u32,
}

impl Clock {
    /// With nothing to wait for, any long time will do: input and jobs wake the window.
    const LONGEST_SLEEP_MS: u32 = 600_000;
    /// A frame that stalls for longer does not make a figure leap.
    const LONGEST_DELTA: f32 = 0.25;
    /// Characters fidget for this many seconds after any input, and then the window sleeps.
    const FIDGET_SECONDS: f32 = 30.0;

    pub(crate) fn now(&self) -> Timestamp {
        Timestamp(self.now)
    }

    /// Days since 1970, by universal time, so that everyone has the same daily board.
    #[cfg_attr(not(test), expect(clippy::unused_self, reason = "a test moves its clock on"))]
    pub(crate) fn today(&self) -> u32 {
        let today = (unix_time().as_secs() / 86_400) as u32;
        #[cfg(test)]
        let today = today + self.days_ahead;
        today
    }

    pub(crate) fn since(&self, moment: Timestamp) -> f32 {
        (self.now - moment.0) as f32
    }

    /// A moment by the system's clock, which outlasts a reload.
    pub(crate) fn to_unix_seconds(&self, moment: Timestamp) -> f64 {
        unix_time().as_secs_f64() - (self.now - moment.0)
    }

    pub(crate) fn at_unix_seconds(&self, seconds: f64) -> Timestamp {
        Timestamp(self.now - (unix_time().as_secs_f64() - seconds).max(0.0))
    }

    pub(crate) fn stay_awake(&self) {
        self.sleep_ms.store(0, Relaxed);
    }

    pub(crate) fn wake_in(&self, seconds: f32) {
        self.sleep_ms.fetch_min((seconds * 1000.0) as u32, Relaxed);
    }

    /// Whether `seconds` have passed since `start`; if not, a frame will come when they have.
    pub(crate) fn has_passed(&self, start: Timestamp, seconds: f32) -> bool {
        let left = seconds - self.since(start);
        if left > 0.0 {
            self.wake_in(left);
        }
        left <= 0.0
    }

    /// From 0 to 1 over `seconds`; 1 at once with reduced motion.
    pub(crate) fn progress(&self, start: Timestamp, seconds: f32) -> f32 {
        let progress =
            if self.reduced_motion { 1.0 } else { (self.since(start) / seconds).clamp(0.0, 1.0) };
        if progress < 1.0 {
            self.stay_awake();
        }
        progress
    }

    /// True for `seconds` of every `period`, while somebody is there to see it. It costs a frame only
    /// when it changes.
    pub(crate) fn is_in_pulse(&self, period: f32, seconds: f32) -> bool {
        if self.reduced_motion || self.since(self.last_input) > Self::FIDGET_SECONDS {
            return false;
        }
        let left = period - (self.now % f64::from(period)) as f32;
        self.wake_in(if left > seconds { left - seconds } else { left });
        left <= seconds
    }

    /// How long the window may sleep after this frame.
    pub(crate) fn sleep_duration(&self) -> std::time::Duration {
        std::time::Duration::from_millis(self.sleep_ms.load(Relaxed).into())
    }
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    let slept = clock.sleep_ms.swap(Clock::LONGEST_SLEEP_MS, Relaxed) > 0;
    clock.now = time.elapsed_secs_f64();
    clock.delta = if slept { 0.0 } else { time.delta_secs().min(Clock::LONGEST_DELTA) };
}

/// The time since 1970, by the system's clock.
pub(crate) fn unix_time() -> std::time::Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}

/// A seed that differs from one call to the next, and is short enough to type.
pub(crate) fn fresh_seed() -> u64 {
    unix_time().as_micros() as u64 % 999_983
}
