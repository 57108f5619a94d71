//! Lets a save finish before a signal ends the process, so that no temporary file stays behind.

use crate::format;

/// Who answers Ctrl+C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Interrupt {
    Here,
    /// The engine has a handler of its own, which closes the window in good order.
    InTheGame,
}

/// Must come before any thread is started, since a thread takes its blocked signals from its parent.
///
/// No handler is installed: each signal is sent again and does what it would have done, which under
/// `nohup` is nothing.
#[cfg(unix)]
pub(crate) fn put_off_while_saving(interrupt: Interrupt) {
    use nix::sys::signal::{SigSet, Signal, raise};

    let mut signals = SigSet::from_iter([Signal::SIGTERM, Signal::SIGHUP]);
    if interrupt == Interrupt::Here {
        signals.add(Signal::SIGINT);
    }
    let watch = move || {
        while let Ok(signal) = signals.wait() {
            // A second signal ends the process at once, in case the disk never answers.
            _ = signals.thread_unblock();
            let _held = format::hold_saves();
            _ = raise(signal);
            _ = signals.thread_block();
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(watch).is_err() {
        _ = signals.thread_unblock();
    }
}

#[cfg(windows)]
pub(crate) fn put_off_while_saving(interrupt: Interrupt) {
    /// The status of a process that Ctrl+C ends.
    const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

    if interrupt == Interrupt::Here {
        _ = ctrlc::set_handler(|| {
            let _held = format::hold_saves();
            std::process::exit(CONTROL_C_EXIT);
        });
    }
}

#[cfg(not(any(unix, windows)))]
pub(crate) fn put_off_while_saving(_: Interrupt) {}

/// Waits for what other threads are saving, since they end with the process.
pub(crate) fn finish_saving() {
    drop(format::hold_saves());
}
