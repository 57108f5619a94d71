//! Follows DOT's grammar, and hands each statement on as soon as it is read.

use rustc_hash::FxHashSet;

use super::attributes::{Attribute, EdgeAttributes, NodeAttributes};
use super::contents::Contents;
use super::lexer::Lexer;
use super::text::Id;
use crate::format::graph::collector::{MAX_DEPTH, MAX_NODES, check_limit};
use crate::format::graph::error::{Counted, GraphError, Mistake, Parsed};
use crate::graph::{Graph, NodeId};
use crate::words::Message;

/// Millions of nodes may each copy such a label.
const MAX_SHARED_LABEL: usize = 1_000;
const MAX_ATTRIBUTES: usize = 200;
const NAME: Message = message!("graph-file-expected-dot-name");

pub(in crate::format::graph) fn has_opening(text: &str) -> bool {
    Lexer::new(text).is_ok_and(|mut lexer| opening(&mut lexer).is_ok())
}

pub(in crate::format::graph) fn read<'a>(
    text: &'a str,
    must_be_directed: bool,
    warning: &mut Option<Mistake<'a>>,
) -> Parsed<'a, Graph> {
    let mut lexer = Lexer::new(text)?;
    let place = lexer.place;
    let contents = opening(&mut lexer)?;
    if must_be_directed && !contents.is_directed {
        return Err(GraphError::UndirectedDot.at(place));
    }
    let mut parser = Parser { lexer, contents };
    parser.statements(&mut Scope::default(), place)?;
    parser.lexer.take(";")?;
    if !parser.lexer.is_at_end() {
        return Err(parser.lexer.expected(message!("graph-file-expected-end-of-file")));
    }
    *warning = parser.contents.warning.take();
    parser.contents.finish(place)
}

fn opening<'a>(lexer: &mut Lexer<'a>) -> Parsed<'a, Contents<'a>> {
    let mut contents = Contents::default();
    contents.is_strict = lexer.take("strict")?;
    contents.is_directed = lexer.take("digraph")?;
    if !contents.is_directed && !lexer.take("graph")? {
        return Err(lexer.expected(message!("graph-file-expected-graph")));
    }
    lexer.take_id()?;
    lexer.require("{").map(|()| contents)
}

/// The graph, or a subgraph in it.
#[derive(Default)]
struct Scope<'a> {
    depth: usize,
    node_defaults: NodeAttributes<'a>,
    edge_defaults: EdgeAttributes<'a>,
    /// The nodes that a subgraph has named, with repeats.
    members: Vec<NodeId>,
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    contents: Contents<'a>,
}

impl<'a> Parser<'a> {
    /// Reads up to the `}` that closes what begins at `opening`.
    fn statements(&mut self, scope: &mut Scope<'a>, opening: &'a str) -> Parsed<'a> {
        while !self.lexer.take("}")? {
            if self.lexer.is_at_end() {
                return Err(GraphError::Unclosed("}").at(opening));
            }
            if !self.lexer.take(";")? {
                self.statement(scope)?;
            }
        }
        Ok(())
    }

    fn statement(&mut self, scope: &mut Scope<'a>) -> Parsed<'a> {
        let place = self.lexer.place;
        if let Some(kind) = ["node", "edge", "graph"].into_iter().find(|it| self.lexer.is_at(it)) {
            self.lexer.take(kind)?;
            if !self.lexer.is_at("[") {
                return Err(GraphError::Expected(NAME).at(place));
            }
            let given = self.attributes()?;
            match kind {
                "node" => scope.node_defaults = shared(scope.node_defaults.clone().with(&given)?)?,
                "edge" => scope.edge_defaults = scope.edge_defaults.with(&given)?,
                _ => given.iter().for_each(|attribute| self.set_on_graph(scope, attribute)),
            }
            return Ok(());
        }
        match self.lexer.take_id()? {
            Some(key) if self.lexer.take("=")? => {
                let value = self.lexer.require_id(message!("graph-file-expected-value"))?;
                self.set_on_graph(scope, &(key, value));
                Ok(())
            }
            first => self.nodes_or_edges(scope, first, place),
        }
    }

    fn set_on_graph(&mut self, scope: &Scope, (key, value): &Attribute) {
        let text = || Some(value.label("")).filter(|it| !it.is_empty());
        match (scope.depth, &*key.source) {
            (0, "label") => self.contents.title = text(),
            (0, "hint") => self.contents.hint = text(),
            _ => {}
        }
    }

    fn nodes_or_edges(
        &mut self,
        scope: &mut Scope<'a>,
        first: Option<Id<'a>>,
        place: &'a str,
    ) -> Parsed<'a> {
        let (arrow, wrong_arrow, expected) = if self.contents.is_directed {
            ("->", "--", message!("graph-file-expected-arrow"))
        } else {
            ("--", "->", message!("graph-file-expected-dashes"))
        };
        let is_subgraph = first.is_none();
        let mut groups = vec![self.group(scope, first)?];
        while self.lexer.take(arrow)? {
            check_limit(groups.len(), MAX_NODES, Counted::ChainEdges, place)?;
            let name = self.lexer.take_id()?;
            groups.push(self.group(scope, name)?);
        }
        if self.lexer.is_at(wrong_arrow) {
            return Err(self.lexer.expected(expected));
        }
        if scope.depth > 0 {
            scope.members.extend(groups.iter().flatten());
        }
        let given = self.attributes()?;
        match &groups[..] {
            [_] if is_subgraph => Ok(()),
            [nodes] => {
                let attributes = NodeAttributes::default().with(&given)?;
                let attributes = if nodes.len() > 1 { shared(attributes)? } else { attributes };
                nodes.iter().try_for_each(|&id| self.contents.change_node(id, &attributes, place))
            }
            _ => {
                let attributes = EdgeAttributes::default().with(&given)?;
                self.contents.chain(&groups, scope.edge_defaults, attributes, place)
            }
        }
    }

    /// One end of an edge: `a`, `a:port`, `a, b`, or a subgraph if no name has been read.
    fn group(&mut self, scope: &Scope<'a>, first: Option<Id<'a>>) -> Parsed<'a, Vec<NodeId>> {
        let Some(mut name) = first else { return self.subgraph(scope) };
        let mut nodes = Vec::new();
        loop {
            nodes.push(self.contents.node(&name, &scope.node_defaults)?);
            while self.lexer.take(":")? {
                self.lexer.require_id(message!("graph-file-expected-port"))?;
            }
            if !self.lexer.take(",")? {
                return Ok(nodes);
            }
            name = self.lexer.require_id(NAME)?;
        }
    }

    fn subgraph(&mut self, outer: &Scope<'a>) -> Parsed<'a, Vec<NodeId>> {
        let place = self.lexer.place;
        if self.lexer.take("subgraph")? {
            self.lexer.take_id()?;
            self.lexer.require("{")?;
        } else if !self.lexer.take("{")? {
            return Err(self.lexer.expected(NAME));
        }
        let mut scope = Scope {
            depth: outer.depth + 1,
            node_defaults: outer.node_defaults.clone(),
            edge_defaults: outer.edge_defaults,
            members: Vec::new(),
        };
        check_limit(scope.depth, MAX_DEPTH, Counted::Brackets, place)?;
        self.statements(&mut scope, place)?;
        let mut seen = FxHashSet::default();
        scope.members.retain(|&id| seen.insert(id));
        Ok(scope.members)
    }

    fn attributes(&mut self) -> Parsed<'a, Vec<Attribute<'a>>> {
        let mut given = Vec::new();
        while self.lexer.take("[")? {
            while !self.lexer.take("]")? {
                let key = self.lexer.require_id(message!("graph-file-expected-attribute"))?;
                check_limit(given.len() + 1, MAX_ATTRIBUTES, Counted::Attributes, key.place)?;
                self.lexer.require("=")?;
                given.push((key, self.lexer.require_id(message!("graph-file-expected-value"))?));
                self.lexer.take(",")?;
                self.lexer.take(";")?;
            }
        }
        Ok(given)
    }
}

/// Checks attributes that many nodes will copy.
fn shared(attributes: NodeAttributes<'_>) -> Parsed<'_, NodeAttributes<'_>> {
    if let Some(label) = &attributes.label {
        check_limit(label.source.len(), MAX_SHARED_LABEL, Counted::LabelBytes, label.place)?;
    }
    Ok(attributes)
}
