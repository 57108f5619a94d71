//! `check`.

use serde_json::json;

use crate::support::{Folder, pipe};

const RACE: &str = "mode: race\nbreaches: 1\n---\nS#H\n";
const DECK: &str = "title = 'Talk'\n[[scene]]\ntitle = 'One'\nmaze = 'S.H'\n";

#[test]
fn one_level_is_an_object_whose_solution_wins() {
    let folder = Folder::with(&[("a.maze", RACE)]);
    let expected = json!({"file": "a.maze", "mode": "race", "solvable": true, "par": 2, "solution": "*RR", "problems": []});
    assert_eq!(folder.run("check a.maze --json").json(), expected);
    assert_eq!(folder.run("replay a.maze *RR --json").json()["outcome"], "won");
    assert_eq!(folder.run("check a.maze").answer(), "a.maze: race, winnable, par 2\n");
}

#[test]
fn a_sandbox_maze_needs_a_route_and_has_no_par() {
    for (maze, solvable, status) in [("S.H", true, 0), ("S#H", false, 1)] {
        let run = pipe("check - --json", maze);
        assert_eq!((&run.json()["solvable"], &run.json()["par"]), (&json!(solvable), &json!(null)));
        assert_eq!(run.status, Some(status));
    }
}

#[test]
fn every_problem_is_reported_at_once_with_its_place() {
    let run = pipe("check -", "autors: x\nmode: escort\npar: 9\n---\nPR.H\n2##X\n");
    assert_eq!(run.status, Some(1));
    let headlines: Vec<_> = run.stderr.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(
        headlines,
        [
            "warning: <stdin>:1:1: unknown key `autors`; did you mean `author`?",
            "error: <stdin>:3:6: par is 9, but the best win takes 2 turns",
            "warning: <stdin>:5:2: the level is won by waiting alone",
            "warning: <stdin>:6:1: plate 2 has no gate; it would open Y",
            "warning: <stdin>:6:4: gate X has no plate; a 1 would open it",
        ]
    );
}

#[test]
fn a_mistake_does_not_hide_the_lints() {
    let run = pipe("check -", "mode: escort\npar: few\n---\nS?H\nX#H\n");
    for words in ["2:6: found `few`", "4:2: found `?`", "5:1: gate X has no plate"] {
        run.assert_refused(words);
    }
}

#[test]
fn warnings_alone_do_not_fail_a_level() {
    let run = pipe("check - --json", "SH#H");
    assert_eq!(run.status, Some(0));
    assert_eq!(run.json()["problems"][0]["column"], 4);
}

#[test]
fn a_folder_is_searched_in_depth_and_in_name_order() {
    let folder = Folder::with(&[
        ("pack/2/b.maze", RACE),
        ("pack/1.csv", "0,2"),
        ("pack/talk.toml", DECK),
        ("pack/Cargo.toml", "[package]"),
        ("pack/README.txt", "Hello"),
        ("pack/.git/x.maze", "?"),
        ("empty/notes.md", ""),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.path("pack/2/up")).unwrap();
    let reports = folder.run("check pack --json").json();
    let modes: Vec<_> = reports.as_array().unwrap().iter().map(|report| &report["mode"]).collect();
    assert_eq!(modes, ["sandbox", "race", "deck"]);
    folder.run("check empty").assert_refused("no levels");
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let folder = Folder::with(&[
        ("a.maze", "S?H"),
        ("b.maze", "S#H"),
        ("c.toml", &DECK.replace("title = 'One'", "titel = 1")),
    ]);
    let run = folder.run("check . --json");
    for words in ["a.maze:1:2", "b.maze:1:1: there is no route", "c.toml:3:1", "3 files checked"] {
        run.assert_refused(words);
    }
}

fn checked_files(folder: &Folder) -> Vec<String> {
    let reports = folder.run("check . --json").json();
    let name =
        |report: &serde_json::Value| report["file"].as_str().unwrap()[2..].replace('\\', "/");
    reports.as_array().unwrap().iter().map(name).collect()
}

#[test]
fn numbers_in_names_sort_as_numbers() {
    let names = ["1-2.maze", "1-10.maze", "2/a.maze", "2/B.maze", "10/a.maze", "11.maze"];
    assert_eq!(checked_files(&Folder::with(&names.map(|name| (name, RACE)))), names);
}

#[test]
fn what_lies_beside_the_levels_is_passed_over_unless_it_is_named() {
    let folder = Folder::with(&[
        ("a.maze", RACE),
        ("notes.txt", "These levels are hard.\nStart with the first.\n"),
        ("scores.csv", "name,score\nAnn,12\n"),
    ]);
    folder.run("render a.maze --out cover.png --size 400").answer();
    folder.run("convert a.maze b.png --goal 0,1").answer();
    assert_eq!(checked_files(&folder), ["a.maze", "b.png"]);
    assert!(folder.run("check .").stderr.contains("levels: cover.png, notes.txt and scores.csv"));
    folder.run("check notes.txt").assert_refused("notes.txt:1");
    std::fs::write(folder.path("c.txt"), "S.?\n..H\n").unwrap();
    folder.run("check .").assert_refused("c.txt:1:3");
}
