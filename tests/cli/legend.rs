//! `--legend`, and what is said of a file in another alphabet.

use crate::support::{Folder, pipe};

const MAZE: &str = "s@---\n-@-@-\n---@g\n";

#[test]
fn the_legend_in_the_error_reads_the_file() {
    for command in ["solve", "check -"] {
        let run = pipe(command, MAZE);
        run.assert_refused("found `@` and `-`");
        run.assert_refused(r#"--legend=-=floor --legend "@=wall""#);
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
fn a_doubt_leaves_the_answer_and_goes_to_standard_error() {
    let run = pipe("solve --print steps", "1 1 0\n0 1 1\n");
    assert_eq!(run.answer(), "-1\n");
    assert!(run.stderr.starts_with("warning: ") && run.stderr.contains("--legend 0=wall"));
}

#[test]
fn a_legend_is_split_at_its_last_sign_and_its_role_is_checked() {
    assert_eq!(pipe("solve --print steps --legend ==floor", "S=H").answer(), "2\n");
    pipe("solve --legend X=lava", "SXH").assert_refused("wall, floor, start, hostage or mud");
}
