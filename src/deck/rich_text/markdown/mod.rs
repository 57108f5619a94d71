//! Reads a scene's Markdown into blocks of text.
//!
//! Markup that a slide cannot show is listed, and is read as plain Markdown, so that a deck which
//! an earlier release opened still opens.

mod code;
mod columns;
mod comments;
mod dollars;
mod inline;
mod outline;
mod reader;
mod source;
mod tables;
mod unsupported;

use super::FontFace;
use super::blocks::{BlockKind, Inline, RichText, TextBlock};
use super::error::{Located, MarkdownError, MarkupError};
use reader::MarkdownReader;
use source::Source;

/// Far more than a slide can show. It bounds the work of fitting it.
const MOST_BYTES: usize = 20_000;

#[derive(Debug, Default)]
pub(crate) struct ParsedMarkdown {
    pub prose: RichText,
    /// The picture's file name and its description.
    pub picture: Option<(String, String)>,
    /// In the order of the text, and at most one for a line.
    pub markup_errors: Vec<Located<MarkupError>>,
}

pub(crate) fn parse(text: &str, is_stepwise: bool) -> Result<ParsedMarkdown, MarkdownError> {
    if text.len() > MOST_BYTES {
        return Err(MarkdownError::TooLong);
    }
    let mut errors = Vec::new();
    let source = comments::removed(&Source::new(text).dedented()).dedented();
    errors.extend(unsupported::footnote(&source));
    let (source, fences) = columns::marked(&source).unwrap_or_else(|error| {
        errors.push(error);
        (source, Vec::new())
    });
    let source = dollars::prepared(&source, &mut errors);
    let read = |has_tables| MarkdownReader::read(&source, &fences, is_stepwise, has_tables);
    let mut reader = read(true)?;
    errors.append(&mut reader.errors);
    // A table would lose the cells that it has too many.
    if errors.iter().any(|it| it.error == MarkupError::TableCells) {
        reader = read(false)?;
    }
    if reader.outline.blocks.iter().any(has_a_broken_picture) {
        return Err(MarkdownError::BrokenPicture);
    }
    errors.sort_by_key(|it| it.offset);
    errors.dedup_by(|later, first| !text[first.offset..later.offset].contains('\n'));
    let prose = RichText { blocks: reader.outline.blocks };
    Ok(ParsedMarkdown { prose, picture: reader.picture, markup_errors: errors })
}

/// The text without its `<!-- comments -->`, if it has any and is not too long to be read.
pub(crate) fn without_comments(text: &str) -> Option<String> {
    if text.len() > MOST_BYTES || !text.contains(comments::OPENING) {
        return None;
    }
    let source = Source::new(text).dedented();
    Some(comments::removed(&source).text).filter(|without| *without != source.text)
}

fn has_a_broken_picture(block: &TextBlock) -> bool {
    if let BlockKind::Columns(columns) = &block.kind {
        return columns.iter().flat_map(|it| &it.text.blocks).any(has_a_broken_picture);
    }
    let words = block.content.iter().map(|inline| match inline {
        Inline::Words(span) if span.face != FontFace::Mono => &*span.text,
        _ => "",
    });
    words.collect::<String>().split_once("![").is_some_and(|(_, rest)| rest.contains("]("))
}
