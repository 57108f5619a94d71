//! Makes a block of each line of fenced code, with its highlights.

use std::ops::RangeInclusive;

use crate::deck::rich_text::blocks::{BlockKind, LineHighlight, TextBlock};
use crate::deck::rich_text::{error::MarkdownError, syntax_colours};

const MOST_HIGHLIGHT_STEPS: usize = 50;

/// `info` follows the fence: a language and perhaps the lines to highlight, as in
/// `python {1|2-3|all}`. With the blocks comes the number of clicks that the highlights take.
pub(super) fn blocks(info: &str, code: &str) -> Result<(Vec<TextBlock>, usize), MarkdownError> {
    let (language, steps) = info.split_once(['{', '[']).unwrap_or((info, "all}"));
    let lines = syntax_colours::lines(&code.replace('\t', "    "), language.trim());
    let steps = highlight_steps(steps, lines.len()).ok_or_else(|| {
        MarkdownError::InvalidHighlights { fence: info.into(), lines: lines.len() }
    })?;
    let block = |(content, number)| {
        let light = steps.iter().map(|ranges| match ranges.iter().any(|it| it.contains(&number)) {
            true => LineHighlight::Highlighted,
            false if ranges.is_empty() => LineHighlight::Normal,
            false => LineHighlight::Dimmed,
        });
        let kind = BlockKind::Code { is_first: number == 1, light: light.collect() };
        TextBlock { kind, content, ..TextBlock::default() }
    };
    Ok((lines.into_iter().zip(1..).map(block).collect(), steps.len() - 1))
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
