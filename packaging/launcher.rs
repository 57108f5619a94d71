//! Starts the game beside it with no console, which a Windows older than 11 24H2 would open.

#![windows_subsystem = "windows"]

use std::{env, io, process::Command};

fn main() -> io::Result<()> {
    let mut game = Command::new(env::current_exe()?.with_file_name("maze-rescue.exe"));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut game, CREATE_NO_WINDOW);
    }
    // A file that is dropped on the icon comes as the only argument.
    if let Some(file) = env::args_os().nth(1) {
        game.arg("play").arg(file);
    }
    game.spawn().map(drop)
}
