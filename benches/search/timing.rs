//! Times contenders fairly on a machine that has other work.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

const LEAST_ROUNDS: usize = 9;
const LEAST_TIME: Duration = Duration::from_secs(2);

/// Each contender's best time, and its answer. They take turns, so that they share any noise.
pub fn best_times<const N: usize>(
    mut contenders: [&mut dyn FnMut() -> usize; N],
) -> ([Duration; N], [usize; N]) {
    let (mut best, mut answers) = ([Duration::MAX; N], [0; N]);
    let (began, mut rounds) = (Instant::now(), 0);
    while rounds < LEAST_ROUNDS || began.elapsed() < LEAST_TIME {
        for (index, run) in contenders.iter_mut().enumerate() {
            let (start, waited_before) = (Instant::now(), time_kept_waiting());
            answers[index] = black_box(run());
            let waited = time_kept_waiting().saturating_sub(waited_before);
            best[index] = best[index].min(start.elapsed().saturating_sub(waited));
        }
        rounds += 1;
    }
    (best, answers)
}

/// How long other work has kept this thread from a core, where the system tells. That would
/// otherwise count against the slower contenders, which never get through a run undisturbed.
fn time_kept_waiting() -> Duration {
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(stats.split(' ').nth(1).and_then(|wait| wait.parse().ok()).unwrap_or(0))
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1000.0)
}
