//! Runs a student's program within limits. Nothing else in the project starts a process.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::cli::signals;
use crate::format;
use crate::words::{count, with_commas};

/// How much of its standard error is shown: the end, where a crash is reported.
const ERROR_BYTES: usize = 8 << 10;
const POLL: Duration = Duration::from_millis(2);
/// A pipe stays open for as long as any process holds it, and one may have left the program's group.
const LINGER: Duration = Duration::from_secs(1);

pub(super) struct StudentProgram<'a> {
    /// Never empty.
    pub command: &'a [OsString],
    pub time: Duration,
    /// The limit on its standard output.
    pub max_bytes: usize,
}

pub(super) struct ProgramRun {
    /// With any line that was cut short left out.
    pub output: Vec<u8>,
    pub errors: String,
    pub read_its_input: bool,
    /// How it failed to end well, worded to follow its name.
    pub trouble: Option<String>,
}

impl StudentProgram<'_> {
    /// # Errors
    /// If it cannot be started.
    pub(super) fn run(&self, input: &str) -> io::Result<ProgramRun> {
        // With a reading end of our own, writing never fails, and what is left unread can be counted.
        let (unread, mut feed) = io::pipe()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(unread.try_clone()?);
        let mut child = signals::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()))?;
        let text = input.to_owned();
        thread::spawn(move || feed.write_all(text.as_bytes()));
        let output = PipeReader::start(
            child.stdout.take().map(|out| out.take(self.max_bytes as u64 + 1)),
            usize::MAX,
        );
        let errors = PipeReader::start(child.stderr.take(), ERROR_BYTES);

        let ending = self.wait(&mut child, &output);
        signals::end(&mut child);
        let unread = PipeReader::start(Some(unread), 0).finish().count;
        let (output, errors) = (output.finish(), errors.finish());
        let trouble = match ending? {
            _ if output.count > self.max_bytes => Some(format!(
                "printed more than {} bytes, and was ended; a loop may never mark its cells",
                with_commas(self.max_bytes)
            )),
            Some(status) if status.success() => None,
            Some(status) => Some(format!("failed, with {status}")),
            None => Some(format!(
                "did not finish in {}, and was ended; a loop may never stop, or it needs a longer --timeout",
                count(self.time.as_secs(), "second")
            )),
        };
        let mut output = Vec::from(output.bytes);
        if trouble.is_some() {
            output.truncate(output.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
        }
        let cut = if errors.count > ERROR_BYTES { "…" } else { "" };
        let errors = format!("{cut}{}", format::decode_lossy(&Vec::from(errors.bytes)));
        Ok(ProgramRun { output, errors, read_its_input: unread < input.len(), trouble })
    }

    /// Until it exits, or passes a limit.
    fn wait(&self, child: &mut Child, output: &PipeReader) -> io::Result<Option<ExitStatus>> {
        let began = Instant::now();
        loop {
            let status = child.try_wait()?;
            if status.is_some()
                || began.elapsed() > self.time
                || lock(&output.contents).count > self.max_bytes
            {
                return Ok(status);
            }
            thread::sleep(POLL);
        }
    }
}

/// Empties a pipe on a thread of its own, so that its writer never waits.
struct PipeReader {
    contents: Arc<Mutex<OutputTail>>,
    thread: JoinHandle<()>,
}

#[derive(Default)]
struct OutputTail {
    count: usize,
    /// The last bytes that were read.
    bytes: VecDeque<u8>,
}

impl PipeReader {
    fn start(pipe: Option<impl Read + Send + 'static>, keeps: usize) -> Self {
        let contents = Arc::<Mutex<OutputTail>>::default();
        let shared = contents.clone();
        let thread = thread::spawn(move || {
            let (mut pipe, mut chunk) = (pipe, [0; 8192]);
            while let Some(Ok(length @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let OutputTail { count, bytes } = &mut *lock(&shared);
                *count = count.saturating_add(length);
                bytes.extend(&chunk[..length]);
                bytes.drain(..bytes.len().saturating_sub(keeps));
            }
        });
        Self { contents, thread }
    }

    fn finish(self) -> OutputTail {
        let began = Instant::now();
        while !self.thread.is_finished() && began.elapsed() < LINGER {
            thread::sleep(POLL);
        }
        std::mem::take(&mut lock(&self.contents))
    }
}

fn lock(contents: &Mutex<OutputTail>) -> MutexGuard<'_, OutputTail> {
    contents.lock().unwrap_or_else(PoisonError::into_inner)
}
