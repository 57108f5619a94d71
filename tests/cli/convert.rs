//! `convert`.

use std::fs;

use crate::support::Folder;

const MAZE: &str = "#..H\n.S#.\n..#H\n";

#[test]
fn a_maze_survives_a_trip_through_every_format_that_holds_marks() {
    let folder = Folder::with(&[("a.maze", MAZE)]);
    for pair in ["a.maze", "b.txt", "c.CSV", "d.png", "e.tmx", "f.maze"].windows(2) {
        let run = folder.run(&format!("convert {} {}", pair[0], pair[1]));
        assert_eq!((run.answer(), &*run.stderr), ("", ""));
    }
    assert_eq!(fs::read_to_string(folder.path("f.maze")).unwrap(), MAZE);
}

#[test]
fn a_map_says_how_to_get_its_marks_back() {
    let folder = Folder::with(&[]);
    assert!(folder.pipe("convert - a.map", MAZE).stderr.contains("--start 1,1 --goal 0,3"));
    assert_eq!(folder.run("solve a.map --start 1,1 --goal 0,3 --print steps").answer(), "3\n");
}

#[test]
fn a_refused_conversion_leaves_every_file_as_it_was() {
    let folder = Folder::with(&[("a.txt", MAZE), ("bad.maze", "S?H")]);
    folder.run("convert a.txt ./a.txt").assert_refused("the file being read");
    folder.run("convert bad.maze a.txt").assert_refused("bad.maze:1:2");
    folder.run("convert a.txt a.jpg").assert_refused(".maze, .txt");
    folder.run("convert a.txt nowhere/a.maze").assert_refused("cannot be written");
    assert_eq!(fs::read_to_string(folder.path("a.txt")).unwrap(), MAZE);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}
