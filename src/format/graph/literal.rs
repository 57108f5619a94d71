//! Parses JSON, and the dictionaries, lists, sets and tuples of Python. Numbers stay text.

use std::borrow::Cow;
use std::str::Chars;

use super::collector::{MAX_DEPTH, MAX_NODES, check_limit};
use super::error::{Counted, GraphError, Parsed};
use super::weight::{is_number, is_weight_word, parse_weight};
use crate::graph::Cost;

pub(super) struct Literal<'a> {
    pub place: &'a str,
    pub kind: LiteralKind<'a>,
}

pub(super) enum LiteralKind<'a> {
    /// A number, or a name without quotes.
    Word(&'a str),
    Quoted(Cow<'a, str>),
    /// Also a set, a tuple, and a dictionary with nothing in it.
    List(Vec<Literal<'a>>),
    Dictionary(Vec<(Literal<'a>, Literal<'a>)>),
}

impl<'a> Literal<'a> {
    /// `None` for a list or a dictionary.
    pub(super) fn text(&self) -> Option<&str> {
        match &self.kind {
            LiteralKind::Word(word) => Some(word),
            LiteralKind::Quoted(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn name(&self) -> Parsed<'a, &str> {
        let name = self.text().filter(|it| !it.is_empty());
        name.ok_or_else(|| {
            GraphError::Expected(message!("graph-file-expected-name")).at(self.place)
        })
    }

    /// The weight that a number gives, or attributes such as `{'weight': 3}`.
    pub(super) fn weight(&self) -> Parsed<'a, Cost> {
        let entries = match &self.kind {
            LiteralKind::Word(word) => return parse_weight(word, self.place),
            LiteralKind::Quoted(text) => return parse_weight(text, self.place),
            LiteralKind::List(items) if items.is_empty() => return Ok(Cost::ONE),
            LiteralKind::List(_) => {
                return Err(
                    GraphError::Expected(message!("graph-file-expected-weight")).at(self.place)
                );
            }
            LiteralKind::Dictionary(entries) => entries,
        };
        let named = |test: fn(&str) -> bool| {
            entries.iter().filter(move |(key, _)| key.text().is_some_and(test))
        };
        let mut likely = named(is_weight_word);
        let only = likely.next().filter(|_| likely.next().is_none());
        match named(|key| key == "weight").next().or(only) {
            Some((_, value)) => value.weight(),
            None if entries.iter().all(|it| it.1.text().is_some_and(|it| !is_number(it))) => {
                Ok(Cost::ONE)
            }
            None => {
                Err(GraphError::Expected(message!("graph-file-expected-weight-key")).at(self.place))
            }
        }
    }
}

pub(super) struct LiteralParser<'a> {
    rest: &'a str,
    /// How many values the present entry has, which bounds its memory.
    values: usize,
}

impl<'a> LiteralParser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, values: 0 }
    }

    /// A text that is one value.
    pub(super) fn parse(text: &'a str) -> Parsed<'a, Literal<'a>> {
        let mut parser = Self::new(text);
        let value = parser.value(0)?;
        parser.finish().map(|()| value)
    }

    /// The next entry of a dictionary whose `{` has been read, or `None` at its `}`.
    pub(super) fn entry(&mut self) -> Parsed<'a, Option<(Literal<'a>, Literal<'a>)>> {
        self.values = 0;
        if self.take('}') {
            return Ok(None);
        }
        let key = self.value(1)?;
        self.require(":")?;
        let value = self.value(1)?;
        self.end_item('}').map(|()| Some((key, value)))
    }

    pub(super) fn finish(&mut self) -> Parsed<'a> {
        self.take(';');
        match self.skip_space() {
            "" => Ok(()),
            rest => Err(GraphError::Expected(message!("graph-file-expected-nothing")).at(rest)),
        }
    }

    fn skip_space(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') || self.rest.starts_with("//") {
            self.rest = self.rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_start();
        }
        self.rest
    }

    fn take(&mut self, mark: char) -> bool {
        self.skip_space().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, mark: &'static str) -> Parsed<'a> {
        let rest = self.skip_space();
        self.rest =
            rest.strip_prefix(mark).ok_or_else(|| GraphError::ExpectedMark(mark).at(rest))?;
        Ok(())
    }

    fn end_item(&mut self, closing: char) -> Parsed<'a> {
        if self.skip_space().starts_with(closing) || self.take(',') {
            return Ok(());
        }
        Err(GraphError::Expected(message!("graph-file-expected-comma")).at(self.rest))
    }

    fn value(&mut self, depth: usize) -> Parsed<'a, Literal<'a>> {
        let place = self.skip_space();
        self.values += 1;
        check_limit(self.values, MAX_NODES, Counted::Values, place)?;
        check_limit(depth, MAX_DEPTH, Counted::Brackets, place)?;
        let brackets = [('[', ']'), ('{', '}'), ('(', ')')];
        let kind = if let Some((_, closing)) = brackets.into_iter().find(|it| self.take(it.0)) {
            self.items(closing, depth + 1)?
        } else if let Some(quote) = ['"', '\''].into_iter().find(|&it| self.take(it)) {
            LiteralKind::Quoted(self.quoted(quote, place)?)
        } else {
            self.word_or_call(depth)?
        };
        Ok(Literal { place, kind })
    }

    fn items(&mut self, closing: char, depth: usize) -> Parsed<'a, LiteralKind<'a>> {
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.take(closing) {
            let item = self.value(depth)?;
            if !entries.is_empty() || items.is_empty() && self.skip_space().starts_with(':') {
                self.require(":")?;
                entries.push((item, self.value(depth)?));
            } else {
                items.push(item);
            }
            self.end_item(closing)?;
        }
        Ok(if entries.is_empty() {
            LiteralKind::List(items)
        } else {
            LiteralKind::Dictionary(entries)
        })
    }

    fn word_or_call(&mut self, depth: usize) -> Parsed<'a, LiteralKind<'a>> {
        let end = self.rest.find(|c: char| c.is_whitespace() || ",:[]{}()#\"'".contains(c));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(GraphError::Expected(message!("graph-file-expected-item")).at(rest));
        }
        self.rest = rest;
        let is_cast =
            matches!(word, "set" | "frozenset" | "list" | "float" | "np.float64" | "np.int64");
        if !is_cast || !self.take('(') {
            return Ok(LiteralKind::Word(word));
        }
        if self.take(')') {
            return Ok(LiteralKind::List(Vec::new()));
        }
        let argument = self.value(depth + 1)?;
        self.require(")").map(|()| argument.kind)
    }

    fn quoted(&mut self, quote: char, place: &'a str) -> Parsed<'a, Cow<'a, str>> {
        let mut text = Cow::Borrowed("");
        loop {
            let end = self
                .rest
                .find([quote, '\\', '\n'])
                .filter(|&at| !self.rest[at..].starts_with('\n'));
            let unclosed = || GraphError::Unclosed(if quote == '"' { "\"" } else { "'" }).at(place);
            let (plain, rest) = self.rest.split_at(end.ok_or_else(unclosed)?);
            text += plain;
            let mut chars = rest.chars();
            if chars.next() == Some(quote) {
                self.rest = chars.as_str();
                return Ok(text);
            }
            let unknown = || GraphError::Expected(message!("graph-file-expected-escape")).at(rest);
            text.to_mut().push(escaped(&mut chars).ok_or_else(unknown)?);
            self.rest = chars.as_str();
        }
    }
}

/// Reads what follows a backslash.
fn escaped(chars: &mut Chars) -> Option<char> {
    let hex = |chars: &mut Chars, digits: usize| {
        (0..digits).try_fold(0, |sum: u32, _| Some(sum << 4 | chars.next()?.to_digit(16)?))
    };
    match chars.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'x' => char::from_u32(hex(chars, 2)?),
        'U' => char::from_u32(hex(chars, 8)?),
        'u' => {
            let first = hex(chars, 4)?;
            char::from_u32(first).or_else(|| {
                *chars = chars.as_str().strip_prefix("\\u")?.chars();
                char::decode_utf16([first as u16, hex(chars, 4)? as u16]).next()?.ok()
            })
        }
        other => Some(other).filter(char::is_ascii_punctuation),
    }
}
