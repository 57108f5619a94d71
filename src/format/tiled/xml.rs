//! The elements of a `.tmx`, `.tsx` or `.tx` file.

use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

use super::element::XmlElement;
use crate::format::{MazeReader, ReadResult};

/// At least as many as the text has tags and attributes. The parser compares each two attributes of
/// a tag, and copies the namespaces for each tag that adds one, so those count for more.
pub(super) fn count_items(text: &str) -> usize {
    let squared = |count: usize| count.saturating_mul(1 + count / 64);
    let tags = text.split('<').map(|tag| squared(tag.matches('=').count() + 1));
    tags.fold(squared(text.matches("xmlns").count()), usize::saturating_add)
}

pub(super) fn parse<'a>(file: &MazeReader<'a>) -> ReadResult<XmlElement<'a>> {
    // Old maps have a DOCTYPE, but none has entities, which can make a small file huge.
    if let Some(at) = file.text.find("<!ENTITY") {
        return Err(file.error_at(&file.text[at..], t!("tiled-entities")));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(file.text.trim_start(), options)
        .map_err(|error| file.error(t!("tiled-broken-xml", why = error)))?;
    element(file, document.root_element(), 0)
}

fn element<'a>(file: &MazeReader, node: Node<'_, 'a>, depth: usize) -> ReadResult<XmlElement<'a>> {
    let at = &node.document().input_text()[node.range()];
    let mut own = XmlElement { tag: node.tag_name().name(), at, ..XmlElement::default() };
    own.check_depth(file, depth)?;
    own.attributes = node.attributes().map(|it| (it.name().into(), it.value().into())).collect();
    for child in node.children() {
        if child.is_text() {
            own.text += child.text().unwrap_or_default();
        } else if own.tag == "data" && child.has_tag_name("tile") {
            own.text.extend([child.attribute("gid").unwrap_or("0"), ","]);
        } else if child.is_element() {
            own.children.push(element(file, child, depth + 1)?);
        }
    }
    Ok(own)
}
