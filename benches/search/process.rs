//! The whole of `solve --print steps`, from start to exit, against the classic program in C++.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
};

use maze_rescue::maze::{
    Cell, Size,
    generate::{MazeKind, generate},
};

use crate::{
    BenchResult,
    timing::{best_times, milliseconds},
};

const SIDE: u16 = 2001;

pub fn against_the_classic_program() -> BenchResult {
    let folder = tempfile::tempdir()?;
    let [source, classic, input] =
        ["classic.cpp", "classic", "maze.in"].map(|name| folder.path().join(name));
    fs::write(&source, include_str!("classic.cpp"))?;
    let Ok(status) =
        Command::new("g++").args(["-std=c++17", "-O2", "-o"]).args([&classic, &source]).status()
    else {
        println!("\nThe whole process is not measured: that needs g++.");
        return Ok(());
    };
    assert!(status.success(), "classic.cpp does not compile");

    println!("\nThe whole process, with {SIDE}x{SIDE} numbers on standard input.\n");
    println!("| maze | steps | ours | classic C++ | ratio |\n| --- | --: | --: | --: | --: |");
    for kind in [MazeKind::Backtracker, MazeKind::Kruskal, MazeKind::Scatter] {
        fs::write(&input, numbers(kind)?)?;
        let mut ours = Command::new(env!("CARGO_BIN_EXE_maze-rescue"));
        ours.args(["solve", "--print", "steps"]);
        let ([ours, theirs], [steps, their_steps]) =
            best_times([&mut || answer(&mut ours, &input), &mut || {
                answer(&mut Command::new(&classic), &input)
            }]);
        assert_eq!(steps, their_steps, "{kind}");
        let ratio = theirs.div_duration_f64(ours);
        let [ours, theirs] = [ours, theirs].map(milliseconds);
        println!("| {kind} | {steps} | {ours} | {theirs} | {ratio:.1}× |");
    }
    Ok(())
}

/// A generated maze without its border, which puts the start and the goal in the corners.
fn numbers(kind: MazeKind) -> BenchResult<String> {
    let maze = generate(kind, Size::new(SIDE + 2, SIDE + 2), 1)?;
    let mut text = format!("{SIDE} {SIDE}\n");
    for row in 1..=SIDE {
        for col in 1..=SIDE {
            text.push(if maze.blocks(Cell::new(row, col)) { '1' } else { '0' });
            text.push(if col == SIDE { '\n' } else { ' ' });
        }
    }
    Ok(text)
}

pub fn answer(program: &mut Command, input: &Path) -> usize {
    let mut run = || -> BenchResult<usize> {
        let output = program.stdin(File::open(input)?).output()?;
        Ok(str::from_utf8(&output.stdout)?.trim().parse()?)
    };
    run().expect("the program prints a number of steps")
}
