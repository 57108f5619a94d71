//! `--legend`, and what is said of a file in another alphabet.

use crate::support::{Folder, pipe};

const MAZE: &str = "s@---\n-@-@-\n---@g\n";

#[test]
fn the_error_lists_the_symbols_and_the_flag_to_fill_in() {
    for command in ["solve", "check -"] {
        let run = pipe(command, MAZE);
        run.assert_refused("found `@` (×4) and `-` (×9)");
        run.assert_refused(r#"--legend "@=ROLE" --legend=-=ROLE"#);
        assert!(run.stderr.lines().count() <= 8, "{run:?}");
    }
    let run = pipe("solve --print steps --legend=-=floor --legend @=wall", MAZE);
    assert_eq!((run.answer(), &*run.stderr), ("10\n", ""));
}

#[test]
fn convert_turns_another_alphabet_into_the_native_one() {
    let folder = Folder::with(&[("a.txt", "maze = [[2, 1, 0],\n        [0, 5, 9]]\n")]);
    let legend =
        "--legend 2=start --legend 9=hostage --legend 5=mud --legend 1=floor --legend 0=wall";
    folder.run(&format!("convert a.txt a.maze {legend}")).answer();
    assert_eq!(std::fs::read_to_string(folder.path("a.maze")).unwrap(), "S.#\n#~H\n");
}

#[test]
fn a_file_with_two_answers_is_refused_until_a_flag_picks_one() {
    let maze = "  S  \n  ## \n  H  \n";
    let run = pipe("solve --print steps", maze);
    run.assert_refused("The indent is floor (4 steps): --read-as literal");
    run.assert_refused("The indent is left out (6 steps): --read-as unindented");
    for (way, steps) in [("literal", "4\n"), ("unindented", "6\n")] {
        let run = pipe(&format!("solve --print steps --read-as {way}"), maze);
        assert_eq!((run.answer(), &*run.stderr), (steps, ""));
    }
}

#[test]
fn a_maze_of_rooms_has_its_moves_beside_its_steps() {
    let maze = "D3\nD6\n\n0,0\n0,1\n";
    assert_eq!(pipe("solve --print moves", maze).answer(), "3\n");
    assert_eq!(pipe("solve --print json", maze).json()["moves"], 3);
    assert!(
        pipe("solve", maze)
            .answer()
            .contains("6 steps from 1,1 to the hostage at 3,1, which is 3 moves")
    );
    assert_eq!(pipe("solve --print moves", "S.H").answer(), "2\n");
    assert_eq!(pipe("solve --print json", "S.H").json().get("moves"), None);
}

#[test]
fn a_deck_is_told_of_its_own_keys_and_of_no_flag() {
    let scene = |more| format!("[[scene]]\nfile = 'a.txt'\n{more}");
    let folder = Folder::with(&[
        ("a.txt", "  S  \n  ## \n  H  \n"),
        ("asks.toml", &scene("")),
        ("told.toml", &scene("read_as = ['unindented']")),
        ("odd.toml", "[[scene]]\nmaze = 'S@@H'"),
        ("open.toml", "[[scene]]\nmaze = '...'"),
    ]);
    folder.run("check told.toml").answer();
    for (deck, advice) in [
        ("asks.toml", r#"(6 steps): read_as = ["unindented"]"#),
        ("odd.toml", r#"legend = ["@=ROLE""#),
        ("open.toml", r#"start = "ROW,COL""#),
    ] {
        let run = folder.run(&format!("check {deck}"));
        run.assert_refused(advice);
        assert!(!run.stderr.contains("--"), "{run:?}");
    }
}

#[test]
fn a_legend_is_split_at_its_last_sign_and_its_role_is_checked() {
    assert_eq!(pipe("solve --print steps --legend ==floor", "S=H").answer(), "2\n");
    pipe("solve --legend X=lava", "SXH").assert_refused("wall, floor, start, hostage or mud");
}
