//! A share code or a link in place of a file.

use std::fs;

use maze_rescue::format::{
    self, ReadOptions,
    share::{self, SharedContent},
};
use maze_rescue::search::SearchRules;

use crate::support::{Folder, pipe};

const LEVEL: &str = "title: Shared\nmode: race\npar: 3\n---\nP..H\n.#..\nR...\n";

fn code_of(shared: impl FnOnce(maze_rescue::maze::Level) -> SharedContent) -> String {
    let read = format::read_bytes("a.maze".as_ref(), LEVEL.as_bytes(), &ReadOptions::default());
    share::encode(&shared(read.unwrap().level)).unwrap()
}

fn comparison_of(searches: usize) -> String {
    let algorithms = vec!["bfs".into(); searches];
    code_of(|level| SharedContent::Comparison {
        subject: level.into(),
        algorithms,
        rules: SearchRules::in_order("urdl".parse().unwrap()),
        options: Vec::new(),
        step: 1,
    })
}

#[test]
fn every_command_reads_a_code_or_a_link_as_it_reads_the_file() {
    let folder = Folder::with(&[("a.maze", LEVEL)]);
    let code = code_of(SharedContent::Level);
    for command in [
        "solve FILE",
        "solve FILE --start 1,0 --goal 2,3 --print json",
        "solve FILE --goal 1,1",
        "replay FILE RRR",
        "convert FILE out.maze",
        "render FILE --out out.svg",
    ] {
        let result = |file: &str| {
            let answer = folder.run(&command.replace("FILE", file)).answer().to_owned();
            let written = ["out.maze", "out.svg"].map(|name| {
                fs::read(folder.path(name)).ok().inspect(|_| _ = fs::remove_file(folder.path(name)))
            });
            (answer, written)
        };
        for file in [&code, &format!("https://example.org/play/#{code}"), &comparison_of(4)] {
            assert_eq!(result(file), result("a.maze"), "{command}");
        }
    }
}

#[test]
fn a_code_has_a_short_name() {
    let code = code_of(SharedContent::Level);
    assert_eq!(
        pipe(&format!("check {code}"), "").answer(),
        "<share code>: race, winnable, par 3\n"
    );
    let run = pipe(&format!("check {code} --goal 1,1 --json"), "");
    assert_eq!((run.status, &run.json()["file"]), (Some(1), &"<share code>".into()));
    assert!(run.stderr.contains("warning: <share code>: the hostage at 1,1 is on a wall"));
    pipe(&format!("solve {code} --start 9,9"), "").assert_refused(
        "<share code>: the start at 9,9 is outside the maze, which has 3 rows and 4 columns",
    );
    pipe(&format!("solve {}", &code[..30]), "")
        .assert_refused("<share code>: this link is cut off");
}

#[test]
fn a_file_named_like_a_code_is_a_file() {
    let code = code_of(SharedContent::Level);
    let folder = Folder::with(&[(&code, "SH")]);
    assert_eq!(folder.run(&format!("solve {code} --print steps")).answer(), "1\n");
}
