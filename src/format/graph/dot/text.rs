//! What a DOT string means as a name, and as a label.

use std::borrow::Cow;

/// A name, a number or a string.
#[derive(Clone)]
pub(super) struct Id<'a> {
    /// Without its quotes, but with its escapes.
    pub source: Cow<'a, str>,
    pub is_html: bool,
    pub place: &'a str,
}

impl Id<'_> {
    pub(super) fn name(&self) -> Cow<'_, str> {
        if self.is_html || !self.source.contains(['\\', '\r']) {
            return Cow::Borrowed(&self.source);
        }
        unescape(&self.source, |_| None).into()
    }

    /// The text that a picture shows. `\N` in it stands for `node_name`.
    pub(super) fn label(&self, node_name: &str) -> String {
        if self.is_html {
            return without_tags(&self.source);
        }
        // The name goes in only once, so that a label cannot multiply a long one.
        let mut node_name = Some(node_name);
        let mut label = unescape(&self.source, |letter| match letter {
            'n' | 'l' | 'r' => Some("\n"),
            'N' => node_name.take(),
            _ => None,
        });
        // At the end, these only align the last line.
        if label.ends_with('\n') && ["\\l", "\\r"].iter().any(|it| self.source.ends_with(it)) {
            label.pop();
        }
        label
    }
}

fn unescape<'a>(source: &str, mut meaning: impl FnMut(char) -> Option<&'a str>) -> String {
    let source = source.replace("\r\n", "\n");
    let (mut text, mut chars) = (String::new(), source.chars());
    while let Some(c) = chars.next() {
        match if c == '\\' { chars.next() } else { None } {
            None => text.push(c),
            Some('\n') => {}
            Some(sign @ ('"' | '\\')) => text.push(sign),
            Some(letter) => match meaning(letter) {
                Some(meant) => text.push_str(meant),
                None => text.extend([c, letter]),
            },
        }
    }
    text
}

fn without_tags(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (tag, after) in parts.filter_map(|part| part.split_once('>')) {
        if tag.get(..2).is_some_and(|it| ["br", "td"].contains(&&*it.to_ascii_lowercase())) {
            text.push(' ');
        }
        text.push_str(after);
    }
    let text = text.replace("&nbsp;", " ").split_whitespace().collect::<Vec<_>>().join(" ");
    quick_xml::escape::unescape(&text).map(Cow::into_owned).unwrap_or(text)
}
