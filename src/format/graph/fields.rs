//! Cuts a table into lines and fields. Each is a slice, so it costs no copy and knows its place.

use std::borrow::Cow;

use super::collector::{MAX_NODES, check_limit};
use super::error::{Counted, GraphError, Parsed};
use crate::format::lines::{end_of, is_blank, lines};

/// A field with its quotes, and without the spaces around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a>(pub &'a str);

impl<'a> Field<'a> {
    pub(super) fn is_quoted(self) -> bool {
        ['"', '\''].iter().any(|&it| self.0.strip_prefix(it).is_some_and(|rest| rest.ends_with(it)))
    }

    /// What stands between its quotes.
    pub(super) fn bare(self) -> &'a str {
        if self.is_quoted() { self.0[1..self.0.len() - 1].trim() } else { self.0 }
    }

    pub(super) fn name(self) -> Parsed<'a, Cow<'a, str>> {
        match self.bare() {
            "" => Err(GraphError::Expected(message!("graph-file-expected-name")).at(self.0)),
            name if self.is_quoted() && name.contains('"') => Ok(name.replace("\"\"", "\"").into()),
            name => Ok(name.into()),
        }
    }

    pub(super) fn has_loose_space(self) -> bool {
        !self.is_quoted() && self.0.contains(char::is_whitespace)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    Space,
    Comma,
    Semicolon,
    Tab,
}

impl Separator {
    /// The one that a line uses. Where it has several, the others are part of its fields.
    pub(super) fn of(line: &str) -> Self {
        let kind = |(at, byte): (usize, u8)| match byte {
            b',' => Self::Comma,
            b';' => Self::Semicolon,
            b'\t' if !line[..at].ends_with([',', ';', '\t']) => Self::Tab,
            _ => Self::Space,
        };
        unquoted_bytes(line).map(kind).max().unwrap_or(Self::Space)
    }

    fn matches(self, c: char) -> bool {
        match self {
            Self::Space => c.is_whitespace(),
            Self::Comma => c == ',',
            Self::Semicolon => c == ';',
            Self::Tab => c == '\t',
        }
    }

    /// Appends a line's fields.
    pub(super) fn split<'a>(self, line: &'a str, fields: &mut Vec<Field<'a>>) -> Parsed<'a> {
        let is_padding = |c: char| c.is_whitespace() && (self != Self::Tab || c != '\t');
        let mut rest = line.trim_matches(is_padding);
        loop {
            check_limit(fields.len(), MAX_NODES, Counted::Fields, rest)?;
            let quoted = self.quoted_length(rest)?;
            let end = rest[quoted..].char_indices().find(|&(_, c)| self.matches(c));
            let Some((at, separator)) = end else {
                fields.push(Field(rest));
                return Ok(());
            };
            fields.push(Field(rest[..quoted + at].trim_end()));
            rest = rest[quoted + at + separator.len_utf8()..].trim_start_matches(is_padding);
        }
    }

    /// The length of the quoted part that a field begins with.
    fn quoted_length(self, rest: &str) -> Parsed<'_, usize> {
        if let Some(inside) = rest.strip_prefix('\'').filter(|_| self == Self::Space) {
            // An apostrophe may also begin a name, as in 's-Hertogenbosch.
            let end = inside.find('\'').filter(|&at| !inside[..at].ends_with(' '));
            return Ok(end.map_or(0, |at| at + 2));
        }
        if !rest.starts_with('"') {
            return Ok(0);
        }
        let mut is_open = false;
        for (at, byte) in rest.bytes().enumerate() {
            is_open ^= byte == b'"';
            if !is_open && !rest[at + 1..].starts_with('"') {
                return Ok(at + 1);
            }
        }
        Err(GraphError::Unclosed("\"").at(rest))
    }
}

fn unquoted_bytes(line: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_quoted = false;
    line.bytes().enumerate().filter(move |&(_, byte)| {
        is_quoted ^= byte == b'"';
        !is_quoted
    })
}

/// Cuts a line at the first of some marks that is not in quotes: before, the mark, and after.
pub(super) fn cut<'a>(line: &'a str, marks: &[&str]) -> Option<[&'a str; 3]> {
    unquoted_bytes(line).find_map(|(at, byte)| {
        let is_here = |mark: &&&str| mark.as_bytes()[0] == byte && line[at..].starts_with(**mark);
        let end = at + marks.iter().find(is_here)?.len();
        Some([&line[..at], &line[at..end], &line[end..]])
    })
}

fn without_comment(line: &str) -> &str {
    let start = line.trim_start();
    if start.starts_with(['#', '%']) || start.starts_with("//") || start.starts_with("sep=") {
        return end_of(line);
    }
    if !line.contains(['#', '/']) {
        return line;
    }
    // A mark needs a space on each side, so that `Room #1` stays a name.
    cut(line, &[" # ", "\t# ", " // ", "\t// "]).map_or(line, |[before, ..]| before)
}

/// Every line, without its comment.
pub(super) fn uncommented_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).map(without_comment)
}

/// The lines that hold more than separators and comments.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    uncommented_lines(text).filter(|line| !is_blank(line))
}
