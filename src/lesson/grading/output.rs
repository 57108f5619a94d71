//! What came of running a program once.

use crate::format::TraceText;

#[derive(Debug, Default)]
pub(crate) struct ProgramOutput {
    /// With any line that was cut short left out.
    pub text: TraceText,
    /// Its standard error.
    pub errors: String,
    pub trouble: Option<RunTrouble>,
    pub ignored_its_input: bool,
}

/// How a run failed to end well.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RunTrouble {
    #[error("{}", t!("grading-cannot-start", program = program, why = why))]
    CannotStart { program: String, why: std::io::Error },
    #[error("{}", t!("grading-not-copied", why = .0))]
    NotCopied(String),
    #[error("{}", t!("grading-crashed", status = .0))]
    Crashed(std::process::ExitStatus),
    #[error("{}", t!("grading-timed-out", seconds = seconds))]
    TimedOut { seconds: u64 },
    #[error("{}", t!("grading-flooded", bytes = bytes))]
    Flooded { bytes: usize },
    #[error("{}", t!("grading-not-run"))]
    NotRun,
}

impl ProgramOutput {
    pub(crate) fn from_trouble(trouble: RunTrouble) -> Self {
        Self { trouble: Some(trouble), ..Self::default() }
    }

    /// Whether it would not have stopped by itself.
    pub(super) fn was_ended(&self) -> bool {
        matches!(
            self.trouble,
            Some(RunTrouble::TimedOut { .. } | RunTrouble::Flooded { .. } | RunTrouble::NotRun)
        )
    }
}
