//! Makes blocks of what the Markdown parser finds.

use std::ops::RangeInclusive;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::{Block, Face, Kind, Light, Prose, Span, Tone, colouring};

/// Far more than a slide can show. It bounds the work of setting it.
const MOST_BYTES: usize = 20_000;
const MOST_LIGHTINGS: usize = 50;

#[derive(Debug, Default)]
pub(crate) struct Parsed {
    pub prose: Prose,
    /// Where its picture is, and the words that stand for it.
    pub picture: Option<(String, String)>,
}

#[derive(Debug)]
pub(crate) struct Mistake {
    /// The part of the text that is wrong.
    pub part: String,
    pub message: String,
}

#[derive(Default)]
struct Reader {
    parsed: Parsed,
    /// Each item of an outer list waits for a click.
    is_stepwise: bool,
    beat: usize,
    /// The next number of each list that is open, if it has numbers.
    lists: Vec<Option<u64>>,
    block: Block,
    bold: usize,
    stressed: usize,
    quoted: usize,
    is_in_picture: bool,
    /// What follows the opening fence, and the code so far.
    code: Option<(String, String)>,
}

/// HTML is no markup here: it is shown as it is written.
///
/// # Errors
/// If it is too long, has a second picture or a broken one, or lights lines that its code lacks.
pub(crate) fn parse(text: &str, is_stepwise: bool) -> Result<Parsed, Mistake> {
    if text.len() > MOST_BYTES {
        let message = "a scene's text has at most 20,000 bytes; split it over several".into();
        return Err(Mistake { part: String::new(), message });
    }
    let mut reader = Reader { is_stepwise, ..Reader::default() };
    Parser::new(&dedented(text)).try_for_each(|event| reader.see(event))?;
    reader.end_block();
    if reader.parsed.prose.blocks.iter().any(has_a_broken_picture) {
        let message = "this is not read as a picture; a name with spaces goes in angle brackets, as in ![a maze](<my maze.png>)";
        return Err(Mistake { part: "![".into(), message: message.into() });
    }
    Ok(reader.parsed)
}

fn has_a_broken_picture(block: &Block) -> bool {
    let words: String =
        block.spans.iter().filter(|it| it.face != Face::Mono).map(|it| &*it.text).collect();
    words.split_once("![").is_some_and(|(_, rest)| rest.contains("]("))
}

/// Text that is indented as a whole would be read as code.
fn dedented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let least = text.lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    text.lines().flat_map(|line| [line.get(least..).unwrap_or_default(), "\n"]).collect()
}

impl Reader {
    fn see(&mut self, event: Event) -> Result<(), Mistake> {
        match event {
            Event::Start(tag) => return self.start(tag),
            Event::End(tag) => return self.end(tag),
            Event::Code(text) => self.add(&text, Some(Face::Mono)),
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

    fn start(&mut self, tag: Tag) -> Result<(), Mistake> {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis | Tag::Link { .. } => self.stressed += 1,
            Tag::BlockQuote(_) => self.quoted += 1,
            Tag::Image { dest_url, .. } if self.parsed.picture.is_some() => {
                let message = "a scene has one picture at most".into();
                return Err(Mistake { part: dest_url.to_string(), message });
            }
            Tag::Image { dest_url, .. } if dest_url.contains("://") => {
                let message =
                    "a picture is never fetched; save it beside the deck, and give its name".into();
                return Err(Mistake { part: dest_url.to_string(), message });
            }
            Tag::Image { dest_url, .. } => {
                (self.parsed.picture, self.is_in_picture) =
                    (Some((dest_url.replace("%20", " "), String::new())), true);
            }
            Tag::Heading { .. } => {
                self.end_block();
                (self.block.kind, self.bold) = (Kind::Heading, self.bold + 1);
            }
            Tag::List(first) => {
                self.end_block();
                self.lists.push(first);
            }
            Tag::Item => {
                self.beat += usize::from(self.is_stepwise && self.lists.len() == 1);
                let bullet = if self.lists.len() == 1 { "•" } else { "–" };
                self.block.marker = Some(match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
                    _ => bullet.into(),
                });
            }
            Tag::CodeBlock(kind) => {
                self.end_block();
                let info = if let CodeBlockKind::Fenced(info) = kind {
                    info.to_string()
                } else {
                    String::new()
                };
                self.code = Some((info, String::new()));
            }
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) -> Result<(), Mistake> {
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

    fn add(&mut self, text: &str, face: Option<Face>) {
        let picture = self.parsed.picture.as_mut().filter(|_| self.is_in_picture);
        if let Some((_, whole)) = self.code.as_mut().or(picture) {
            return whole.push_str(text);
        }
        let tone = match (self.stressed, self.quoted, face) {
            (1.., ..) => Tone::Stressed,
            (_, _, Some(Face::Mono)) => Tone::Keyword,
            (_, 1.., _) => Tone::Quiet,
            _ => Tone::Plain,
        };
        let face = face.unwrap_or(if self.bold > 0 { Face::Bold } else { Face::Text });
        self.block.spans.push(Span { text: text.into(), face, tone });
    }

    fn end_block(&mut self) {
        let block = std::mem::take(&mut self.block);
        if block.spans.iter().any(|span| !span.text.trim().is_empty()) {
            let (depth, beat) = (self.lists.len(), self.beat);
            self.parsed.prose.blocks.push(Block { depth, beat, ..block });
        }
    }

    /// The fence is followed by a language, and perhaps by the lines to light: `python {1|2-3|all}`.
    fn end_code(&mut self) -> Result<(), Mistake> {
        let (info, code) = self.code.take().unwrap_or_default();
        let (language, steps) = info.split_once(['{', '[']).unwrap_or((&info, "all}"));
        let lines = colouring::lines(&code.replace('\t', "    "), language.trim());
        let steps = lightings(steps, lines.len()).ok_or_else(|| Mistake {
            part: info.clone(),
            message: format!(
                "expected lines to light such as {{1|2-3,5|all}}, from 1 to {}",
                lines.len()
            ),
        })?;
        for (spans, number) in lines.into_iter().zip(1..) {
            let light =
                steps.iter().map(|ranges| match ranges.iter().any(|it| it.contains(&number)) {
                    true => Light::Lit,
                    false if ranges.is_empty() => Light::Even,
                    false => Light::Dimmed,
                });
            let kind = Kind::Code { is_first: number == 1, light: light.collect() };
            self.parsed.prose.blocks.push(Block {
                kind,
                spans,
                beat: self.beat,
                ..Block::default()
            });
        }
        self.beat += steps.len() - 1;
        Ok(())
    }
}

/// For each click, the lines that are lit; none for `all`.
fn lightings(steps: &str, lines: usize) -> Option<Vec<Vec<RangeInclusive<usize>>>> {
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
    (steps.len() <= MOST_LIGHTINGS).then_some(steps)
}
