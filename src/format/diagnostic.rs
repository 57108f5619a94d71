//! A problem in a file: what is wrong, where, and the line that shows it.

use std::{fmt, io, path::Path};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet, renderer::DecorStyle};

use super::{SuggestedFix, lines::line_end};
use crate::words::printable;

/// A line may be a gigabyte long, so the renderer gets only this many bytes around the caret.
const CONTEXT: usize = 512;
/// The Unicode style marks a cut with `…`. The other style's `...` would look like floor.
const RENDERER: Renderer = Renderer::plain().decor_style(DecorStyle::Unicode).term_width(80);

/// A place in a text file. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TextPosition {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Severity {
    #[default]
    Error,
    Warning,
}

impl Severity {
    /// The word before a problem in the user's language. `Display` gives the one that JSON has.
    pub(crate) fn label(self) -> String {
        t!("format-severity", severity = self)
    }
}

/// An error or a warning about a file, as the terminal and the window both show it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) file: String,
    pub(crate) message: String,
    pub(crate) position: Option<TextPosition>,
    pub(crate) severity: Severity,
    /// Further problems in the same file.
    pub(crate) others: Vec<Diagnostic>,
    /// Whether the user can make the file readable by saying what is meant.
    pub(crate) is_question: bool,
    details: Box<DiagnosticDetails>,
    /// Whether the file is refused whatever follows, so that the rest need not be read.
    pub(super) is_fatal: bool,
}

/// Boxed, so that a `Result` stays small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct DiagnosticDetails {
    excerpt: Option<String>,
    remedy: Option<SuggestedFix>,
    /// Whether a deck's scene asked for the file, so that the advice names the scene's keys.
    is_in_deck: bool,
}

impl Diagnostic {
    pub(crate) fn new(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self { file: file.into(), message: message.into(), ..Self::default() }
    }

    pub(crate) fn in_file(file: &Path, message: impl fmt::Display) -> Self {
        Self::new(file.display().to_string(), message.to_string())
    }

    pub(crate) fn unreadable(file: &Path, error: &io::Error) -> Self {
        Self::in_file(file, t!("format-unreadable", why = error))
    }

    /// Makes one diagnostic that carries the others. There must be at least one.
    pub(crate) fn first_of(mut problems: Vec<Self>) -> Self {
        let mut first = problems.remove(0);
        first.others.extend(problems);
        first
    }

    /// Points at a byte of the file's text.
    #[must_use]
    pub(crate) fn at_offset(mut self, text: &str, byte: usize) -> Self {
        let end = line_end(text);
        let (before, after) = text.split_at(text.floor_char_boundary(byte));
        let left = before.rsplit(end).next().unwrap_or_default();
        let column = left.chars().count() + 1;
        self.position = Some(TextPosition { line: before.matches(end).count() + 1, column });

        let left = printable(&left[left.floor_char_boundary(left.len().saturating_sub(CONTEXT))..]);
        let right = after[..after.floor_char_boundary(CONTEXT)].split(['\n', '\r']).next();
        let caret = AnnotationKind::Primary.span(left.len()..left.len());
        let line = Snippet::source(left + &printable(right.unwrap_or_default())).annotation(caret);
        let drawn = RENDERER.render(&[Group::with_level(Level::ERROR).element(line)]);
        // The renderer's frame is left out, because the headline gives the line's number.
        let row = |at| drawn.lines().nth(at).unwrap_or("").chars().skip(4).collect::<String>();
        self.details.excerpt = Some(format!("{}\n{}", row(1), row(2).replace('━', "^")));
        self
    }

    #[must_use]
    pub(crate) fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    #[must_use]
    pub(crate) fn with_fix(mut self, remedy: SuggestedFix) -> Self {
        self.details.remedy = Some(remedy);
        self
    }

    /// Takes the suggested fix from a maze's error, for the scene of a deck that names the maze.
    #[must_use]
    pub(crate) fn with_fix_in_deck(mut self, of_maze: &mut Self) -> Self {
        (self.details.remedy, self.details.is_in_deck) = (of_maze.details.remedy.take(), true);
        of_maze.others.iter_mut().for_each(|other| other.details.is_in_deck = true);
        self
    }

    pub(crate) fn suggested_fix(&self) -> Option<&SuggestedFix> {
        self.details.remedy.as_ref()
    }

    pub(super) fn needs_legend(&self) -> bool {
        matches!(self.suggested_fix(), Some(SuggestedFix::DefineSymbols(_)))
    }

    /// The advice for a window. It cannot offer flags, so it has only the advice for a deck.
    pub(crate) fn deck_advice(&self) -> Vec<String> {
        if self.details.is_in_deck { self.advice() } else { Vec::new() }
    }

    /// The suggested fix in words, for a terminal.
    pub(crate) fn advice(&self) -> Vec<String> {
        let lines =
            self.suggested_fix().into_iter().flat_map(|fix| fix.advice(self.details.is_in_deck));
        lines.map(|line| printable(&line)).collect()
    }

    pub(super) fn fatal(self) -> Self {
        Self { is_fatal: true, ..self }
    }

    /// `file:line:column: message`.
    pub(crate) fn headline(&self) -> String {
        let place = self.position.map(|at| format!(":{}:{}", at.line, at.column));
        printable(&format!("{}{}: {}", self.file, place.unwrap_or_default(), self.message))
    }

    /// The line, shortened if it is long, above a line with a caret.
    pub(crate) fn excerpt(&self) -> Option<String> {
        self.details.excerpt.clone()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        for line in self.details.excerpt.iter().flat_map(|excerpt| excerpt.lines()) {
            write!(f, "\n    {line}")?;
        }
        self.advice().iter().try_for_each(|line| write!(f, "\n  {line}"))?;
        self.others.iter().try_for_each(|other| write!(f, "\n{}: {other}", other.severity.label()))
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str, byte: usize) -> Diagnostic {
        Diagnostic::new("a.maze", "odd").at_offset(text, byte)
    }

    #[test]
    fn a_report_shows_the_line_and_counts_characters() {
        assert_eq!(at("one\r\né\t?x\r\n", 8).to_string(), "a.maze:2:3: odd\n    é ?x\n      ^");
        assert_eq!(at("迷🐭?", 7).to_string(), "a.maze:1:3: odd\n    迷🐭?\n        ^");
    }

    #[test]
    fn a_long_line_is_cut_around_the_caret() {
        let excerpt = at(&format!("{0}?{0}", ".".repeat(5000)), 5000).excerpt().unwrap();
        let (line, caret) = excerpt.split_once('\n').unwrap();
        assert!(line.starts_with('…') && line.ends_with('…') && line.chars().count() < 80);
        assert_eq!(line.chars().nth(caret.len() - 1), Some('?'));
    }

    #[test]
    fn an_offset_past_the_end_points_at_the_end() {
        assert_eq!(at("ab", 9).position, Some(TextPosition { line: 1, column: 3 }));
    }

    #[test]
    fn escape_codes_do_not_reach_the_terminal() {
        assert!(!at("\u{1b}[2J", 0).to_string().contains('\u{1b}'));
    }
}
