//! Reads a language's Fluent files, and notes what each message asks for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

#[derive(Default)]
pub struct Message {
    pub file: String,
    /// All of its own text, of every variant.
    pub text: String,
    /// The arguments that it writes out.
    pub written: BTreeSet<String>,
    pub choices: Vec<Choice>,
    /// The other messages that it includes.
    pub references: BTreeSet<String>,
}

/// A choice among variants.
pub struct Choice {
    pub argument: String,
    /// Each key, with the arguments that its variant writes out.
    pub variants: BTreeMap<String, BTreeSet<String>>,
}

pub type Catalog = BTreeMap<String, Message>;

impl Message {
    pub fn arguments(&self) -> BTreeSet<String> {
        self.written.iter().chain(self.choices.iter().map(|it| &it.argument)).cloned().collect()
    }

    /// Returns the arguments that the pattern writes out.
    fn add(&mut self, pattern: &Pattern<&str>) -> BTreeSet<String> {
        let mut written = BTreeSet::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.extend([value, " "]),
                PatternElement::Placeable { expression } => {
                    written.extend(self.add_expression(expression));
                }
            }
        }
        self.written.extend(written.clone());
        written
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> Vec<String> {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => vec![id.name.into()],
            Expression::Inline(InlineExpression::StringLiteral { .. }) => Vec::new(),
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                self.references.insert(id.name.into());
                Vec::new()
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let variants = variants.iter().map(|variant| {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    (key.to_owned(), self.add(&variant.value))
                });
                let variants: BTreeMap<_, _> = variants.collect();
                let written = variants.values().flatten().cloned().collect();
                self.choices.push(Choice { argument: id.name.into(), variants });
                written
            }
            other => {
                panic!("{}: terms, attributes and functions are not used: {other:?}", self.file)
            }
        }
    }
}

/// Adds a file's messages. Returns what is wrong with it.
pub fn add_file(catalog: &mut Catalog, file: &str, source: &str) -> Vec<String> {
    let (resource, errors) =
        fluent_syntax::parser::parse(source).map_or_else(|it| it, |it| (it, Vec::new()));
    let line = |byte: usize| source.bytes().take(byte).filter(|&it| it == b'\n').count() + 1;
    let mut faults: Vec<_> =
        errors.iter().map(|error| format!("{file}:{}: {error}", line(error.pos.start))).collect();
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let mut message = Message { file: file.into(), ..Message::default() };
        entry.value.inspect(|pattern| _ = message.add(pattern));
        if let Some(twin) = catalog.insert(entry.id.name.into(), message) {
            faults.push(format!("{file}: `{}` is also in {}", entry.id.name, twin.file));
        }
    }
    faults
}

/// The arguments of a message, and of all that it includes.
pub fn arguments_of(catalog: &Catalog, id: &str) -> BTreeSet<String> {
    let Some(message) = catalog.get(id) else { return BTreeSet::new() };
    let included = message.references.iter().flat_map(|other| arguments_of(catalog, other));
    included.chain(message.arguments()).collect()
}
