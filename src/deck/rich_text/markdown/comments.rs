//! Takes `<!-- comments -->` out of a text. Unlike Markdown's, they may hold blank lines anywhere.

use std::ops::Range;

use super::source::Source;

pub(super) const OPENING: &str = "<!--";
const CLOSING: &str = "-->";
/// Bounds the work, which is one reading of the text for each pass.
const MOST_PASSES: usize = 50;

pub(super) fn removed(source: &Source) -> Source {
    let mut source = source.edited(Vec::new());
    // A comment may hide a backtick or a fence, and so change what is code after it. So each pass
    // takes only the first that is left, and the last pass takes all.
    for pass in 1..=MOST_PASSES {
        let comments = find(&source, if pass < MOST_PASSES { 1 } else { usize::MAX });
        if comments.is_empty() {
            break;
        }
        source = source.edited(comments.into_iter().map(|range| (range, "")).collect());
    }
    source
}

fn find(source: &Source, most: usize) -> Vec<Range<usize>> {
    let text = &source.text;
    let code = if text.contains(OPENING) { source.code_ranges() } else { Vec::new() };
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.match_indices(OPENING) {
        let is_in = |range: &Range<usize>| range.contains(&start);
        if comments.last().is_some_and(is_in) || code.iter().any(is_in) || source.is_escaped(start)
        {
            continue;
        }
        // The two may share their dashes, as in `<!-->`.
        let Some(length) = text[start + 2..].find(CLOSING) else { break };
        comments.push(with_its_space(text, start..start + 2 + length + CLOSING.len()));
        if comments.len() == most {
            break;
        }
    }
    comments
}

/// A comment on lines of its own takes them with it, so that a list or a table goes on.
fn with_its_space(text: &str, Range { start, end }: Range<usize>) -> Range<usize> {
    let before = text[..start].trim_end_matches([' ', '\t']);
    let after = text[end..].trim_start_matches([' ', '\t', '\r']);
    let next = text.len() - after.len();
    let is_first = before.is_empty() || before.ends_with('\n');
    if after.is_empty() || after.starts_with('\n') {
        before.len()..next + usize::from(is_first && !after.is_empty())
    } else if is_first || before.len() < start {
        start..next
    } else {
        start..end
    }
}
