//! Ctrl+C, a kill and a closed terminal.

use std::{
    fs,
    io::Write,
    os::unix::process::ExitStatusExt,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::Duration,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

use crate::support::Folder;

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// Waits for its end. One that still runs after two minutes is killed, which fails the test.
fn ending_of(mut child: Child) -> ExitStatus {
    for _ in 0..12_000 {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait().unwrap()
}

/// More than a pipe holds, so whoever has written it all knows that the command is reading.
fn room() -> String {
    format!("{}2\n", "0 ".repeat(999)).repeat(1_000)
}

#[test]
fn a_signal_in_mid_write_leaves_no_temporary_file() {
    let folder = Folder::with(&[("a.txt", &room())]);
    let has_hidden_file = || {
        let mut names = fs::read_dir(folder.path("")).unwrap().map(|it| it.unwrap().file_name());
        names.any(|name| name.to_string_lossy().starts_with('.'))
    };
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        // A write can slip by unseen, and then the next is tried.
        let catches_a_write = |_| {
            let mut child = folder.command("convert a.txt b.csv --force").spawn().unwrap();
            while child.try_wait().unwrap().is_none() {
                if has_hidden_file() {
                    send(&child, signal);
                    assert_ne!(ending_of(child).signal(), Some(Signal::SIGKILL as i32));
                    return true;
                }
            }
            assert!(child.wait().unwrap().success());
            false
        };
        assert!((0..200).any(catches_a_write), "no temporary file was ever seen");
        assert!(!has_hidden_file(), "{signal}");
        assert_eq!(fs::read_to_string(folder.path("b.csv")).unwrap(), room().replace(' ', ","));
    }
}

#[test]
fn a_signal_still_ends_a_command_unless_it_is_ignored() {
    let folder = Folder::with(&[]);
    let signalled = |signal| {
        let mut command = Command::new("nohup");
        command
            .args([env!("CARGO_BIN_EXE_maze-rescue"), "convert", "-"])
            .arg(folder.path("a.maze"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(room().as_bytes()).unwrap();
        send(&child, signal);
        child
    };
    let mut killed = signalled(Signal::SIGTERM);
    let _still_open = killed.stdin.take();
    assert_eq!(ending_of(killed).signal(), Some(Signal::SIGTERM as i32));
    assert!(signalled(Signal::SIGHUP).wait().unwrap().success());
}
