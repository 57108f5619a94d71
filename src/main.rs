//! Parses the command line, then runs a command or the game.

fn main() -> std::process::ExitCode {
    maze_rescue::run()
}
