//! Decides which dollar signs hold maths, and escapes those of prices and of maths with a mistake.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::source::Source;
use crate::deck::rich_text::error::{Located, MarkupError};
use crate::deck::rich_text::{FontFace, maths};

/// Stands for `|` in maths. It is a private character, which means nothing else on a slide.
pub(super) const BAR: &str = "\u{e000}";

/// It also replaces each bar in maths, so that `$|V|$` does not end a table's cell.
pub(super) fn prepared(source: &Source, errors: &mut Vec<Located<MarkupError>>) -> Source {
    let (text, mut edits, mut is_in_code) = (&source.text, Vec::new(), false);
    for (event, range) in Parser::new_ext(text, Options::ENABLE_MATH).into_offset_iter() {
        let (dollars, mistake) = match event {
            // As in "$5-$10".
            Event::InlineMath(_) if starts_with_digit(&text[range.end..]) => (0, None),
            Event::InlineMath(tex) => (1, maths::inline(&tex, FontFace::Regular).err()),
            Event::DisplayMath(tex) => (2, maths::display(&tex).err()),
            Event::Text(_) if !is_in_code => {
                errors.extend(loose_maths(source, range));
                continue;
            }
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                is_in_code = !is_in_code;
                continue;
            }
            _ => continue,
        };
        let is_maths = dollars > 0 && mistake.is_none();
        errors.extend(mistake.map(|it| source.error(range.start + dollars + it.offset, it.error)));
        for (at, sign) in text[range.clone()].match_indices(['|', '$']) {
            let at = range.start + at;
            edits.extend(match (sign, is_maths, source.is_escaped(at)) {
                ("|", true, false) => Some((at..at + 1, BAR)),
                ("|", true, true) => Some((at - 1..at + 1, "‖")),
                ("$", false, false) => Some((at..at, "\\")),
                _ => None,
            });
        }
    }
    source.edited(edits)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

/// Finds, in some plain words, what was meant as maths: `$ x^2 $`, `$$x`, `\(x\)` or `\frac{`.
fn loose_maths(source: &Source, words: Range<usize>) -> Option<Located<MarkupError>> {
    let text = &source.text;
    text[words.clone()].match_indices(['$', '\\', '(']).find_map(|(at, sign)| {
        let at = words.start + at;
        let rest = &text[at + 1..];
        let is_loose = match (sign, source.is_escaped(at)) {
            ("(", is_escaped) => is_escaped,
            (_, true) => false,
            ("$", _) if starts_with_digit(rest) => false,
            ("$", _) => {
                let inside = rest.split("\n\n").next()?.split_once('$')?.0;
                if let Some(escape) = maths::toml_escape(inside, true) {
                    return Some(source.error(at, escape.error));
                }
                inside.is_empty() || inside.contains(['\\', '^', '{'])
            }
            _ => {
                rest.trim_start_matches(|it: char| it.is_ascii_alphabetic()).starts_with('{')
                    && !rest.starts_with('{')
            }
        };
        is_loose.then(|| source.error(at, MarkupError::LooseMaths))
    })
}
