//! `generate`.

use crate::support::{Folder, pipe};

#[test]
fn what_it_prints_reads_back_at_the_asked_size_with_a_route() {
    for kind in ["backtracker", "prim", "kruskal", "wilson", "braid", "rooms", "caves", "scatter"] {
        for (rows, cols) in [(1, 2), (2, 1), (3, 3), (10, 16)] {
            let maze = pipe(&format!("generate --kind {kind} --size {rows}x{cols} --seed 1"), "");
            let answer = pipe("solve --print json", maze.answer()).json();
            assert!(answer["rows"] == rows && answer["cols"] == cols, "{maze:?}");
            assert!(answer["steps"].is_u64(), "{maze:?}");
        }
    }
}

#[test]
fn a_random_seed_is_named_and_gives_the_maze_again() {
    let first = pipe("generate", "");
    let seed = first.answer().lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(pipe(&format!("generate --seed {seed}"), "").answer(), first.answer());
}

#[test]
fn wrong_sizes_and_kinds_are_refused_with_the_reason() {
    pipe("generate --size 1x1", "").assert_refused("a cell each");
    pipe("generate --size 0x9", "").assert_refused("from 1 to 16,384");
    pipe("generate --size 99999x9", "").assert_refused("from 1 to 16,384");
    pipe("generate --size 21", "").assert_refused("ROWSxCOLS");
    pipe("generate --kind eller", "").assert_refused("backtracker");
}

#[test]
fn mud_lies_on_the_floor_of_the_same_maze() {
    let plain = pipe("generate --kind rooms --seed 3", "");
    let muddy = pipe("generate --kind rooms --seed 3 --mud 40", "");
    assert_eq!(muddy.answer().replace('~', "."), plain.answer());
    let floor = plain.answer().matches('.').count();
    assert_eq!(muddy.answer().matches('~').count(), (floor * 40).div_ceil(100));
}

#[test]
fn homework_is_written_once_and_never_over_other_work() {
    let folder = Folder::with(&[("class.txt", "Ada\nAlan\n")]);
    let command = "generate --mud-matters --students class.txt --out work --seed";
    assert!(
        folder
            .run(&format!("{command} 1"))
            .answer()
            .starts_with("work has mazes from seed 1 for 2 students (\"Ada\" to \"Alan\")")
    );
    let key = std::fs::read_to_string(folder.path("work/key.csv")).unwrap();
    let answer = folder.run("solve work/mazes/alan.maze --algorithm dijkstra --print json").json();
    let [steps, cost, visited] = ["steps", "cost", "visited"].map(|it| &answer[it]);
    assert!(key.contains(&format!("alan.maze\",dijkstra,{steps},{cost},{visited},")), "{key}");

    folder.run(&format!("{command} 1")).answer();
    folder.run(&format!("{command} 2")).assert_refused("--force");
    folder.run("generate --students 0 --out none").assert_refused("no students");
    folder.run("generate --students 99999999999 --out none").assert_refused("at most 2,000");
    folder.run("generate --students 2 --size 41x41 --out none").assert_refused("smaller --size");
    assert!(!folder.path("none").exists());
}

#[test]
fn homework_that_cannot_fit_its_table_is_refused_before_a_maze_is_made() {
    let homework = |flags| pipe(&format!("generate --students 2 --out none {flags}"), "");
    homework("--size 16384x16384").assert_refused("a maze of 16384x16384 needs more");
    homework("--size 99x99 --min-steps 201").assert_refused("smaller --min-steps");
}

#[test]
fn only_the_names_of_a_class_list_are_written() {
    let list = "Who,Email,ID\n\"Li, Wei\",wei@example.org,9081726\n";
    let folder = Folder::with(&[("class.csv", list)]);
    let command = "generate --seed 1 --students class.csv --out work";
    folder.run(command).assert_refused("class.csv: cannot tell which column has the names");
    assert!(folder.run(&format!("{command} --name-column who")).answer().contains("1 student ("));
    for file in ["sheets.html", "key.html", "key.csv", "mazes/li-wei.maze"] {
        let text = std::fs::read_to_string(folder.path("work").join(file)).unwrap();
        assert!(text.contains("Li, Wei"), "{file}");
        assert!(!text.contains("example.org") && !text.contains("9081726"), "{file}");
    }
}
