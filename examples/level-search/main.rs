//! Another name for `maze-rescue design`, which `docs/level-design.md` shows at work.

fn main() -> std::process::ExitCode {
    let command = ["maze-rescue".into(), "design".into()];
    maze_rescue::run_with(
        &command.into_iter().chain(std::env::args_os().skip(1)).collect::<Vec<_>>(),
    )
}
