//! No command replaces a file without `--force`, and none ever replaces one that it read.

use std::fs;

use crate::support::Folder;

const MINE: &str = "my only copy";
const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>"#;

fn folder() -> Folder {
    Folder::with(&[
        ("p/a.maze", "S.H\n"),
        ("p/skin/hostage.svg", SQUARE),
        ("d.toml", "[[scene]]\ntext = '![a square](square.svg)'\n[[scene]]\nfile = 'grid.txt'"),
        ("square.svg", SQUARE),
        ("grid.txt", "0 0 2\n"),
        ("trace.svg", "0 0\n0 1\n"),
        ("class/key.csv", "Ann\nBo\n"),
    ])
}

#[test]
fn every_command_that_writes_needs_force_to_replace_a_file() {
    let grade = cfg!(unix).then_some((
        "grade p/a.maze --as bfs --keep out",
        "out/graded.in",
        "-- echo 0 0",
    ));
    let commands = [
        ("convert p/a.maze out/b.maze", "out/b.maze", ""),
        ("convert p out/p.zip", "out/p.zip", ""),
        ("convert d.toml out/whole.toml", "out/whole.toml", ""),
        ("render p/a.maze --size 128 --out out/a.svg", "out/a.svg", ""),
        ("render d.toml --out out/d.pdf", "out/d.pdf", ""),
        ("talk --new out/new.toml", "out/new.toml", ""),
        ("generate --seed 1 --students 2 --out out", "out/key.csv", ""),
    ];
    for (command, file, program) in commands.into_iter().chain(grade) {
        let folder = folder();
        fs::create_dir(folder.path("out")).unwrap();
        fs::write(folder.path(file), MINE).unwrap();
        folder.run(&format!("{command} {program}")).assert_refused("--force");
        assert_eq!(fs::read(folder.path(file)).unwrap(), MINE.as_bytes(), "{command}");
        assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 1, "{command}");
        assert_ne!(folder.run(&format!("{command} --force {program}")).status, Some(2));
        assert_ne!(fs::read(folder.path(file)).unwrap(), MINE.as_bytes(), "{command}");
    }
}

#[test]
fn skin_replaces_its_files_only_with_force() {
    let folder = folder();
    let hostage = || fs::read_to_string(folder.path("p/skin/hostage.svg")).unwrap();
    folder.run("skin p/skin").answer();
    assert_eq!(hostage(), SQUARE);
    folder.run("skin p/skin --force").answer();
    assert_eq!(hostage(), include_str!("../../assets/art/hostage.svg"));
}

#[test]
fn not_even_force_replaces_a_file_that_was_read() {
    let folder = folder();
    for (command, file) in [
        ("render d.toml --pause 2 --out", "square.svg"),
        ("render p/a.maze --out", "p/skin/hostage.svg"),
        ("render p/a.maze --trace trace.svg --out", "trace.svg"),
        ("convert d.toml", "d.toml"),
        ("convert grid.txt", "grid.txt"),
    ] {
        let before = fs::read(folder.path(file)).unwrap();
        folder.run(&format!("{command} {file} --force")).assert_refused("a file being read");
        assert_eq!(fs::read(folder.path(file)).unwrap(), before, "{command}");
    }
    let homework = folder.run("generate --students class/key.csv --out class --force");
    homework.assert_refused("a file being read");
    assert_eq!(fs::read_dir(folder.path("class")).unwrap().count(), 1);

    folder.run("convert p p.zip").answer();
    folder.run("convert p.zip p.zip --force").assert_refused("a file being read");
}

#[test]
fn a_missing_folder_is_refused_before_the_search_is_drawn() {
    // The search is too long for a table, which shows only once it has been run.
    let folder = Folder::with(&[("long.maze", &format!("S{}H", ".".repeat(300)))]);
    folder.run("render long.maze --table --out a.svg").assert_refused("200");
    folder
        .run("render long.maze --table --out gone/a.svg")
        .assert_refused("its folder is not there");
    folder.run("render long.maze --out gone/a.gif").assert_refused("its folder is not there");
}
