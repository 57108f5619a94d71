//! Cuts DOT into tokens, and passes over its comments.

use std::borrow::Cow;
use std::mem;

use super::text::Id;
use crate::format::graph::error::{GraphError, Mistake, Parsed};
use crate::format::graph::weight::is_one_of;
use crate::words::Message;

pub(super) const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

enum Token<'a> {
    Id(Id<'a>),
    /// A keyword or a sign.
    Mark(&'a str),
    End,
}

pub(super) struct Lexer<'a> {
    next: Token<'a>,
    /// The text from the next token on.
    pub place: &'a str,
    /// The text after the next token.
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Parsed<'a, Self> {
        let mut lexer = Self { next: Token::End, place: text, rest: text };
        lexer.advance()?;
        Ok(lexer)
    }

    pub(super) fn is_at(&self, mark: &str) -> bool {
        matches!(self.next, Token::Mark(next) if next.eq_ignore_ascii_case(mark))
    }

    pub(super) fn is_at_end(&self) -> bool {
        matches!(self.next, Token::End)
    }

    /// Passes over a keyword or a sign, if it comes next.
    pub(super) fn take(&mut self, mark: &str) -> Parsed<'a, bool> {
        if self.is_at(mark) { self.advance().map(|_| true) } else { Ok(false) }
    }

    pub(super) fn require(&mut self, mark: &'static str) -> Parsed<'a> {
        if self.take(mark)? { Ok(()) } else { Err(GraphError::ExpectedMark(mark).at(self.place)) }
    }

    pub(super) fn take_id(&mut self) -> Parsed<'a, Option<Id<'a>>> {
        if matches!(self.next, Token::Id(_))
            && let Token::Id(id) = self.advance()?
        {
            return Ok(Some(id));
        }
        Ok(None)
    }

    pub(super) fn require_id(&mut self, expected: Message) -> Parsed<'a, Id<'a>> {
        self.take_id()?.ok_or_else(|| self.expected(expected))
    }

    pub(super) fn expected(&self, what: Message) -> Mistake<'a> {
        GraphError::Expected(what).at(self.place)
    }

    fn advance(&mut self) -> Parsed<'a, Token<'a>> {
        self.skip_space()?;
        self.place = self.rest;
        let place = self.place;
        let id = |source, is_html| Token::Id(Id { source, is_html, place });
        let token = match (place.chars().next(), word_length(place)) {
            (None, _) => Token::End,
            (Some('"'), _) => id(self.joined_strings()?, false),
            (Some('<'), _) => id(self.html()?.into(), true),
            _ if place.starts_with("--") || place.starts_with("->") => Token::Mark(self.cut(2)),
            (Some(sign), 0) => Token::Mark(self.cut(sign.len_utf8())),
            (_, length) if is_one_of(&place[..length], &KEYWORDS) => Token::Mark(self.cut(length)),
            (_, length) => id(self.cut(length).into(), false),
        };
        Ok(mem::replace(&mut self.next, token))
    }

    fn cut(&mut self, length: usize) -> &'a str {
        let part;
        (part, self.rest) = self.rest.split_at(length);
        part
    }

    fn skip_space(&mut self) -> Parsed<'a> {
        loop {
            let rest = self.rest.trim_start();
            if let Some(comment) = rest.strip_prefix("/*") {
                let end = comment.split_once("*/");
                self.rest = end.ok_or_else(|| GraphError::Unclosed("*/").at(rest))?.1;
            } else if rest.starts_with('#') || rest.starts_with("//") {
                self.rest = rest.trim_start_matches(|c| c != '\n' && c != '\r');
            } else {
                self.rest = rest;
                return Ok(());
            }
        }
    }

    /// `"a"`, or `"a" + "b"`.
    fn joined_strings(&mut self) -> Parsed<'a, Cow<'a, str>> {
        let mut source = Cow::Borrowed(self.string()?);
        self.skip_space()?;
        while let Some(rest) = self.rest.strip_prefix('+') {
            self.rest = rest;
            self.skip_space()?;
            source += self.string()?;
            self.skip_space()?;
        }
        Ok(source)
    }

    fn string(&mut self) -> Parsed<'a, &'a str> {
        let place = self.rest;
        let inside = place.strip_prefix('"');
        let inside = inside.ok_or_else(|| {
            GraphError::Expected(message!("graph-file-expected-quoted")).at(place)
        })?;
        let mut is_escaped = false;
        let end = inside.bytes().position(|byte| {
            let is_end = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        let end = end.ok_or_else(|| GraphError::Unclosed("\"").at(place))?;
        Ok(&self.cut(end + 2)[1..=end])
    }

    fn html(&mut self) -> Parsed<'a, &'a str> {
        let mut depth = 0_isize;
        let end = self.rest.bytes().position(|byte| {
            depth += isize::from(byte == b'<') - isize::from(byte == b'>');
            depth == 0
        });
        let end = end.ok_or_else(|| GraphError::Unclosed(">").at(self.rest))?;
        Ok(&self.cut(end + 1)[1..end])
    }
}

/// The length of the name or the number that a text begins with.
fn word_length(text: &str) -> usize {
    let is_numeral = text.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    let is_part = |&(at, c): &(usize, char)| match c {
        '-' | '+' => {
            (at == 0 || is_numeral && text[..at].ends_with(['e', 'E']))
                && text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '.')
        }
        '_' | '.' => true,
        _ => c.is_ascii_alphanumeric() || !c.is_ascii() && !c.is_whitespace(),
    };
    text.char_indices().find(|it| !is_part(it)).map_or(text.len(), |(at, _)| at)
}
