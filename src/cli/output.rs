//! Standard output and standard error, neither of which may panic when its reader goes away,
//! or let what a file holds steer the terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Serializer, ser::Formatter};

use super::{CommandError, CommandResult};
use crate::format::{Diagnostic, Severity};
use crate::words::{is_unprintable, printable};
use crate::{graph::NodeId, maze::Cell, search::SearchSpace};

/// Writes a command's answer through a buffer. A closed pipe ends it quietly.
pub(crate) fn print(answer: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> CommandResult {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match answer(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(CommandError::Output(error).into())
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl serde::Serialize) -> CommandResult {
    print(|out| {
        value.serialize(&mut Serializer::with_formatter(&mut *out, PrintableJson))?;
        writeln!(out)
    })
}

/// JSON asks only that the first 32 characters be escaped, and a terminal obeys more.
struct PrintableJson;

impl Formatter for PrintableJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|letter| {
            if is_unprintable(letter) {
                write!(out, "\\u{:04x}", u32::from(letter))
            } else {
                out.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes())
            }
        })
    }
}

/// One line on standard error. All that the commands say there passes through here.
pub(crate) fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// A problem in a file, with the lines that show it.
pub(crate) fn report(problem: &Diagnostic) {
    format!("{}: {problem}", problem.severity.label()).lines().for_each(say);
}

pub(crate) fn warn(message: impl Display) {
    say(format_args!("{}: {message}", Severity::Warning.label()));
}

/// A bar on standard error, which shows only on a terminal.
pub(crate) fn progress(length: usize) -> ProgressBar {
    let counts = "{wide_bar} {human_pos}/{human_len}";
    let left = t!("cli-time-left", time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{counts}, {left}"));
    ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// `[row, col]`, or a node's name.
#[derive(serde::Serialize)]
#[serde(untagged)]
pub(crate) enum NodeJson<'a> {
    Cell(Option<Cell>),
    Name(&'a str),
}

impl<'a> NodeJson<'a> {
    pub(crate) fn new(space: &'a SearchSpace, node: NodeId) -> Self {
        space
            .graph()
            .map_or_else(|| Self::Cell(space.cell(node)), |it| Self::Name(&it.node(node).name))
    }
}
