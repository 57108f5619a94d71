//! JSON as maze generators and web pages save it.

use crate::format::tests::*;

#[test]
fn every_way_to_write_a_grid_and_its_ends_reads_the_same() {
    for text in [
        r#"{"maze": [[0, 0, 1], [1, 0, 0]]}"#,
        r#"{"Grid": [[0, 0, 1], [1, 0, 2]], "start": null, "seed": 7}"#,
        r#"{"map": [[0, 0, 1], [1, 0, 0]], "start": [0, 0], "end": [1, 2]}"#,
        r#"{"map": [[0, 0, 1], [1, 0, 0]], "start": [0, 0], "end": [2.0, 1.0]}"#,
        r#"{"cells": [0, 0, 1, 1, 0, 0], "width": 3, "exit": {"x": 2, "y": 1}}"#,
        r#"{"maze": {"grid": ["001", "100"], "goal": {"row": "1", "col": 2}}}"#,
        r##"{"layout": ["S.#", "#.E"]}"##,
        r##"{"layout": ["S \u0023", "# E"], "walls": 2}"##,
        r##"{"layout": [["S", "", "#"], ["#", " ", "G"]]}"##,
        r#"{"grid": [["S", 0, 1], [1, 0, "E"]]}"#,
    ] {
        assert_eq!(grid_with(text, ""), "S.#\n#.H\n", "{text}");
    }
    let by_x =
        r#"{"width": 2, "height": 3, "grid": [[0, 2, 1], [1, 0, 0]], "end": {"x": 1, "y": 2}}"#;
    assert_eq!(grid_with(by_x, ""), "S.#\n#.H\n");
    let words = r#"{"grid": [["in", false, true], [true, false, "out"]]}"#;
    assert_eq!(grid_with(words, "true=wall false=floor in=start out=hostage"), "S.#\n#.H\n");
    assert_eq!(level(r#"{"name": "Mine", "maze": ["SH"]}"#).header.title.as_deref(), Some("Mine"));
}

#[test]
fn a_pair_is_the_order_that_puts_both_ends_on_floor() {
    let with = |grid| format!(r#"{{"grid": {grid}, "start": [0, 0], "goal": [0, 2]}}"#);
    assert_eq!(grid_with(&with("[[0,1,0],[0,0,0],[1,0,0]]"), ""), "S#H\n...\n#..\n");
    assert_eq!(grid_with(&with("[[0,0,1],[0,0,0],[0,0,0]]"), ""), "S.#\n...\nH..\n");
    let both = readings(&with("[[0,1,0],[0,0,0],[0,0,0]]"));
    let flags: Vec<_> = both.iter().map(|it| &*it.0).collect();
    assert_eq!(flags, ["--start 0,0 --goal 0,2", "--start 0,0 --goal 2,0"]);
    let swapped = readings(&with("[[1,0,1],[1,1,1],[0,0,0]]"));
    assert_eq!(swapped.last().unwrap().1, "S#H ... ###");
}

#[test]
fn cells_may_stand_alone_or_by_columns() {
    let cell = |x, left, right| {
        format!(r#"{{"x":{x},"y":0,"top":true,"bottom":1,"left":{left},"right":{right}}}"#)
    };
    let (one, other) = (cell(0, true, false), cell(1, false, true));
    for text in [format!("[[{one},{other}]]"), format!("[[{one}],[{other}]]")] {
        assert_eq!(grid_with(&text, ""), "#####\n#S.H#\n#####\n", "{text}");
    }
    let open = format!("[{},{}]", cell(0, false, true), cell(1, true, false))
        .replace(r#"true,"bottom":1"#, r#"false,"bottom":0"#);
    let open = format!(r#"{{"cells": {open}, "start": [0, 0], "end": [0, 1]}}"#);
    assert_eq!(readings(&open)[1], ("--legend true=floor".into(), "##### #S.H# #####".into()));
    let marked = [one.replace('{', "{\"is_end\":true,"), other.replace('{', "{\"isStart\":true,")];
    assert_eq!(grid_with(&format!("[{}]", marked.join(",")), ""), "#####\n#H.S#\n#####\n");
}

#[test]
fn mistakes_are_named_with_their_place() {
    assert_errors(&[
        ("{}", "a:1:1: this JSON has no grid"),
        ("{\"maze\":\n [[0, 1],]}", "a:2:10: this is no valid JSON"),
        ("{'maze': [[0]]}", "no valid JSON"),
        (r#"{"maze": [[0, 0], [0]]}"#, "a:1:20: this row has 1 cell; expected 2"),
        (r#"{"maze": [[0, 7]]}"#, "a:1:15: found `7`"),
        (r#"{"maze": ["S\u2588", "\u2588H"]}"#, "--legend \"█=ROLE\""),
        (r#"{"maze": [0, 0]}"#, "this JSON list has no rows"),
        (r#"{"maze": []}"#, "there is no maze"),
        (r#"{"maze": [[]]}"#, "no cells"),
        (r#"{"maze": [[0, 0]], "goal": [1, 2]}"#, "is outside the maze, which has 1 row and 2"),
        (r#"{"maze": [[0, 0]], "goal": [-1, 0]}"#, "is outside the maze"),
        (r#"{"maze": [[0, 0]], "goal": "last"}"#, "a pair of whole numbers"),
        (r#"{"maze": [[0, 0]], "finish": [0, 0]}"#, "to have `goal`, `end` or `exit`"),
        (r#"{"maze": [[0, 0]], "inicio": [0, 1]}"#, "to have `start`"),
        (r#"{"maze": [[0, 0]], "sx": 1, "sy": 0}"#, "to have `start`"),
        (r#"[[{"x": 0, "y": 0}]]"#, "`north`, `east`"),
        (&format!("{{\"maze\": {}", "[".repeat(100_000)), "no valid JSON"),
    ]);
}
