//! Turns the events of `pulldown_cmark` into a slide's blocks of text.

use std::ops::RangeInclusive;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::error::MarkdownError;
use super::{
    BlockKind, FontFace, LineHighlight, RichText, StyledSpan, TextBlock, TextColourRole,
    syntax_colours,
};

/// Far more than a slide can show. It bounds the work of fitting it.
const MOST_BYTES: usize = 20_000;
const MOST_HIGHLIGHT_STEPS: usize = 50;

#[derive(Debug, Default)]
pub(crate) struct ParsedMarkdown {
    pub prose: RichText,
    /// The picture's file name and its description.
    pub picture: Option<(String, String)>,
}

#[derive(Default)]
struct MarkdownReader {
    parsed: ParsedMarkdown,
    /// Each item of an outer list waits for a click.
    is_stepwise: bool,
    click: usize,
    /// The next number of each list that is open, if it has numbers.
    lists: Vec<Option<u64>>,
    block: TextBlock,
    /// These three count the tags of each kind that are open.
    bold: usize,
    stressed: usize,
    quoted: usize,
    is_in_picture: bool,
    /// What follows the opening fence, and the code so far.
    code: Option<(String, String)>,
}

/// HTML is not markup here: it is shown as it is written.
pub(crate) fn parse(text: &str, is_stepwise: bool) -> Result<ParsedMarkdown, MarkdownError> {
    if text.len() > MOST_BYTES {
        return Err(MarkdownError::TooLong);
    }
    let mut reader = MarkdownReader { is_stepwise, ..MarkdownReader::default() };
    Parser::new(&dedented(text)).try_for_each(|event| reader.read_event(event))?;
    reader.end_block();
    if reader.parsed.prose.blocks.iter().any(has_a_broken_picture) {
        return Err(MarkdownError::BrokenPicture);
    }
    Ok(reader.parsed)
}

fn has_a_broken_picture(block: &TextBlock) -> bool {
    let words: String =
        block.spans.iter().filter(|it| it.face != FontFace::Mono).map(|it| &*it.text).collect();
    words.split_once("![").is_some_and(|(_, rest)| rest.contains("]("))
}

/// Text that is indented as a whole would be read as code.
fn dedented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let least = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [line.get(least..).unwrap_or_default(), "\n"]).collect()
}

impl MarkdownReader {
    fn read_event(&mut self, event: Event) -> Result<(), MarkdownError> {
        match event {
            Event::Start(tag) => return self.start(tag),
            Event::End(tag) => return self.end(tag),
            Event::Code(text) => self.add(&text, Some(FontFace::Mono)),
            Event::Text(text) | Event::InlineHtml(text) => self.add(&text, None),
            Event::Html(line) => {
                self.add(line.trim_end(), None);
                self.end_block();
            }
            Event::SoftBreak => self.add(" ", None),
            _ => self.end_block(),
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag) -> Result<(), MarkdownError> {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis | Tag::Link { .. } => self.stressed += 1,
            Tag::BlockQuote(_) => self.quoted += 1,
            Tag::Image { dest_url, .. } => {
                let url = dest_url.to_string();
                if self.parsed.picture.is_some() {
                    return Err(MarkdownError::SecondPicture { url });
                } else if url.contains("://") {
                    return Err(MarkdownError::RemotePicture { url });
                }
                self.parsed.picture = Some((url.replace("%20", " "), String::new()));
                self.is_in_picture = true;
            }
            Tag::Heading { .. } => {
                self.end_block();
                (self.block.kind, self.bold) = (BlockKind::Heading, self.bold + 1);
            }
            Tag::List(first) => {
                self.end_block();
                self.lists.push(first);
            }
            Tag::Item => {
                self.click += usize::from(self.is_stepwise && self.lists.len() == 1);
                let bullet = if self.lists.len() == 1 { "•" } else { "–" };
                self.block.marker = Some(match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => bullet.into(),
                });
            }
            Tag::CodeBlock(kind) => {
                self.end_block();
                let info = if let CodeBlockKind::Fenced(info) = &kind { &**info } else { "" };
                self.code = Some((info.into(), String::new()));
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) -> Result<(), MarkdownError> {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis | TagEnd::Link => self.stressed -= 1,
            TagEnd::BlockQuote(_) => self.quoted -= 1,
            TagEnd::Image => self.is_in_picture = false,
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::CodeBlock => return self.end_code(),
            TagEnd::Heading(_) => {
                self.bold -= 1;
                self.end_block();
            }
            _ => self.end_block(),
        }
        Ok(())
    }

    fn add(&mut self, text: &str, face: Option<FontFace>) {
        let picture = self.parsed.picture.as_mut().filter(|_| self.is_in_picture);
        if let Some((_, whole)) = self.code.as_mut().or(picture) {
            return whole.push_str(text);
        }
        let tone = match (self.stressed, self.quoted, face) {
            (1.., ..) => TextColourRole::Emphasis,
            (_, _, Some(FontFace::Mono)) => TextColourRole::Keyword,
            (_, 1.., _) => TextColourRole::Muted,
            _ => TextColourRole::Plain,
        };
        let face = face.unwrap_or(if self.bold > 0 { FontFace::Bold } else { FontFace::Regular });
        self.block.spans.push(StyledSpan { text: text.into(), face, tone });
    }

    fn end_block(&mut self) {
        let block = std::mem::take(&mut self.block);
        if block.spans.iter().any(|span| !span.text.trim().is_empty()) {
            let (depth, click) = (self.lists.len(), self.click);
            self.parsed.prose.blocks.push(TextBlock { depth, click, ..block });
        }
    }

    /// After the fence come a language and perhaps the lines to highlight: `python {1|2-3|all}`.
    fn end_code(&mut self) -> Result<(), MarkdownError> {
        let (info, code) = self.code.take().unwrap_or_default();
        let (language, steps) = info.split_once(['{', '[']).unwrap_or((&info, "all}"));
        let lines = syntax_colours::lines(&code.replace('\t', "    "), language.trim());
        let steps = highlight_steps(steps, lines.len()).ok_or_else(|| {
            MarkdownError::InvalidHighlights { fence: info.clone(), lines: lines.len() }
        })?;
        for (spans, number) in lines.into_iter().zip(1..) {
            let light =
                steps.iter().map(|ranges| match ranges.iter().any(|it| it.contains(&number)) {
                    true => LineHighlight::Highlighted,
                    false if ranges.is_empty() => LineHighlight::Normal,
                    false => LineHighlight::Dimmed,
                });
            let kind = BlockKind::Code { is_first: number == 1, light: light.collect() };
            let block = TextBlock { kind, spans, click: self.click, ..TextBlock::default() };
            self.parsed.prose.blocks.push(block);
        }
        self.click += steps.len() - 1;
        Ok(())
    }
}

/// For each click, the lines that are highlighted; none for `all`.
fn highlight_steps(steps: &str, lines: usize) -> Option<Vec<Vec<RangeInclusive<usize>>>> {
    let range = |text: &str| {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
        (1 <= first && first <= last && last <= lines).then_some(first..=last)
    };
    let step = |text: &str| match text.trim() {
        "all" => Some(Vec::new()),
        ranges => ranges.split(',').map(range).collect(),
    };
    let steps: Vec<_> =
        steps.trim().strip_suffix(['}', ']'])?.split('|').map(step).collect::<Option<_>>()?;
    (steps.len() <= MOST_HIGHLIGHT_STEPS).then_some(steps)
}
