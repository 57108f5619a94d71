//! Runs a student's program within limits. Nothing else in the project starts a process.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::pipes::{self, Collected, Collector, POLL};
use crate::cli::signals;
use crate::format::{self, TraceText};
use crate::lesson::grading::{ProgramOutput, RunTrouble};

/// So much is kept of each end of standard error. Java names the cause of a crash first, and Python last.
const ERROR_BYTES: usize = 4 << 10;
/// With more input than this, speed counts, so output is left buffered.
const LARGE_INPUT_BYTES: usize = 100_000;
const UNBUFFERED_PYTHON: &str = "PYTHONUNBUFFERED";

pub(super) struct StudentProgram<'a> {
    /// Never empty.
    pub command: &'a [OsString],
    /// Where it runs, if not in the working folder.
    pub folder: Option<&'a Path>,
    pub time: Duration,
}

impl StudentProgram<'_> {
    pub(super) fn run(&self, input: &str) -> ProgramOutput {
        self.try_run(input).unwrap_or_else(|why| {
            let program = self.without_folder(&self.command[0].display().to_string());
            ProgramOutput::from_trouble(RunTrouble::CannotStart { program, why })
        })
    }

    fn try_run(&self, input: &str) -> io::Result<ProgramOutput> {
        let max_bytes = (1 << 20) + 16 * input.len();
        let is_large = input.len() > LARGE_INPUT_BYTES;
        let terminal = (!is_large).then(pipes::terminal).and_then(Result::ok);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).env_remove(UNBUFFERED_PYTHON);
        if terminal.is_none() && !is_large {
            command.env(UNBUFFERED_PYTHON, "1");
        }
        self.folder.map(|folder| command.current_dir(folder));
        // With a reading end of our own, writing never fails, and what is left unread can be counted.
        let (unread, mut feed) = io::pipe()?;
        let ((output, stdout), (errors, stderr)) =
            (terminal.map_or_else(io::pipe, Ok)?, io::pipe()?);
        command.stdin(unread.try_clone()?).stdout(stdout).stderr(stderr);
        let mut child = signals::spawn(command)?;
        let text = input.to_owned();
        thread::spawn(move || feed.write_all(text.as_bytes()));
        let output = Collector::start(output, max_bytes, 0);
        let errors = Collector::start(errors, ERROR_BYTES, ERROR_BYTES);

        let ending = self.wait(&mut child, || output.count() > max_bytes);
        signals::end(&mut child);
        let unread = Collector::start(unread, 0, 0).finish().count;
        let (output, errors) = (output.finish(), errors.finish());
        let trouble = match ending? {
            _ if output.count > max_bytes => Some(RunTrouble::Flooded { bytes: max_bytes }),
            Some(status) => (!status.success()).then_some(RunTrouble::Crashed(status)),
            None => Some(RunTrouble::TimedOut { seconds: self.time.as_secs() }),
        };
        let mut output = output.head;
        if trouble.is_some() {
            output.truncate(output.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        }
        Ok(ProgramOutput {
            text: TraceText::new(
                t!("cli-grade-output-name", program = self.command[0].display()),
                &output,
            ),
            errors: self.without_folder(&both_ends(errors)),
            trouble,
            ignored_its_input: unread == input.len(),
        })
    }

    /// Until it exits, or passes a limit.
    fn wait(
        &self,
        child: &mut Child,
        is_flood: impl Fn() -> bool,
    ) -> io::Result<Option<ExitStatus>> {
        let began = Instant::now();
        loop {
            let status = child.try_wait()?;
            if status.is_some() || began.elapsed() > self.time || is_flood() {
                return Ok(status);
            }
            thread::sleep(POLL);
        }
    }

    /// The temporary folder's name means nothing to a student.
    fn without_folder(&self, text: &str) -> String {
        let prefix = self.folder.map(|it| format!("{}{MAIN_SEPARATOR}", it.display()));
        prefix.map_or_else(|| text.into(), |prefix| text.replace(&prefix, ""))
    }
}

fn both_ends(Collected { count, mut head, tail }: Collected) -> String {
    if count > head.len() + tail.len() {
        head.extend("\n…\n".bytes());
    }
    head.extend(tail);
    format::decode_lossy(&head).into()
}
