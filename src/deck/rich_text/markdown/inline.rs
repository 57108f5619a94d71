//! Gathers the words, maths and links of one paragraph or cell, in the style of the open tags.

use std::fmt::Write;

use pulldown_cmark::LinkType;

use super::{comments, dollars};
use crate::deck::rich_text::blocks::Inline;
use crate::deck::rich_text::error::MarkupError;
use crate::deck::rich_text::maths::{self, Formula};
use crate::deck::rich_text::{FontFace, TextColourRole};

const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

#[derive(Default)]
pub(super) struct InlineReader {
    /// These three count the tags of each kind that are open.
    pub bold: usize,
    pub stressed: usize,
    pub quoted: usize,
    /// Inside `<sup>` or `<sub>`, whether it is the first.
    script_is_upper: Option<bool>,
    link: Option<String>,
    content: Vec<Inline>,
}

impl InlineReader {
    /// What was read since the last call, unless that is blank.
    pub(super) fn take(&mut self) -> Vec<Inline> {
        let content = std::mem::replace(&mut self.content, vec![Inline::Link(self.link.clone())]);
        self.script_is_upper = None;
        let is_ink = |inline: &Inline| match inline {
            Inline::Words(span) => !span.text.trim().is_empty(),
            Inline::Formula(_) => true,
            Inline::LineBreak | Inline::Link(_) => false,
        };
        if content.iter().any(is_ink) { content } else { Vec::new() }
    }

    pub(super) fn add_words(&mut self, text: &str) {
        self.add(text, self.face());
    }

    pub(super) fn add(&mut self, text: &str, face: FontFace) {
        match self.script_is_upper {
            Some(is_upper) => self.add_formula(Formula::script(text, face, is_upper)),
            None => self.content.push(Inline::words(text, face, self.tone(face))),
        }
    }

    pub(super) fn add_maths(&mut self, tex: &str, is_display: bool) -> Result<(), MarkupError> {
        let tex = tex.replace(dollars::BAR, "|");
        let parts = if is_display {
            maths::display(&tex).map(|it| vec![it])
        } else {
            maths::inline(&tex, self.face())
        };
        let parts =
            parts.map_err(|it| it.error).inspect_err(|_| self.add_words(&format!("${tex}$")))?;
        for part in parts {
            self.add_formula(part);
        }
        Ok(())
    }

    /// HTML that is not known is shown as it is written.
    pub(super) fn add_html(&mut self, html: &str) -> Result<(), MarkupError> {
        match &*html.trim().to_ascii_lowercase() {
            "<br>" | "<br/>" | "<br />" => self.content.push(Inline::LineBreak),
            tag @ ("<sub>" | "<sup>") => self.script_is_upper = Some(tag == "<sup>"),
            "</sub>" | "</sup>" => self.script_is_upper = None,
            other => {
                self.add_words(html);
                let is_comment = other.starts_with(comments::OPENING);
                return Err(if is_comment { MarkupError::OpenComment } else { MarkupError::Html });
            }
        }
        Ok(())
    }

    /// A link that is refused leads nowhere, but its words are shown.
    pub(super) fn start_link(&mut self, kind: LinkType, address: &str) -> Result<(), MarkupError> {
        self.stressed += 1;
        let mut url = String::from(if kind == LinkType::Email { "mailto:" } else { "" });
        for byte in address.bytes() {
            if byte.is_ascii_graphic() && !b"\"<>\\".contains(&byte) {
                url.push(byte.into());
            } else {
                let _always_ok = write!(url, "%{byte:02X}");
            }
        }
        if !SCHEMES.iter().any(|scheme| url.to_ascii_lowercase().starts_with(scheme)) {
            return Err(MarkupError::LinkScheme);
        }
        self.set_link(Some(url));
        Ok(())
    }

    pub(super) fn end_link(&mut self) {
        self.stressed -= 1;
        self.set_link(None);
    }

    fn set_link(&mut self, url: Option<String>) {
        self.link.clone_from(&url);
        self.content.push(Inline::Link(url));
    }

    fn add_formula(&mut self, mut formula: Formula) {
        formula.shapes.set_tone(self.tone(FontFace::Regular));
        self.content.push(Inline::Formula(formula));
    }

    fn face(&self) -> FontFace {
        if self.bold > 0 { FontFace::Bold } else { FontFace::Regular }
    }

    fn tone(&self, face: FontFace) -> TextColourRole {
        match (self.stressed, self.quoted, face) {
            (1.., ..) => TextColourRole::Emphasis,
            (_, _, FontFace::Mono) => TextColourRole::Keyword,
            (_, 1.., _) => TextColourRole::Muted,
            _ => TextColourRole::Plain,
        }
    }
}
