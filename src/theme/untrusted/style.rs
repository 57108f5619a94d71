//! The properties that `usvg` gives an element. It keeps its own cascade private, so this one asks
//! the same CSS parser in the same order.

use std::cell::Cell;

use resvg::usvg::roxmltree::{Document, NS_XML_URI, Node};
use rustc_hash::FxHashMap;
use simplecss::{
    AttributeOperator, Declaration, DeclarationTokenizer, Element, PseudoClass, StyleSheet,
};

use super::{ArtError, ArtResult};

pub(super) const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const XLINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";

/// Only the properties that name an element or change the look much are kept.
const MARKERS: [&str; 3] = ["marker-start", "marker-mid", "marker-end"];
const INHERITED: [&str; 6] =
    ["fill", "stroke", "color", "fill-opacity", "stroke-width", "font-size"];
const NOT_INHERITED: [&str; 7] =
    ["clip-path", "mask", "filter", "display", "opacity", "transform", "stop-color"];

/// Matching a selector recurses for each element that it passes.
const MAX_HOPS: usize = 200;
/// The parser copies a rule's declarations for each of its selectors.
const MAX_COPIES: usize = 1 << 23;

pub(super) type SvgStyle<'a> = FxHashMap<&'a str, Declaration<'a>>;

pub(super) fn is_inherited(property: &str) -> bool {
    INHERITED.contains(&property) || MARKERS.contains(&property)
}

pub(super) struct CssCascade<'a> {
    sheet: StyleSheet<'a>,
    /// Selectors can take exponential time, so matching them has a budget.
    steps_left: Cell<usize>,
}

impl<'a> CssCascade<'a> {
    pub(super) fn new(document: &'a Document, steps: usize) -> ArtResult<Self> {
        let mut cascade = Self { sheet: StyleSheet::new(), steps_left: steps.into() };
        let is_css = |node: &Node| node.attribute("type").is_none_or(|it| it == "text/css");
        let sheets = document.descendants().filter(|it| it.has_tag_name("style")).filter(is_css);
        let mut copies = 0_usize;
        for text in sheets.filter_map(|it| it.text()) {
            let [commas, colons] = [',', ':'].map(|sign| text.matches(sign).count());
            copies = copies.saturating_add(commas.saturating_mul(colons));
            if copies > MAX_COPIES || !cascade.spend(16 * cascade.sheet.rules.len()) {
                return Err(ArtError::TooComplex);
            }
            cascade.sheet.parse_more(text);
        }
        Ok(cascade)
    }

    pub(super) fn style(
        &self,
        node: Node<'a, '_>,
        parent: &SvgStyle<'a>,
    ) -> ArtResult<SvgStyle<'a>> {
        let attributes = node.attributes().rev().filter(|it| {
            it.name() != "marker"
                && matches!(
                    it.namespace(),
                    None | Some(SVG_NAMESPACE | XLINK_NAMESPACE | NS_XML_URI)
                )
        });
        let subject = CssElement { node, hops: 0, cascade: self };
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&subject));
        let declarations = attributes
            .map(|it| Declaration { name: it.name(), value: it.value(), important: false })
            .chain(rules.flat_map(|rule| rule.declarations.iter().copied()))
            .chain(DeclarationTokenizer::from(node.attribute("style").unwrap_or_default()));
        let mut style = SvgStyle::default();
        for declaration in declarations {
            self.spend(1 + declaration.value.len() / 64);
            let is_set = |name: &&str| {
                *name == declaration.name || declaration.name == "marker" && MARKERS.contains(name)
            };
            for name in MARKERS.into_iter().chain(INHERITED).chain(NOT_INHERITED).filter(is_set) {
                let inherited = parent.get(name).filter(|_| declaration.value == "inherit");
                if !style.get(name).is_some_and(|it| it.important) {
                    style.insert(name, *inherited.unwrap_or(&declaration));
                }
            }
        }
        for (name, declaration) in parent.iter().filter(|it| is_inherited(it.0)) {
            style.entry(name).or_insert(*declaration);
        }
        self.spend(self.sheet.rules.len()).then_some(style).ok_or(ArtError::TooComplex)
    }

    /// Whether any steps are left.
    fn spend(&self, steps: usize) -> bool {
        self.steps_left.update(|steps_left| steps_left.saturating_sub(steps));
        self.steps_left.get() > 0
    }
}

/// An element as `simplecss` sees it. Every move to another element is paid for from the budget.
struct CssElement<'a, 'input> {
    node: Node<'a, 'input>,
    hops: usize,
    cascade: &'a CssCascade<'a>,
}

impl<'a, 'input> CssElement<'a, 'input> {
    fn hop(&self, node: Node<'a, 'input>) -> Option<Self> {
        let steps = if self.hops < MAX_HOPS { 1 } else { usize::MAX };
        self.cascade.spend(steps).then_some(Self { node, hops: self.hops + 1, ..*self })
    }
}

impl Element for CssElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.hop(self.node.parent_element()?)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.hop(self.node.prev_sibling_element()?)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let matches = |value: &str| self.cascade.spend(value.len() / 16) && operator.matches(value);
        self.node.attribute(name).is_some_and(matches)
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
