//! Parses the command line, then runs a command or the game.

fn main() -> std::process::ExitCode {
    #[cfg(target_family = "wasm")]
    return maze_rescue::game::run(maze_rescue::game::Launch::Title);
    #[cfg(not(target_family = "wasm"))]
    maze_rescue::run()
}
