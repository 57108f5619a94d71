//! `grade`, on programs that misbehave.

use std::{fs, io::Read, process::Command};

use crate::support::{Folder, Run};

const CORRIDOR: (&str, &str) = ("a.maze", "mud: 7\n---\n#S~H\n");

fn grade(folder: &Folder, flags: &str, script: &str) -> Run {
    folder
        .command(&format!("grade a.maze --as bfs {flags} -- sh -c"))
        .arg(script)
        .output()
        .unwrap()
        .into()
}

#[track_caller]
fn assert_fails(flags: &str, script: &str, words: &str) -> Run {
    let run = grade(&Folder::with(&[CORRIDOR]), flags, script);
    assert!(run.status == Some(1) && run.stdout.contains(words), "{run:#?}");
    run
}

/// Makes a named pipe. Reading it to its end returns only when all who hold it open have gone.
fn lifeline(folder: &Folder) -> std::path::PathBuf {
    assert!(Command::new("mkfifo").arg(folder.path("line")).status().unwrap().success());
    folder.path("line")
}

#[test]
fn a_program_is_given_the_maze_and_its_costs_and_no_shell_reads_its_arguments() {
    let folder = Folder::with(&[CORRIDOR]);
    let run = grade(&folder, "--keep kept", "cat >&2; echo 0 1; echo 0 2");
    assert_eq!(run.answer(), "Legal as bfs.\n");
    assert_eq!(run.stderr, "The standard error of sh:\n  1 4\n  1 0 0 2\n  0 1\n  0 1 7 1\n");
    folder.run("grade kept/graded.maze --as bfs --trace kept/graded.trace").answer();

    folder.run("grade a.maze --as bfs -- echo $(touch${IFS}x);>y").assert_refused("found no cell");
    assert!(!folder.path("x").exists() && !folder.path("y").exists());
}

#[test]
fn a_program_that_hangs_is_ended_with_all_that_it_started() {
    let folder = Folder::with(&[CORRIDOR]);
    let line = lifeline(&folder);
    let holder = std::thread::spawn(|| fs::read(line).unwrap());
    let run = grade(&folder, "--timeout 1", "exec 3>line; sleep 9999 & sleep 9999");
    assert!(run.status == Some(1) && run.stdout.contains("did not finish in 1 second"), "{run:#?}");
    assert!(holder.join().unwrap().is_empty());
}

#[test]
fn a_program_ends_when_grade_is_interrupted() {
    let folder = Folder::with(&[CORRIDOR]);
    let line = lifeline(&folder);
    let mut command = folder.command("grade a.maze --as bfs --timeout 3600 -- sh -c");
    let mut grader = command.arg("exec 3>line; sleep 9999").spawn().unwrap();
    let mut line = fs::File::open(line).unwrap();
    assert!(Command::new("kill").arg(grader.id().to_string()).status().unwrap().success());
    assert_eq!(grader.wait().unwrap().code(), None);
    assert_eq!(line.read_to_end(&mut Vec::new()).unwrap(), 0);
}

#[test]
fn a_flood_is_cut_off_and_what_came_first_is_still_judged() {
    let run = assert_fails("--timeout 3600", "yes '0 1'", "printed more than 1,048,960 bytes");
    assert!(run.stdout.contains("Step 2, on line 2: (0,1) was taken already"), "{run:#?}");
    let run = assert_fails("--timeout 1", "yes oops >&2", "did not finish");
    assert!(run.stderr.len() < 20_000 && run.stderr.contains("oops"));
}

#[test]
fn a_crash_fails_even_after_a_legal_trace_and_its_words_cannot_steer_the_terminal() {
    let run =
        assert_fails("", "printf '\\033[2Jboom' >&2; exit 3", "sh failed, with exit status: 3");
    assert!(run.stderr.contains("boom") && !run.stderr.contains('\u{1b}'));
    assert_fails("--json", "echo 0 1; echo 0 2; kill -SEGV $$", r#"{"legal":false,"step":null"#);
}

#[test]
fn a_program_that_never_reads_is_told_so_however_large_the_maze() {
    let row = ".".repeat(600) + "\n";
    let folder = Folder::with(&[("a.maze", &format!("SH{}{}", &row[2..], row.repeat(600)))]);
    let run = grade(&folder, "", "echo 0 0");
    assert!(
        run.status == Some(0) && run.stderr.contains("sh never read its standard input"),
        "{run:#?}"
    );
    assert_eq!(grade(&folder, "", "read size; echo 0 0").stderr, "");
}
