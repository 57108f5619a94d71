//! Named pipes, sockets and devices, which are read only when the user names them.

use std::{
    fs,
    os::unix::{fs::symlink, net::UnixListener},
    process::Command,
    thread,
};

use crate::support::Folder;

/// A pipe that offers `text` to its first reader, so that a wrong reading fails and does not hang.
fn offer(folder: &Folder, name: &str, text: &'static str) {
    let path = folder.path(name);
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    thread::spawn(move || fs::write(path, text));
}

#[test]
fn a_folder_is_checked_without_its_pipes_sockets_and_devices() {
    let folder = Folder::with(&[("a.maze", "S.H")]);
    for name in ["x.maze", "x.txt", "x.toml"] {
        offer(&folder, name, "S?H");
    }
    let _socket = UnixListener::bind(folder.path("socket.maze")).unwrap();
    symlink("/dev/null", folder.path("device.maze")).unwrap();
    assert!(folder.run("check .").answer().ends_with("1 file checked, 0 with errors\n"));
}

#[test]
fn a_file_cannot_name_a_pipe() {
    let map =
        |inside| format!("<map width='1' height='1' tilewidth='1' tileheight='1'>{inside}</map>");
    let folder = Folder::with(&[
        ("deck.toml", "[[scene]]\nfile = 'x.maze'\n"),
        ("a.tmx", &map("<tileset firstgid='1' source='x.maze'/>")),
        ("b.tmx", &map("<objectgroup><object template='x.maze'/></objectgroup>")),
    ]);
    offer(&folder, "x.maze", "S.H");
    for name in ["deck.toml", "a.tmx", "b.tmx"] {
        folder.run(&format!("check {name}")).assert_refused("not an ordinary file");
    }
}

#[test]
fn a_pipe_that_is_named_outright_is_read() {
    let folder = Folder::with(&[]);
    offer(&folder, "a.maze", "S.H");
    assert_eq!(folder.run("check a.maze").answer(), "a.maze: sandbox, 2 steps\n");
    assert_eq!(folder.pipe("solve /dev/stdin --print steps", "S.H").answer(), "2\n");
}
