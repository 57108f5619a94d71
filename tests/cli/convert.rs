//! `convert`.

use std::fs;

use crate::support::{Folder, Run};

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
    folder.run("convert a.txt ./a.txt").assert_refused("a file being read");
    folder.run("convert bad.maze a.txt").assert_refused("bad.maze:1:2");
    folder.run("convert a.txt a.jpg").assert_refused(".maze, .txt");
    folder.run("convert a.txt nowhere/a.maze").assert_refused("cannot be written");
    assert_eq!(fs::read_to_string(folder.path("a.txt")).unwrap(), MAZE);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn the_file_being_read_is_known_as_standard_input_and_through_a_hard_link() {
    let level = format!("title: Kept\n---\n{MAZE}");
    let folder = Folder::with(&[("a.txt", &level), ("other.txt", "")]);
    fs::hard_link(folder.path("a.txt"), folder.path("a.svg")).unwrap();
    fs::hard_link(folder.path("a.txt"), folder.path("b.txt")).unwrap();
    let redirected = |args: &str| -> Run {
        let input = fs::File::open(folder.path("a.txt")).unwrap();
        folder.command(args).stdin(input).output().unwrap().into()
    };
    let by_device = cfg!(target_os = "linux").then_some("/dev/stdin");
    for input in ["-", "b.txt"].into_iter().chain(by_device) {
        redirected(&format!("convert {input} a.txt")).assert_refused("a file being read");
        redirected(&format!("render {input} --out a.svg")).assert_refused("a file being read");
    }
    assert_eq!(fs::read_to_string(folder.path("a.txt")).unwrap(), level);
    redirected("convert - other.txt --force").answer();
}

#[test]
fn what_xml_forbids_stays_out_of_a_map_and_a_picture() {
    let folder = Folder::with(&[("a.maze", "title: <a\u{fffe}\u{ffff}\u{1}\tb>\n---\nSH")]);
    let run = folder.run("convert a.maze a.tmx");
    folder.run("render a.maze --out a.svg").answer();
    for name in ["a.tmx", "a.svg"] {
        assert!(fs::read_to_string(folder.path(name)).unwrap().contains("&lt;a b&gt;"), "{name}");
    }
    assert!(run.stderr.contains("cannot hold the unprintable characters in the title"));
}
