//! Parses the command line, then runs a command or the game.

fn main() -> std::process::ExitCode {
    #[cfg(target_family = "wasm")]
    return maze_rescue::game::run_in_the_page();
    #[cfg(not(target_family = "wasm"))]
    maze_rescue::run()
}
