//! `pack.toml`: what a pack is called, who made it, the order of its levels, where its skin is, and its own tiles.

use std::path::PathBuf;

use toml_edit::{Array, Document, DocumentMut, Item};

use crate::files;
use crate::format::{Diagnostic, Severity, read_pack_tiles};
use crate::library::{ManifestError, PackError};
use crate::words::all_of;

const KEYS: [&str; 7] = ["id", "title", "author", "description", "order", "skin", "tiles"];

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
pub(crate) enum ManifestValue<'a> {
    /// An empty one is as good as none.
    Text(&'a str),
    Names(&'a [String]),
}

impl Manifest {
    pub(super) const MAX_BYTES: u64 = 1 << 18;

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
                    manifest.skin = name.as_deref().map(files::path_in_pack).transpose()?;
                    Ok(())
                }),
                "order" => names(item).map(|names| {
                    for (name, span) in names {
                        if !is_there(&name) {
                            let message = t!("pack-nothing-named", name = name);
                            problems.push(problem(span, message).with_severity(Severity::Warning));
                        }
                        manifest.order.push(name);
                    }
                }),
                // Each level reads the tiles that it needs, so here they are only checked.
                "tiles" => {
                    problems.extend(read_pack_tiles(file.as_ref(), text, item).1);
                    Ok(())
                }
                _ => {
                    let message = t!("pack-unknown-key", key = key, keys = all_of(KEYS));
                    problems
                        .push(problem(at_key.clone(), message).with_severity(Severity::Warning));
                    Ok(())
                }
            };
            problems.extend(read.err().map(|why| problem(item.span().or(at_key), why.to_string())));
        }
        (manifest, problems)
    }

    /// A manifest's text with these keys set, and its comments and other keys as they were.
    pub(crate) fn edited(
        text: &str,
        changes: &[(&str, ManifestValue)],
    ) -> Result<String, PackError> {
        let mut document: DocumentMut = text.parse().map_err(|_| PackError::BrokenManifest)?;
        for (key, value) in changes {
            let spelled = document.iter().map(|it| it.0).find(|it| it.eq_ignore_ascii_case(key));
            let key = spelled.unwrap_or(key).to_owned();
            let mut new: toml_edit::Value = match value {
                ManifestValue::Text("") if !document.contains_key(&key) => continue,
                ManifestValue::Text(text) => (*text).into(),
                ManifestValue::Names(names) => {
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

/// A text value, on one line as a page shows it.
fn words(item: &Item) -> Result<Option<String>, ManifestError> {
    let text = item.as_str().ok_or(ManifestError::NotText)?;
    Ok(Some(text.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty()))
}

type SpannedName = (String, Option<std::ops::Range<usize>>);

fn names(item: &Item) -> Result<Vec<SpannedName>, ManifestError> {
    let name = |value: &toml_edit::Value| {
        let path = files::path_in_pack(value.as_str().ok_or(ManifestError::NotNames)?)?;
        Ok((files::with_slashes(&path), value.span()))
    };
    item.as_array().ok_or(ManifestError::NotNames)?.iter().map(name).collect()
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
