//! No file, name or argument can steer the terminal.

use crate::support::{Folder, Run};

/// An escape, its one-character form, a bell, a line break and a right-to-left override.
const HOSTILE: &str = "a\u{1b}[2J\u{9b}2J\u{7}\u{7f}\nforged\u{202e}";

#[track_caller]
fn assert_harmless(run: &Run) {
    let printed = format!("{}{}", run.stdout, run.stderr);
    assert!(printed.contains("forged") && !printed.contains("\nforged"), "{run:#?}");
    assert!(!printed.contains(['\u{9b}', '\u{7}', '\u{7f}', '\u{202e}']), "{run:#?}");
    assert!(!printed.contains("\u{1b}[2J"), "{run:#?}");
}

/// Runs with colours on, as on a terminal, and with `HOSTILE` in place of each `@`.
fn run(folder: &Folder, args: &str) -> Run {
    let args = args.split(' ').map(|arg| arg.replace('@', HOSTILE));
    folder
        .command("")
        .args(args)
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .output()
        .unwrap()
        .into()
}

#[test]
fn what_a_file_holds_is_printed_harmlessly() {
    let key = HOSTILE.replace('\n', "");
    let folder = Folder::with(&[("a.maze", &format!("{key}: x\n---\nSH"))]);
    for args in ["convert a.maze a.txt", "convert a.maze a.tmx", "check a.maze --json"] {
        assert_harmless(&run(&folder, args));
    }
}

#[test]
fn arguments_are_printed_harmlessly() {
    let folder = Folder::with(&[("a.maze", "SH")]);
    for args in [
        "@",
        "solve @",
        "solve --@",
        "solve a.maze @",
        "solve a.maze --print @",
        "solve a.maze --start @",
        "convert a.maze @/a.txt",
        "render a.maze --out @",
    ] {
        assert_harmless(&run(&folder, args));
    }
}

#[cfg(unix)]
#[test]
fn the_names_of_files_and_folders_are_printed_harmlessly() {
    let name = format!("pack/{HOSTILE}.maze");
    let folder = Folder::with(&[(&name, "title: x\n---\nSH"), (&format!("{HOSTILE}/a.md"), "")]);
    for args in ["check pack", "check pack --json", "check @", "convert pack/@.maze @.txt"] {
        assert_harmless(&run(&folder, args));
    }
    assert_eq!(run(&folder, "check pack --json").json()[0]["file"], name);
}
