//! What holds of every maze file: it is refused in plain words, or gives a sound level that
//! survives being written.

use std::path::Path;

use maze_rescue::{
    design::lint,
    format::{self, Diagnostic, Legend, MazeFormat, ReadAs, ReadOptions, ReadPurpose},
    maze::{Cell, Level, Tile},
};

/// Larger levels are only read, so that a run tries many files.
const MAX_WRITTEN_CELLS: usize = 4_096;

/// Whether a text names a tileset or a template. A run should depend on its input alone.
pub fn names_a_file(text: &str) -> bool {
    ["source", "template"].iter().any(|word| text.contains(word))
}

/// Reads a text as `format`, and also as whatever it looks like.
pub fn check_text(format: MazeFormat, name: &str, bytes: &[u8]) {
    check_maze(Some(format), Path::new(name), bytes);
    if !names_a_file(&format::decode_lossy(bytes)) {
        check_maze(None, Path::new("fuzz"), bytes);
    }
}

/// Reads a file as the editor does, which needs no marks, and as a window does with flags.
pub fn check_maze(format: Option<MazeFormat>, name: &Path, bytes: &[u8]) {
    let editor = ReadOptions { format, purpose: ReadPurpose::Editor, ..ReadOptions::default() };
    let (start, goal) = (Some(Cell::new(0, 1)), Some(Cell::new(1, 0)));
    let flagged =
        ReadOptions { format, start, goal, purpose: ReadPurpose::Window, ..ReadOptions::default() };
    match format::read_bytes(name, bytes, &editor) {
        Ok(loaded) => {
            check_level(&loaded.level);
            check_written(&loaded.level, bytes);
        }
        Err(error) => check_error(&error),
    }
    let spelled = ReadOptions { legend: legend(bytes), ..editor };
    match format::read_bytes(name, bytes, &spelled) {
        Ok(loaded) => check_level(&loaded.level),
        Err(error) => check_error(&error),
    }
    match format::read_bytes(name, bytes, &flagged) {
        Ok(loaded) => {
            let maze = &loaded.level.maze;
            assert_eq!((Some(maze.player), Some(maze.rescuer)), (start, start));
            assert_eq!(maze.hostages, goal.as_slice());
            check_level(&loaded.level);
        }
        Err(error) => check_error(&error),
    }
}

/// Gives each role to one of a file's last characters.
fn legend(bytes: &[u8]) -> Legend {
    let text = format::decode_lossy(bytes);
    let roles = ["wall", "floor", "start", "hostage", "mud"];
    let flags = text.chars().rev().zip(roles).map(|(symbol, role)| format!("{symbol}={role}"));
    Legend::parse(flags).unwrap()
}

/// A report is safe to print, and short enough to read.
pub fn check_error(error: &Diagnostic) {
    let report = error.to_string();
    assert!(report.chars().all(|c| c == '\n' || !c.is_control()), "{report:?}");
    assert!(report.lines().count() < 200, "{report}");
}

pub fn check_level(level: &Level) {
    let maze = &level.maze;
    let mut marks = maze.hostages.iter().chain([&maze.player, &maze.rescuer]);
    assert!(marks.all(|&mark| maze.size().contains(mark)));
    assert!(maze.hostages.is_sorted_by(|a, b| a < b));
    if maze.size().area() <= MAX_WRITTEN_CELLS {
        lint::check_layout(level);
    }
}

/// What is written is told by its content alone, and is the same maze unless a loss is reported.
fn check_written(level: &Level, input: &[u8]) {
    if level.maze.size().area() > MAX_WRITTEN_CELLS {
        return;
    }
    // Pictures and Tiled maps are slow to write, so each gets a share of the inputs.
    let other = match input.iter().fold(0_u8, |hash, &byte| hash.wrapping_mul(31) ^ byte) {
        255 => "a.tmx",
        240.. => "a.png",
        160.. => "a.map",
        80.. => "a.csv",
        _ => "a.txt",
    };
    // Numbers cannot say that a start on a wall is meant, so the reader may ask.
    let is_buried = level.maze.tiles[level.maze.rescuer] != Tile::Floor;
    // Nor can a picture show a hostage under the start, so it may lack an end.
    let lacks_an_end = level.maze.hostages.iter().all(|&cell| cell == level.maze.rescuer);
    let answers = [is_buried.then_some(ReadAs::Literal), lacks_an_end.then_some(ReadAs::BestFit)];
    let read_as = answers.into_iter().flatten().collect();
    let options = ReadOptions { read_as, purpose: ReadPurpose::Editor, ..ReadOptions::default() };
    for name in ["a.maze", other] {
        let written = format::write(level, Path::new(name)).unwrap();
        let again = format::read_bytes(Path::new("a"), &written.bytes, &options)
            .unwrap_or_else(|error| panic!("{name} does not read back: {error}"))
            .level;
        assert_eq!(again.maze.size(), level.maze.size(), "{name}");
        if written.losses.is_empty() {
            assert_eq!(again.maze, level.maze, "{name}");
            assert_eq!(again.header.mode, level.header.mode, "{name}");
            assert_eq!(again.header.par, level.header.par, "{name}");
        }
        if name == "a.maze" && written.losses.is_empty() {
            assert_eq!(format::to_text(&again).as_bytes(), written.bytes);
        }
    }
}
