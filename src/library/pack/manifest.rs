//! `pack.toml`: what a pack is called, who made it, the order of its levels, and where its skin is.

use std::path::PathBuf;

use toml_edit::{Array, Document, DocumentMut, Item};

use crate::format::{self, Diagnostic, Severity};

const KEYS: &str = "id, title, author, description, order and skin";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Manifest {
    /// The same in every version of one pack, and in no other pack.
    pub id: Option<String>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub description: Option<String>,
    /// Names of files and folders, with or without their endings. The others follow.
    pub order: Vec<String>,
    /// A folder inside the pack.
    pub skin: Option<PathBuf>,
}

/// What a key is set to.
pub(crate) enum Value<'a> {
    /// An empty one is as good as none.
    Text(&'a str),
    Names(&'a [String]),
}

impl Manifest {
    pub(super) const MOST_BYTES: u64 = 1 << 18;

    /// All that can be read of it, and what is wrong with the rest. `is_there` says whether the
    /// folder has something of a name.
    pub(super) fn read(
        file: &str,
        text: &str,
        is_there: impl Fn(&str) -> bool,
    ) -> (Self, Vec<Diagnostic>) {
        let problem = |span: Option<std::ops::Range<usize>>, message: String| {
            Diagnostic::new(file, message).at_offset(text, span.unwrap_or_default().start)
        };
        let (mut manifest, mut problems) = (Self::default(), Vec::new());
        let document = match Document::parse(text) {
            Ok(document) => document,
            Err(error) => return (manifest, vec![problem(error.span(), error.message().into())]),
        };
        for (key, item) in document.iter() {
            let at_key = document.key(key).and_then(toml_edit::Key::span);
            let read = match &*key.to_lowercase() {
                "id" => {
                    let as_written = || item.span().map(|span| text[span].into());
                    manifest.id = words(item).unwrap_or_else(|_| as_written());
                    Ok(())
                }
                "title" => words(item).map(|it| manifest.title = it),
                "author" => words(item).map(|it| manifest.author = it),
                "description" => words(item).map(|it| manifest.description = it),
                "skin" => words(item).and_then(|name| {
                    manifest.skin = name.as_deref().map(format::inner_path).transpose()?;
                    Ok(())
                }),
                "order" => names(item).map(|names| {
                    for (name, span) in names {
                        if !is_there(&name) {
                            let message = format!("this folder has nothing named `{name}`");
                            problems.push(problem(span, message).with_severity(Severity::Warning));
                        }
                        manifest.order.push(name);
                    }
                }),
                _ => {
                    let message = format!("unknown key `{key}`; the keys are {KEYS}");
                    problems
                        .push(problem(at_key.clone(), message).with_severity(Severity::Warning));
                    Ok(())
                }
            };
            problems.extend(read.err().map(|why| problem(item.span().or(at_key), why)));
        }
        (manifest, problems)
    }

    /// A manifest's text with these keys set, and its comments and other keys as they were.
    ///
    /// # Errors
    /// If it is no TOML.
    pub(crate) fn edited(text: &str, changes: &[(&str, Value)]) -> Result<String, String> {
        let mut document: DocumentMut = text.parse().map_err(|_| "its pack.toml has a mistake")?;
        for (key, value) in changes {
            let spelled = document.iter().map(|it| it.0).find(|it| it.eq_ignore_ascii_case(key));
            let key = spelled.unwrap_or(key).to_owned();
            let mut new: toml_edit::Value = match value {
                Value::Text("") if !document.contains_key(&key) => continue,
                Value::Text(text) => (*text).into(),
                Value::Names(names) => {
                    one_to_a_line(names, document.get(&key).and_then(Item::as_array)).into()
                }
            };
            if let Some(old) = document.get(&key).and_then(Item::as_value) {
                new.decor_mut().clone_from(old.decor());
            }
            document[&key] = Item::Value(new);
        }
        Ok(document.to_string())
    }
}

/// On one line, as a page shows them.
fn words(item: &Item) -> Result<Option<String>, String> {
    let text = item.as_str().ok_or("expected text in quotes")?;
    Ok(Some(text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty()))
}

type Spanned = (String, Option<std::ops::Range<usize>>);

fn names(item: &Item) -> Result<Vec<Spanned>, String> {
    const EXPECTED: &str = r#"expected a list of names, such as ["first.maze", "second.maze"]"#;
    let name = |value: &toml_edit::Value| {
        let path = format::inner_path(value.as_str().ok_or(EXPECTED)?)?;
        Ok((format::slashed(&path), value.span()))
    };
    item.as_array().ok_or(EXPECTED)?.iter().map(name).collect()
}

/// A comment in the old list keeps its line.
fn one_to_a_line(names: &[String], old: Option<&Array>) -> Array {
    let mut list: Array = names.iter().collect();
    for (index, name) in list.iter_mut().enumerate() {
        let before = old.and_then(|old| old.get(index)?.decor().prefix()?.as_str());
        name.decor_mut().set_prefix(before.filter(|it| it.contains('#')).unwrap_or("\n    "));
    }
    let after = old.and_then(|old| old.trailing().as_str()).filter(|it| it.contains('#'));
    list.set_trailing(after.unwrap_or("\n"));
    list.set_trailing_comma(true);
    list
}
