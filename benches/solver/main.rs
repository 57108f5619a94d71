//! Runs the solver to its limit on levels that cannot be won. docs/reference/performance.md has the method.
//!
//! `cargo bench --no-default-features --bench solver -- [BINARY]` sets it beside the `check` of a
//! release whose limit is two million states.

use std::{
    error::Error,
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use maze_rescue::{
    format::{self, ReadOptions},
    rules::count_states,
};

type BenchResult<T = ()> = Result<T, Box<dyn Error>>;

/// The flag, before a level and a limit, that makes this benchmark the process to be measured.
const CHILD: &str = "--solve";
const LEVELS: [&str; 4] = ["crates", "gates", "traps", "dog"];
const LIMITS: [usize; 2] = [2_000_000, 16_000_000];
const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
struct CostPerState {
    nanoseconds: f64,
    bytes: f64,
}

fn main() -> BenchResult {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [flag, level, limit] = args.as_slice()
        && flag == CHILD
    {
        let read = format::read_file(Path::new(level), &ReadOptions::default());
        let limit = limit.parse()?;
        assert!(count_states(&read.map_err(|error| error.to_string())?.level, limit) > limit);
        return Ok(());
    }
    println!(
        "| level | states | ns a state | bytes a state | the other's time and bytes, as multiples |"
    );
    println!("| --- | --: | --: | --: | --: |");
    for name in LEVELS {
        let level = format!("{}/benches/solver/{name}.maze", env!("CARGO_MANIFEST_DIR"));
        // The releases with that limit have no dog.
        let other = args.first().filter(|_| name != "dog");
        let other = other.map(|it| measure(Command::new(it).args(["check", &level]), LIMITS[0]));
        let other = other.transpose()?;
        for limit in LIMITS {
            let mut child = Command::new(std::env::current_exe()?);
            let CostPerState { nanoseconds, bytes } =
                measure(child.args([CHILD, &level, &limit.to_string()]), limit)?;
            let ratios = other.map_or(String::new(), |other| {
                format!("{:.1}×, {:.1}×", other.nanoseconds / nanoseconds, other.bytes / bytes)
            });
            println!("| {name} | {limit} | {nanoseconds:.0} | {bytes:.0} | {ratios} |");
        }
    }
    Ok(())
}

/// The best time of a whole process, and its peak memory as Linux counts it.
fn measure(command: &mut Command, states: usize) -> BenchResult<CostPerState> {
    let (mut best, mut kilobytes) = (Duration::MAX, 0.0);
    for _ in 0..ROUNDS {
        let began = Instant::now();
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        while child.try_wait()?.is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
            let peak = status.lines().find_map(|it| it.strip_prefix("VmHWM:")?.strip_suffix("kB"));
            kilobytes = peak.map_or(Ok(kilobytes), |peak| peak.trim().parse())?;
            std::thread::sleep(Duration::from_millis(2));
        }
        assert!(child.wait()?.success(), "{command:?} has an answer before its limit");
        best = best.min(began.elapsed());
    }
    let states = states as f64;
    Ok(CostPerState {
        nanoseconds: best.as_secs_f64() * 1e9 / states,
        bytes: kilobytes * 1024.0 / states,
    })
}
