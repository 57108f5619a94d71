//! Tidies up before a signal ends the process, so that no temporary file stays behind, and no
//! program that is being graded.

use std::io;
use std::process::{Child, Command};

use crate::files;

/// The process group of the program that is being graded.
#[cfg(unix)]
static GROUP: std::sync::Mutex<Option<nix::unistd::Pid>> = std::sync::Mutex::new(None);

/// Who answers Ctrl+C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CtrlCHandler {
    Here,
    /// The engine has a handler of its own, which closes the window in good order.
    InTheGame,
}

/// Must come before any thread is started, since a thread takes its blocked signals from its parent.
///
/// No handler is installed: each signal is sent again and does what it would have done, which under
/// `nohup` is nothing.
#[cfg(unix)]
pub(crate) fn defer_while_saving(interrupt: CtrlCHandler) {
    use nix::sys::signal::{SigSet, Signal, raise};

    let mut signals = SigSet::from_iter([Signal::SIGTERM, Signal::SIGHUP]);
    if interrupt == CtrlCHandler::Here {
        signals.add(Signal::SIGINT);
    }
    let watch = move || {
        while let Ok(signal) = signals.wait() {
            // A second signal ends the process at once, in case the disk never answers.
            _ = signals.thread_unblock();
            let _held = files::pause_writes();
            end_the_group();
            _ = raise(signal);
            _ = signals.thread_block();
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(watch).is_err() {
        _ = signals.thread_unblock();
    }
}

#[cfg(windows)]
pub(crate) fn defer_while_saving(interrupt: CtrlCHandler) {
    /// The status of a process that Ctrl+C ends.
    const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

    if interrupt == CtrlCHandler::Here {
        _ = ctrlc::set_handler(|| {
            let _held = files::pause_writes();
            std::process::exit(CONTROL_C_EXIT);
        });
    }
}

#[cfg(not(any(unix, windows)))]
pub(crate) fn defer_while_saving(_: CtrlCHandler) {}

/// Starts a program in a process group of its own, so that [`end`] reaches all that it starts.
#[cfg(unix)]
pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
    use std::os::unix::process::CommandExt;

    use nix::sys::signal::{SigSet, SigmaskHow};

    let mut group = GROUP.lock().map_err(|_| io::ErrorKind::Other)?;
    // It would inherit the signals that this thread blocks.
    let blocked = SigSet::empty().thread_swap_mask(SigmaskHow::SIG_SETMASK)?;
    let child = command.process_group(0).spawn();
    *group = child.as_ref().ok().map(|child| nix::unistd::Pid::from_raw(child.id() as i32));
    _ = blocked.thread_set_mask();
    child
}

#[cfg(not(unix))]
pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Ends what [`spawn`] started, if it still runs.
pub(crate) fn end(child: &mut Child) {
    #[cfg(unix)]
    end_the_group();
    _ = child.kill();
    _ = child.wait();
}

#[cfg(unix)]
fn end_the_group() {
    if let Some(group) = GROUP.lock().ok().and_then(|mut group| group.take()) {
        _ = nix::sys::signal::killpg(group, nix::sys::signal::Signal::SIGKILL);
    }
}

/// Waits for what other threads are saving, since they end with the process.
pub(crate) fn finish_saving() {
    drop(files::pause_writes());
}
