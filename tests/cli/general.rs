//! What all commands share: help, the version, completions and wrong usage.

use crate::support::pipe;

#[test]
fn help_has_examples() {
    for args in ["--help", "solve --help", "convert -h"] {
        assert!(pipe(args, "").answer().contains("Examples:"), "{args}");
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        pipe("--version", "").answer(),
        concat!("maze-rescue ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn completions_know_flags_and_their_values() {
    let run = pipe("completions bash", "");
    assert!(run.answer().contains("--print") && run.answer().contains("micromouse"));
}

#[test]
fn wrong_usage_is_status_2() {
    pipe("slove", "").assert_refused("solve");
    pipe("solve --order rrdl", "SH").assert_refused("once each");
    pipe("solve --start 1", "SH").assert_refused("ROW,COL");
    pipe("solve missing.maze", "").assert_refused("missing.maze: cannot be read");
}
