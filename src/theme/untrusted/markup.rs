//! Looks through an SVG before `usvg` converts it. The conversion overflows its stack on a ring of
//! three references, copies what is named with no limit on bytes, and drops without a word what it
//! cannot draw.

use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use rustc_hash::FxHashMap;
use svgtypes::{FilterValue, FilterValueListParser, FuncIRI, IRI, Length, NumberListParser, Paint};

use super::style::{CssCascade, SVG_NAMESPACE, SvgStyle, is_inherited};
use super::{ArtError, ArtLimits, ArtResult};

/// The converter calls itself for each element inside another, or named by another.
const MAX_DEPTH: usize = 100;
/// What an element and a letter of a text count as, in bytes.
const ELEMENT_BYTES: usize = 40;
const LETTER_BYTES: usize = 200;
const MAX_ENTITY_BYTES: usize = 1 << 27;
/// The limit for a length, and for a length times a stroke's width. Beyond it the converter cuts
/// arcs and strokes into more pieces than memory holds.
const LARGEST_NUMBER: f64 = 1e12;
/// The least ratio of a region's side to its largest number. The converter panics on a side of 0.
const SMALLEST_SHARE: f64 = 1e-6;

/// These are painted, and have markers.
const SHAPES: &str =
    "path rect circle ellipse line polyline polygon text tspan textPath tref a use";
/// These are drawn only where they are named.
const RESOURCES: &str = "clipPath mask pattern marker filter linearGradient radialGradient";
const LENGTHS: &str = "d points x y r rx ry width height markerWidth markerHeight \
    radius stdDeviation baseFrequency";
const SIDES: &str = "width height markerWidth markerHeight";

/// Parses the XML, and refuses what `usvg` would convert wrongly, slowly or not at all.
pub(super) fn parse_checked<'a>(svg: &'a str, limits: &ArtLimits) -> ArtResult<Document<'a>> {
    if entity_bytes(svg).is_none_or(|bytes| bytes > MAX_ENTITY_BYTES) {
        return Err(ArtError::TooComplex);
    }
    let nodes_limit = (limits.bytes / 8) as u32;
    let options = ParsingOptions { allow_dtd: true, nodes_limit, ..ParsingOptions::default() };
    let document = Document::parse_with_options(svg, options).map_err(ArtError::BadXml)?;
    let mut by_id = FxHashMap::<_, Vec<_>>::default();
    for node in document.descendants() {
        for id in node.attributes().filter(|it| it.name() == "id") {
            by_id.entry(id.value()).or_default().push(node);
        }
    }
    let cascade = CssCascade::new(&document, 8 * limits.bytes)?;
    let bytes_left = limits.bytes;
    let mut checker =
        MarkupChecker { limits, bytes_left, cascade, by_id: &by_id, path: Vec::new() };
    checker.enter(document.root_element(), &SvgStyle::default(), true)?;
    Ok(document)
}

/// The most that entities can add, since the parser limits only how deep they nest.
fn entity_bytes(svg: &str) -> Option<usize> {
    let longest = svg.split("<!ENTITY").skip(1).try_fold(0, |longest: usize, rest| {
        let (quote, rest) = rest[rest.find(['"', '\''])?..].split_at(1);
        let value = rest.split_once(quote)?.0;
        (!value.replace("&#", "").contains('&')).then_some(longest.max(value.len()))
    });
    longest?.checked_mul(svg.matches('&').count())
}

fn is_one_of(names: &str, name: &str) -> bool {
    names.split(' ').any(|it| it == name)
}

fn has_tag(node: Node, names: &str) -> bool {
    is_one_of(names, node.tag_name().name())
}

/// Visits the elements as the converter will, following every reference.
struct MarkupChecker<'a, 'input> {
    limits: &'a ArtLimits,
    bytes_left: usize,
    cascade: CssCascade<'a>,
    by_id: &'a FxHashMap<&'a str, Vec<Node<'a, 'input>>>,
    /// The elements that hold or name the present one.
    path: Vec<Node<'a, 'input>>,
}

impl<'a, 'input> MarkupChecker<'a, 'input> {
    fn enter(
        &mut self,
        node: Node<'a, 'input>,
        inherited: &SvgStyle<'a>,
        is_drawn: bool,
    ) -> ArtResult {
        let is_written = node.is_text() && self.path.iter().any(|it| has_tag(*it, "text"));
        let letters = node.text().filter(|_| is_written).map_or(0, |text| text.trim().len());
        let attributes = node.attributes().map(|it| it.value().len()).sum::<usize>();
        self.spend(
            LETTER_BYTES.saturating_mul(letters).saturating_add(ELEMENT_BYTES + attributes),
        )?;
        if !node.is_element() {
            return Ok(());
        }
        if self.path.len() > MAX_DEPTH {
            return Err(ArtError::TooDeep { max_depth: MAX_DEPTH });
        }
        let style = self.cascade.style(node, inherited)?;
        self.spend(style.values().map(|it| it.value.len() / 16).sum())?;
        let is_drawn = is_drawn
            && node.tag_name().namespace().is_none_or(|it| it == SVG_NAMESPACE)
            && style.get("display").is_none_or(|it| it.value != "none");
        if is_drawn {
            self.check_drawable(node, &style)?;
        }
        self.path.push(node);
        for child in node.children().filter(|_| !has_tag(node, "foreignObject")) {
            let is_definition = has_tag(child, RESOURCES) || has_tag(child, "defs symbol metadata");
            self.enter(child, &style, is_drawn && !is_definition)?;
        }
        for link in node.attributes().filter(|it| it.name() == "href" && !has_tag(node, "a")) {
            match IRI::from_str(link.value()) {
                Ok(IRI(id)) => {
                    self.follow(id, Some(&style).filter(|_| has_tag(node, "use")), is_drawn)?;
                }
                Err(_) if link.value().trim_start().starts_with("data:") => {}
                Err(_) => return Err(ArtError::NamesAnotherFile),
            }
        }
        for (name, value) in active_properties(node, &style) {
            let mut ids = ids_in(value);
            if ids.is_empty() && value.contains("url(") && !value.contains("data:") {
                return Err(ArtError::NamesAnotherFile);
            }
            let times = if name == "marker-mid" { numbers(node).count() / 2 + 4 } else { 1 };
            ids.retain(|id| !self.converter_breaks_cycle(id, name));
            for id in ids {
                (0..times).try_for_each(|_| self.follow(id, None, is_drawn))?;
            }
        }
        self.path.pop();
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> ArtResult {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(ArtError::TooComplex)?;
        Ok(())
    }

    /// What a `use` names inherits from it. Any other element inherits where it is written.
    fn follow(&mut self, id: &str, user: Option<&SvgStyle<'a>>, is_drawn: bool) -> ArtResult {
        for &node in self.by_id.get(id).into_iter().flatten() {
            let inherited = user.map_or_else(|| self.style_around(node), |it| Ok(it.clone()))?;
            self.enter(node, &inherited, is_drawn)?;
        }
        Ok(())
    }

    fn style_around(&self, node: Node<'a, 'input>) -> ArtResult<SvgStyle<'a>> {
        let ancestors: Vec<_> = node.ancestors().skip(1).filter(Node::is_element).collect();
        ancestors.iter().try_rfold(SvgStyle::default(), |style, it| self.cascade.style(*it, &style))
    }

    /// Whether the converter cuts this ring itself. It does for markers, and for a clip, mask or
    /// pattern that its own part names, unless the part inherits that pattern from outside.
    fn converter_breaks_cycle(&self, id: &str, property: &str) -> bool {
        let Some(&[named]) = self.by_id.get(id).map(Vec::as_slice) else { return false };
        let is_owner = self.path.iter().rfind(|it| has_tag(**it, RESOURCES)) == Some(&named);
        let names_it = |around: SvgStyle| {
            around.get(property).is_some_and(|it| ids_in(it.value).contains(&id))
        };
        match named.tag_name().name() {
            "marker" => self.path.contains(&named),
            "clipPath" | "mask" => is_owner,
            "pattern" => is_owner && self.style_around(named).is_ok_and(|it| !names_it(it)),
            _ => false,
        }
    }

    fn check_drawable(&self, node: Node, style: &SvgStyle) -> ArtResult {
        let has_function = |value: &str| value.matches('(').count() > value.matches("url(").count();
        let has_filter = style.get("filter").is_some_and(|it| has_function(it.value));
        if !self.limits.has_effects && (has_filter || has_tag(node, "filter pattern marker")) {
            return Err(ArtError::EffectsInSkin);
        }
        let has_fallback = node.parent().is_some_and(|it| has_tag(it, "switch"))
            && node.next_sibling_element().is_some();
        let shows =
            |it: Node| has_tag(it, "img") || it.is_text() && it.text().map(str::trim) != Some("");
        if has_tag(node, "foreignObject") && !has_fallback && node.descendants().any(shows) {
            return Err(ArtError::UnsupportedHtml);
        }
        for (name, value) in active_properties(node, style) {
            let is_colour = is_one_of("fill stroke color stop-color", name);
            if let Some((function, _)) = value.split_once('(')
                && (value.contains("var(")
                    || is_colour && function != "url" && Paint::from_str(value).is_err())
            {
                let (name, property) = (function.into(), name.into());
                return Err(ArtError::UnsupportedFunction { name, property });
            }
        }
        if is_in_range(node, style) { Ok(()) } else { Err(ArtError::NumberOutOfRange) }
    }
}

/// Whether the converter's own arithmetic can take an element's numbers.
fn is_in_range(node: Node, style: &SvgStyle) -> bool {
    let largest = numbers(node).map(|it| it.1).fold(0.0, f64::max);
    let stroke = style.get("stroke-width").and_then(|it| it.value.parse::<Length>().ok());
    let stroke = stroke.map_or(0.0, |it| it.number);
    let is_region = has_tag(node, RESOURCES)
        || has_tag(node, "image")
        || node.parent().is_some_and(|it| has_tag(it, "filter"));
    let vanishes = |(name, size): (&str, f64)| {
        is_one_of(SIDES, name) && size > 0.0 && size < SMALLEST_SHARE * largest.max(1.0)
    };
    largest.max(stroke * largest.max(stroke)) <= LARGEST_NUMBER
        && !(is_region && numbers(node).any(vanishes))
}

/// The properties that act on an element itself, with their values.
fn active_properties<'a>(node: Node, style: &SvgStyle<'a>) -> Vec<(&'a str, &'a str)> {
    let acts = |name: &str| match name {
        "color" => style.values().any(|it| it.value == "currentColor"),
        "font-size" => has_tag(node, "text tspan"),
        _ => !is_inherited(name) || has_tag(node, SHAPES),
    };
    style.iter().filter(|it| acts(it.0)).map(|(name, it)| (*name, it.value)).collect()
}

fn ids_in(value: &str) -> Vec<&str> {
    match (Paint::from_str(value), FuncIRI::from_str(value)) {
        (Ok(Paint::FuncIRI(id, _)), _) | (_, Ok(FuncIRI(id))) => vec![id],
        _ => FilterValueListParser::from(value)
            .filter_map(|it| if let Ok(FilterValue::Url(id)) = it { Some(id) } else { None })
            .collect(),
    }
}

/// The size of each number in an element's lengths, with its attribute's name.
fn numbers<'a>(node: Node<'a, '_>) -> impl Iterator<Item = (&'a str, f64)> {
    node.attributes().filter(|it| is_one_of(LENGTHS, it.name())).flat_map(|attribute| {
        let lists = attribute.value().split(|c: char| c.is_alphabetic() && !"eE".contains(c));
        let numbers = lists.flat_map(|list| NumberListParser::from(list).map_while(Result::ok));
        numbers.map(move |number| (attribute.name(), number.abs()))
    })
}
