//! Turns the events of `pulldown_cmark` into a slide's blocks of text.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{
    code, columns::Fence, inline::InlineReader, outline::Outline, source::Source,
    tables::TableReader, unsupported,
};
use crate::deck::rich_text::FontFace;
use crate::deck::rich_text::blocks::{BlockKind, TextBlock};
use crate::deck::rich_text::error::{Located, MarkdownError, MarkupError};

pub(super) struct MarkdownReader<'a> {
    pub outline: Outline,
    pub picture: Option<(String, String)>,
    pub errors: Vec<Located<MarkupError>>,
    source: &'a Source,
    fences: &'a [(usize, Fence)],
    /// Where the event that is being read lies.
    range: Range<usize>,
    inline: InlineReader,
    kind: BlockKind,
    table: Option<TableReader>,
    is_in_picture: bool,
    /// What follows the opening fence, and the code so far.
    code: Option<(String, String)>,
}

impl<'a> MarkdownReader<'a> {
    pub(super) fn read(
        source: &'a Source,
        fences: &'a [(usize, Fence)],
        is_stepwise: bool,
        has_tables: bool,
    ) -> Result<Self, MarkdownError> {
        let mut reader = Self {
            outline: Outline::new(is_stepwise),
            picture: None,
            errors: Vec::new(),
            source,
            fences,
            range: 0..0,
            inline: InlineReader::default(),
            kind: BlockKind::Paragraph,
            table: None,
            is_in_picture: false,
            code: None,
        };
        let mut options = Options::ENABLE_MATH;
        options.set(Options::ENABLE_TABLES, has_tables);
        for (event, range) in Parser::new_ext(&source.text, options).into_offset_iter() {
            reader.range = range;
            match event {
                Event::Start(tag) => reader.start(tag)?,
                Event::End(tag) => reader.end(tag)?,
                event => _ = reader.add(event).map_err(|error| reader.report(error)),
            }
        }
        reader.end_block();
        Ok(reader)
    }

    fn report(&mut self, error: MarkupError) {
        self.errors.push(self.source.error(self.range.start, error));
    }

    fn add(&mut self, event: Event) -> Result<(), MarkupError> {
        let picture = self.picture.as_mut().filter(|_| self.is_in_picture);
        if let Some((_, whole)) = self.code.as_mut().or(picture) {
            whole.push_str(match &event {
                Event::Text(it)
                | Event::Code(it)
                | Event::InlineHtml(it)
                | Event::InlineMath(it) => it,
                _ => " ",
            });
            return Ok(());
        }
        let mut result = Ok(());
        match event {
            Event::Code(text) => self.inline.add(&text, FontFace::Mono),
            Event::Text(text) => {
                self.inline.add_words(&text);
                result = unsupported::in_words(&self.source.text, self.range.clone())
                    .map_or(Ok(()), Err);
            }
            Event::SoftBreak => self.inline.add_words(" "),
            Event::InlineHtml(html) => result = self.inline.add_html(&html),
            Event::Html(line) => {
                result = self.inline.add_html(line.trim_end());
                self.end_block();
            }
            Event::DisplayMath(tex) if self.table.is_none() => {
                self.end_block();
                (self.kind, result) = (BlockKind::Display, self.inline.add_maths(&tex, true));
                self.end_block();
            }
            Event::DisplayMath(tex) => result = self.inline.add_maths(&tex, true),
            Event::InlineMath(tex) => result = self.inline.add_maths(&tex, false),
            Event::Rule => {
                self.end_block();
                let origin = self.source.origin(self.range.start);
                let fence = self.fences.iter().find(|it| it.0 == origin);
                self.outline.pass(fence.ok_or(unsupported::DIVIDERS)?.1);
            }
            _ => self.end_block(),
        }
        result
    }

    fn start(&mut self, tag: Tag) -> Result<(), MarkdownError> {
        match tag {
            Tag::Strong | Tag::TableHead => self.inline.bold += 1,
            Tag::Emphasis => self.inline.stressed += 1,
            Tag::BlockQuote(_) => self.inline.quoted += 1,
            Tag::Link { link_type, dest_url, id, .. } => {
                if id.starts_with('^') {
                    self.report(unsupported::FOOTNOTES);
                }

                _ = self
                    .inline
                    .start_link(link_type, &dest_url)
                    .map_err(|error| self.report(error));
            }
            Tag::Image { dest_url, .. } => {
                let url = dest_url.to_string();
                if self.picture.is_some() {
                    return Err(MarkdownError::SecondPicture { url });
                } else if url.contains("://") {
                    return Err(MarkdownError::RemotePicture { url });
                }
                self.picture = Some((url.replace("%20", " "), String::new()));
                self.is_in_picture = true;
            }
            Tag::Heading { .. } => {
                self.end_block();
                (self.kind, self.inline.bold) = (BlockKind::Heading, self.inline.bold + 1);
            }
            Tag::List(first) => {
                self.end_block();
                self.outline.lists.push(first);
            }
            Tag::Item => self.outline.start_item(),
            Tag::CodeBlock(kind) => {
                self.end_block();
                let info = if let CodeBlockKind::Fenced(info) = &kind { &**info } else { "" };
                self.code = Some((info.into(), String::new()));
            }
            Tag::Table(alignments) => {
                self.end_block();
                self.table = Some(TableReader::new(&alignments));
            }
            Tag::TableRow => self.outline.step(),
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) -> Result<(), MarkdownError> {
        match tag {
            TagEnd::Strong => self.inline.bold -= 1,
            TagEnd::Emphasis => self.inline.stressed -= 1,
            TagEnd::BlockQuote(_) => self.inline.quoted -= 1,
            TagEnd::Link => self.inline.end_link(),
            TagEnd::Image => self.is_in_picture = false,
            TagEnd::List(_) => _ = self.outline.lists.pop(),
            TagEnd::CodeBlock => {
                let (info, code) = self.code.take().unwrap_or_default();
                let (blocks, clicks) = code::blocks(&info, &code)?;
                for block in blocks {
                    self.outline.push(block);
                }
                self.outline.click += clicks;
            }
            TagEnd::Heading(_) => {
                self.inline.bold -= 1;
                self.end_block();
            }
            TagEnd::TableCell if let Some(table) = &mut self.table => {
                table.add_cell(self.inline.take(), self.range.end);
            }
            TagEnd::TableHead | TagEnd::TableRow if let Some(table) = &mut self.table => {
                self.inline.bold -= usize::from(tag == TagEnd::TableHead);
                let so_far = &self.source.text[..self.range.end];
                _ = table.end_row(so_far, self.outline.next_click()).map_err(|it| self.report(it));
            }
            TagEnd::Item => {
                self.end_block();
                self.outline.marker = None;
            }
            TagEnd::Table if let Some(table) = self.table.take() => {
                self.outline.push(table.into_block());
            }
            _ => self.end_block(),
        }
        Ok(())
    }

    fn end_block(&mut self) {
        let (kind, content) = (std::mem::take(&mut self.kind), self.inline.take());
        if !content.is_empty() {
            self.outline.push(TextBlock { kind, content, ..TextBlock::default() });
        }
    }
}
