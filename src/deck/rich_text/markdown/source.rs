//! A text that is edited before it is parsed, and still knows where its author wrote each byte.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use crate::deck::rich_text::error::{Located, MarkupError};

pub(super) struct Source {
    pub text: String,
    /// One for each byte, and one for the end.
    origins: Vec<usize>,
}

impl Source {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.into(), origins: (0..=text.len()).collect() }
    }

    pub(super) fn origin(&self, offset: usize) -> usize {
        self.origins[offset.min(self.text.len())]
    }

    pub(super) fn error(
        &self,
        offset: usize,
        error: impl Into<MarkupError>,
    ) -> Located<MarkupError> {
        Located { offset: self.origin(self.text.floor_char_boundary(offset)), error: error.into() }
    }

    /// Replaces some parts, which are given in order. One that overlaps the part before it is kept.
    pub(super) fn edited(&self, edits: Vec<(Range<usize>, &str)>) -> Self {
        let (mut text, mut origins, mut done) = (String::new(), Vec::new(), 0);
        for (range, replacement) in edits {
            if range.start >= done {
                text.extend([&self.text[done..range.start], replacement]);
                origins.extend(&self.origins[done..range.start]);
                origins.resize(text.len(), self.origins[range.start]);
                done = range.end;
            }
        }
        text.push_str(&self.text[done..]);
        origins.extend(&self.origins[done..]);
        Self { text, origins }
    }

    /// Text that is indented as a whole would be read as code.
    pub(super) fn dedented(&self) -> Self {
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let filled = self.text.lines().filter(|line| !line.trim().is_empty());
        let least = filled.map(indent).min().unwrap_or(0);
        self.edited(self.lines().map(|(at, line)| (at..at + least.min(indent(line)), "")).collect())
    }

    /// Each line with its offset, and without its end.
    pub(super) fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.text
            .split('\n')
            .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line)))
    }

    /// Where there is code, in which nothing is markup.
    pub(super) fn code_ranges(&self) -> Vec<Range<usize>> {
        let is_code =
            |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
        Parser::new(&self.text)
            .into_offset_iter()
            .filter(|it| is_code(&it.0))
            .map(|it| it.1)
            .collect()
    }

    pub(super) fn is_escaped(&self, offset: usize) -> bool {
        self.text[..offset].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
    }
}
