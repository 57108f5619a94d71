//! `solve`.

use serde_json::json;

use crate::support::{Folder, pipe};

const MAZE: &str = "2 4\n0 0 0 1\n0 1 0 2\n";
const SHUT: &str = "S#H";

#[test]
fn every_form_with_a_route_and_without() {
    for (form, open, shut) in [
        ("steps", "4\n", "-1\n"),
        ("path", "1 3\n1 2\n0 2\n0 1\n4\n", "-1\n"),
        ("hostage", "(1,3) 4\n", "no route\n"),
        ("distances", "0 1 2 -1\n1 -1 3 4\n", "0 -1 -1\n"),
        ("visits", "0 0\n0 1\n1 0\n0 2\n1 2\n1 3\n", "0 0\n"),
    ] {
        assert_eq!(pipe(&format!("solve --print {form}"), MAZE).answer(), open);
        assert_eq!(pipe(&format!("solve - --print {form}"), SHUT).answer(), shut);
    }
}

#[test]
fn json_has_nulls_when_there_is_no_route() {
    let route = json!({"rows": 1, "cols": 2, "steps": 1, "hostage": [0, 1], "route": [[0, 0], [0, 1]], "visited": 2, "expanded": 1, "cost": 1});
    assert_eq!(pipe("solve --print json", "SH").json(), route);
    let none = json!({"rows": 1, "cols": 3, "steps": null, "hostage": null, "route": null, "visited": 1, "expanded": 1, "cost": null});
    assert_eq!(pipe("solve --print json", SHUT).json(), none);
}

#[test]
fn a_summary_draws_the_route_or_says_why_there_is_none() {
    assert!(pipe("solve", MAZE).answer().starts_with("S**#\n.#*H\n\n4 steps from 0,0"));
    assert!(pipe("solve", SHUT).answer().contains("no route: walls cut the start off"));
    assert!(pipe("solve", &format!("S{}H", ".".repeat(300))).answer().starts_with("301 steps"));
}

#[test]
fn the_order_breaks_ties() {
    assert_eq!(pipe("solve --print path", "S.\n.H").answer(), "1 1\n0 1\n2\n");
    assert_eq!(pipe("solve --print path --order drul", "S.\n.H").answer(), "1 1\n1 0\n2\n");
}

#[test]
fn the_player_blocks_the_rescuer_only_in_escort() {
    assert_eq!(pipe("solve --print steps", "mode: race\n---\nRPH\n...").answer(), "2\n");
    assert_eq!(pipe("solve --print steps", "mode: escort\n---\nRPH\n...").answer(), "4\n");
}

#[test]
fn rows_and_columns_are_not_swapped() {
    assert_eq!(pipe("solve --print hostage --start 1,0 --goal 0,2", MAZE).answer(), "(0,2) 3\n");
    pipe("solve --goal 2,0", MAZE).assert_refused("2 rows and 4 columns");
}

#[test]
fn a_start_or_goal_on_a_wall_is_no_route_with_a_reason() {
    for (flag, reason) in
        [("--goal", "hostage at 1,1 is on a wall"), ("--start", "start at 1,1 is on a wall")]
    {
        let run = pipe(&format!("solve --print steps {flag} 1,1"), MAZE);
        assert_eq!(run.answer(), "-1\n");
        assert!(run.stderr.contains(reason), "{run:?}");
    }
}

#[test]
fn an_error_names_the_place_and_shows_the_line() {
    let run = Folder::with(&[("a.maze", "S..\n.?H\n")]).run("solve a.maze");
    run.assert_refused("error: a.maze:2:2: found `?`; expected a tile");
    run.assert_refused("\n    .?H\n     ^\n");
}

#[test]
fn a_stopped_search_has_no_answer_in_any_form() {
    // By its 30th mark, dfs-all has found a route, but not the shortest.
    let room = "S.....\n......\n......\nH.....\n";
    let folder = Folder::with(&[("a.maze", room), ("a.scen", "version 1\n0 a 6 4 0 0 0 3 3\n")]);
    for search in ["dfs-all --limit 30", "iddfs --limit 4"] {
        let run = |flags| folder.run(&format!("solve a.maze --algorithm {search} {flags}"));
        for form in ["--print steps", "--print cost", "--print path", "--print hostage"] {
            run(form).assert_refused("raise --limit");
        }
        run("--scenarios a.scen").assert_refused("from 0,0 to 3,0, ");
        let json = run("--print json").json();
        assert_eq!(json["complete"], false);
        assert!(["steps", "cost", "hostage", "route"].iter().all(|key| json[key].is_null()));
        let summary = run("");
        assert!(summary.answer().starts_with(room), "{summary:#?}");
        assert!(summary.answer().contains("so it has no answer; raise --limit"));
    }
}

#[test]
fn a_big_maze_does_not_overflow_the_stack() {
    let room = format!("{}\n", "0".repeat(701)).repeat(701);
    assert_eq!(
        pipe("solve --algorithm dfs --goal 700,0 --order rlud --print steps", &room).answer(),
        "490700\n"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[("room.txt", &format!("{}\n", "0".repeat(500)).repeat(500))]);
    for form in ["distances", "visits", "json"] {
        let mut child = folder.command(&format!("solve room.txt --print {form}")).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn scenarios_give_x_first_and_differences_are_explained() {
    let folder = Folder::with(&[
        ("a.map", "type octile\nheight 2\nwidth 3\nmap\n@..\n...\n"),
        ("same.scen", "version 1\n0\tmy map\t3\t2\t2\t0\t0\t1\t3.000\n"),
        ("other.scen", "version 1\n0 a 3 2 2 0 1 1 1.41421\n0 a 3 2 2 0 0 0 2\n"),
        ("turned.scen", "version 1\n0 a 2 3 1 0 0 1 2\n"),
    ]);
    let run = |name| folder.run(&format!("solve a.map --scenarios {name}.scen"));
    assert_eq!(run("same").answer(), "scenarios: 1, agree: 1, differ: 0\n");
    let other = run("other");
    assert!(
        other.answer().starts_with("0,2 to 1,1: 2 steps, published 1.41421\n0,2 to 0,0: no route")
    );
    assert!(other.answer().contains("eight neighbours"));
    run("turned").assert_refused("turned.scen:2:5: this is for another map");
}

#[test]
fn many_scenarios_get_the_answers_that_a_search_for_each_gives() {
    let cells = || (0..4).flat_map(|x| (0..4).map(move |y| format!("{x} {y}")));
    let pairs =
        cells().flat_map(|start| cells().map(move |goal| format!("0 a 4 4 {start} {goal} 2")));
    let folder = Folder::with(&[
        ("a.map", "type octile\nheight 4\nwidth 4\nmap\n....\n.@.@\n...@\n.@@.\n"),
        ("a.scen", &pairs.collect::<Vec<_>>().join("\n")),
    ]);
    let run = |search| folder.run(&format!("solve a.map --scenarios a.scen --algorithm {search}"));
    assert!(run("bfs").answer().contains("scenarios: 256, agree: 24, differ: 232\n"));
    assert_eq!(run("bfs").answer(), run("astar").answer());
}

#[test]
fn edits_give_an_answer_each() {
    let folder = Folder::with(&[
        ("a.maze", "S.H\n...\n"),
        ("e.txt", "wall 0,1\n\n# Bury it.\nWall (0, 2)\r\nfloor,0,2\nstart 1 2 # below\ngoal 1,2"),
        ("none.txt", ""),
    ]);
    let run = |flags| folder.run(&format!("solve a.maze --edits {flags}"));
    assert_eq!(run("e.txt").answer(), "4\n-1\n4\n1\n0\n");
    assert_eq!(run("none.txt").answer(), "");
    let json = run("e.txt --print json");
    let first = r#"{"steps":4,"route":[[0,0],[1,0],[1,1],[1,2],[0,2]]}"#;
    assert!(json.answer().starts_with(&format!("{first}\n{{\"steps\":null,\"route\":null}}\n")));
    run("e.txt --algorithm dfs").assert_refused("repairs the route of bfs");
    run("e.txt --print path").assert_refused("`steps` or `json`");
    folder.run("solve --edits -").assert_refused("the maze or the edits, but not both");
}

#[test]
fn edits_follow_the_order_of_neighbours() {
    let folder = Folder::with(&[("a.maze", "S..\n.H.\n"), ("e.txt", "wall 0,2\n")]);
    let run =
        |order| folder.run(&format!("solve a.maze --edits e.txt --print json --order {order}"));
    assert_eq!(run("rdlu").answer(), "{\"steps\":2,\"route\":[[0,0],[0,1],[1,1]]}\n");
    assert_eq!(run("drul").answer(), "{\"steps\":2,\"route\":[[0,0],[1,0],[1,1]]}\n");
}

#[test]
fn a_bad_edit_is_named_before_any_answer() {
    for (line, message) in [
        ("wal 0,1", "e.txt:2:1: expected `wall`"),
        ("wall 0", "e.txt:2:7: expected `wall`"),
        ("wall -1,0", "e.txt:2:6: expected `wall`"),
        ("wall 0,1 0,2", "e.txt:2:10: expected `wall`"),
        ("goal 1,0", "e.txt:2:6: this cell is outside"),
        ("start 0,99999999999999999999", "e.txt:2:7: this cell is outside"),
    ] {
        let folder = Folder::with(&[("a.maze", "S.H"), ("e.txt", &format!("wall 0,1\n{line}\n"))]);
        folder.run("solve a.maze --edits e.txt").assert_refused(message);
    }
}

#[test]
fn mud_costs_only_the_searches_that_heed_it() {
    let maze = "mud: 9\n---\nS~H\n...\n";
    let costs = ["bfs", "greedy", "dijkstra", "astar"]
        .map(|name| pipe(&format!("solve --print cost --algorithm {name}"), maze).stdout);
    assert_eq!(costs, ["10\n", "10\n", "4\n", "4\n"]);
    assert!(
        pipe("solve", maze)
            .answer()
            .starts_with("S=H\n...\n\n2 steps from 0,0 to the hostage at 0,2, at a cost of 10.")
    );
    pipe("solve --print cost", "mud: 100\n---\nS~H\n").assert_refused("from 2 to 99");
}

#[test]
fn the_step_table_has_what_is_taken_what_is_added_and_the_frontier() {
    let table = |flags| pipe(&format!("solve --print table {flags}"), "S~\n.H\n").stdout;
    let expected = "\
Step | Taken | Added    | Queue, front first
   0 | -     | 0,0      | 0,0
   1 | 0,0   | 0,1  1,0 | 0,1  1,0
   2 | 0,1   | 1,1      | 1,0  1,1
";
    assert_eq!(table(""), expected);
    assert!(
        table("--algorithm dijkstra")
            .ends_with("| 1,1 (2)  0,1 (5)\n   3 | 1,1 (2) | -                | 0,1 (5)\n")
    );
    let large = pipe("generate --size 201x201 --seed 1", "");
    pipe("solve --print table", large.answer()).assert_refused("at most 2,000 steps");
}
