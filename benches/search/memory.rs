//! The memory that a search adds to a process of its own, as Linux counts it.

use std::{fs, hint::black_box, process::Command};

use maze_rescue::maze::generate::MazeKind;

use crate::{BenchResult, case::BenchMaze, peers, repairs};

/// The flag, before a kind of maze, that makes this benchmark the process to be measured.
pub const CHILD: &str = "--measure-memory";

pub fn report() -> BenchResult {
    if !cfg!(target_os = "linux") {
        println!("\nMemory is not measured: that needs Linux.");
        return Ok(());
    }
    println!("\nPeak memory for the terrain, the marks, the queue and the route, at 2001x2001.\n");
    println!("| maze | bytes a cell, one search | with repairs |\n| --- | --: | --: |");
    for kind in [MazeKind::Backtracker, MazeKind::Braid, MazeKind::Scatter] {
        // Large blocks then go back to the system when freed, so the search cannot reuse them unseen.
        let mut child = Command::new(std::env::current_exe()?);
        child.env("MALLOC_MMAP_THRESHOLD_", "65536").args([CHILD, kind.into()]);
        assert!(child.status()?.success());
    }
    Ok(())
}

pub fn measure(kind: MazeKind) -> BenchResult {
    let case = BenchMaze::generated(kind, repairs::SIZE)?;
    let edits = [repairs::walls_on_the_route(&case), repairs::random_edits(&case)].concat();
    let search = bytes_a_cell(|| peers::ours("bfs", &case)())?;
    let repairs = bytes_a_cell(|| repairs::run(&case, &edits).len())?;
    println!("| {kind} | {search:.1} | {repairs:.1} |");
    Ok(())
}

fn bytes_a_cell(work: impl FnOnce() -> usize) -> BenchResult<f64> {
    // This resets the process's peak to what it uses now.
    fs::write("/proc/self/clear_refs", "5")?;
    let before = peak_bytes()?;
    black_box(work());
    Ok((peak_bytes()? - before) / repairs::SIZE.area() as f64)
}

fn peak_bytes() -> BenchResult<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.ok_or("the process's status has no peak")?.trim().parse::<f64>()? * 1024.0)
}
