//! Time for animations. Asking how far one has come also keeps frames coming until it ends, so
//! the window sleeps whenever nothing moves.

use std::sync::{
    OnceLock,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use bevy::{prelude::*, time::TimeSystems};

use super::storage::Store;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(First, tick.after(TimeSystems));
}

static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn wake_with(waker: impl Fn() + Send + Sync + 'static) {
    _ = WAKER.set(Box::new(waker));
}

/// Brings a frame to a sleeping window, from any thread.
pub fn wake() {
    WAKER.get().inspect(|waker| waker());
}

/// A moment, in seconds since the game started.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Moment(f64);

impl Default for Moment {
    /// Long ago: whatever began then is over.
    fn default() -> Self {
        Self(-1e6)
    }
}

#[derive(Resource, Default)]
pub struct Clock {
    now: f64,
    /// Seconds since the last frame, not counting sleep.
    pub delta: f32,
    /// The reduced-motion setting.
    pub calm: bool,
    /// Milliseconds until the next frame is needed.
    patience: AtomicU32,
}

impl Clock {
    const LONGEST_SLEEP_MS: u32 = 600_000;

    pub fn now(&self) -> Moment {
        Moment(self.now)
    }

    pub fn since(&self, moment: Moment) -> f32 {
        (self.now - moment.0) as f32
    }

    pub fn stay_awake(&self) {
        self.patience.store(0, Relaxed);
    }

    /// Whether `seconds` have passed since `start`; if not, a frame will come when they have.
    pub fn has_passed(&self, start: Moment, seconds: f32) -> bool {
        let left = seconds - self.since(start);
        if left > 0.0 {
            self.patience.fetch_min((left * 1000.0) as u32, Relaxed);
        }
        left <= 0.0
    }

    /// From 0 to 1 over `seconds`; 1 at once with reduced motion.
    pub fn progress(&self, start: Moment, seconds: f32) -> f32 {
        let progress = if self.calm { 1.0 } else { (self.since(start) / seconds).clamp(0.0, 1.0) };
        if progress < 1.0 {
            self.stay_awake();
        }
        progress
    }

    /// How long the window may sleep after this frame.
    pub fn patience(&self) -> std::time::Duration {
        std::time::Duration::from_millis(self.patience.load(Relaxed).into())
    }
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>, store: Res<Store>) {
    let slept = clock.patience.swap(Clock::LONGEST_SLEEP_MS, Relaxed) > 0;
    clock.now = time.elapsed_secs_f64();
    clock.delta = if slept { 0.0 } else { time.delta_secs().min(0.25) };
    clock.calm = store.settings().reduced_motion;
}

/// Seconds since 1970.
pub fn unix_time() -> std::time::Duration {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default()
}

/// A seed that differs from one call to the next, and is short enough to type.
pub fn fresh_seed() -> u64 {
    unix_time().as_micros() as u64 % 999_983
}
