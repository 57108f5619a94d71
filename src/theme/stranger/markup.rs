//! Looks through an SVG before it is converted, which follows every reference with no limit of its own.

use quick_xml::{Reader, events::Event};
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use rustc_hash::FxHashMap;

/// The parsers call themselves for each element inside another, or named by another.
const MOST_DEPTH: usize = 100;
/// What an element and a letter of a text count as, in bytes.
const ELEMENT_BYTES: usize = 40;
const LETTER_BYTES: usize = 200;

pub(super) const NAMES_A_FILE: &str = "it names another file, and must hold all its parts itself";

/// # Errors
/// If it is no XML, names another file, or has over `most` bytes once each reference is written out.
pub(super) fn screened(svg: &str, most: usize) -> Result<Document<'_>, String> {
    check_depth(svg)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(svg, options).map_err(not_svg)?;
    let mut walk = Walk { room: most, by_id: FxHashMap::default(), rules: Vec::new() };
    for node in document.descendants() {
        for id in node.attributes().filter(|it| it.name() == "id") {
            walk.by_id.entry(id.value()).or_default().push(node);
        }
        let sheet = node.text().filter(|_| node.tag_name().name() == "style").unwrap_or_default();
        let rules = sheet.split('}').filter_map(|rule| rule.split_once('{'));
        walk.rules
            .extend(rules.filter(|(_, body)| body.contains("url(") || body.contains("inherit")));
    }
    walk.enter(document.root_element(), 0)?;
    Ok(document)
}

fn not_svg(error: impl std::fmt::Display) -> String {
    format!("it is no whole SVG: {error}")
}

fn too_deep() -> String {
    format!("its elements are nested over {MOST_DEPTH} deep, or name each other in a ring")
}

fn check_depth(svg: &str) -> Result<(), String> {
    let (mut reader, mut depth) = (Reader::from_str(svg), 0_usize);
    let opens_an_element = |pair: &[u8]| pair[0] == b'<' && pair[1] != b'!';
    while depth <= MOST_DEPTH {
        match reader.read_event().map_err(not_svg)? {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            // An entity could hold elements, at any depth.
            Event::DocType(text) if text.windows(2).any(opens_an_element) => break,
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
    Err(too_deep())
}

struct Walk<'a, 'input> {
    /// In bytes.
    room: usize,
    by_id: FxHashMap<&'a str, Vec<Node<'a, 'input>>>,
    /// The selectors and bodies of those that may name an element.
    rules: Vec<(&'a str, &'a str)>,
}

impl<'a, 'input> Walk<'a, 'input> {
    fn enter(&mut self, node: Node<'a, 'input>, depth: usize) -> Result<(), String> {
        let name = node.tag_name().name();
        let is_written =
            node.is_text() && node.ancestors().any(|it| it.tag_name().name() == "text");
        let letters = node.text().filter(|_| is_written).map_or(0, |text| text.trim().len());
        let attributes = node.attributes().map(|it| it.value().len()).sum::<usize>();
        let selectors = self.rules.iter().map(|rule| 1 + rule.0.len() / 16).sum::<usize>();
        let bytes = ELEMENT_BYTES + attributes + selectors + LETTER_BYTES * letters;
        self.room = self.room.checked_sub(bytes).ok_or("it is too intricate; save it as a PNG")?;
        if depth > MOST_DEPTH {
            return Err(too_deep());
        }
        // The renderer stops the program on some of these.
        if name == "feComposite" && node.attribute("operator") == Some("arithmetic") {
            return Err("it has an arithmetic filter; save it as a PNG".into());
        }
        let rules = self.rules.iter().filter(|(selectors, _)| may_select(selectors, node));
        let styles = rules.map(|&(_, body)| ("style", body));
        let mut named = Vec::new();
        for (key, value) in node.attributes().map(|it| (it.name(), it.value())).chain(styles) {
            // What is inherited cannot be told from here.
            let is_inherited = |part: &str| {
                part.contains("inherit")
                    && ["clip-path", "mask"].iter().any(|it| key == *it || part.contains(it))
            };
            if value.split(';').any(is_inherited) {
                return Err(too_deep());
            }
            let link = Some(value).filter(|_| key == "href" && name != "a");
            let urls = value.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
            for target in
                link.into_iter().chain(urls).map(|it| it.trim_matches([' ', '"', '\'', '\n', '\t']))
            {
                match target.strip_prefix('#') {
                    Some(id) => named.extend(self.by_id.get(id).into_iter().flatten()),
                    None if target.starts_with("data:") => {}
                    None => return Err(NAMES_A_FILE.into()),
                }
            }
        }
        node.children().chain(named).try_for_each(|other| self.enter(other, depth + 1))
    }
}

/// Errs on the side of yes: only a selector that is one class, id or element is ever ruled out.
fn may_select(selectors: &str, node: Node) -> bool {
    let selects = |selector: &str| {
        let word = selector.strip_prefix(['.', '#']).unwrap_or(selector);
        let own = match selector.chars().next() {
            Some('.') => node.attribute("class"),
            Some('#') => node.attribute("id"),
            _ => Some(node.tag_name().name()),
        };
        !word.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
            || own.is_some_and(|own| own.split_whitespace().any(|it| it == word))
    };
    node.is_element()
        && !selectors.trim_start().starts_with('@')
        && selectors.split(',').map(str::trim).any(selects)
}
